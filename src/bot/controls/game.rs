//! The buttons of games, and of the lists and settings around them.

use super::field::controls;
use crate::{
    model::{GameId, Level},
    rules::{Colour, Position, RuleSet, Square},
};

controls! {
    pub enum GameControl {
        /// Answers the question which game a command was meant for.
        "for" => RunFor { game: GameId, command: String, argument: String },
        "board" => Board { game: GameId },
        /// A half-picked move lives only here.
        "pick" => Pick { game: GameId, revision: u32, path: Vec<Square> },
        /// Judges the squares as if they were typed, and shows this page of a refusal's moves.
        "move" => Move { game: GameId, revision: u32, squares: Vec<Square>, page: usize },
        "moves" => Moves { game: GameId, revision: u32, page: usize },
        "accept" => Accept { game: GameId },
        "decline" => Decline { game: GameId },
        "withdraw" => Withdraw { game: GameId },
        "rematch" => Rematch { game: GameId },
        /// Gives up a game against the AI for a new one.
        "anew" => StartAnew {
            game: GameId,
            level: Level,
            colour: Colour,
            rules: RuleSet,
            position: Option<Position>,
        },
        "offer" => AnswerOffer { game: GameId, view_version: u32, accept: bool },
        "resign" => Resign { game: GameId, revision: u32 },
        "claim" => Claim { game: GameId, revision: u32 },
        "abort" => Abort { game: GameId, revision: u32 },
        "history" => History { game: GameId, ply: usize },
        /// `line` numbers each move among its position's legal ones.
        "plan" => Plan { game: GameId, revision: u32, line: Vec<u16>, path: Vec<Square> },
        "keep" => KeepPlan { game: GameId, revision: u32, line: Vec<u16> },
        "unplan" => DropPlans { game: GameId },
        "games" => Games { page: usize },
        "ladder" => Leaderboard { page: usize },
        "forget" => Forget,
        /// Says no to a confirmation.
        "cancel" => Cancel,
    }
}
