//! What the buttons of games mean. An id that was once sent stays readable, so a control is never
//! changed or removed: a new meaning gets a new tag.

use super::field::controls;
use crate::{
    model::{GameId, Level},
    rules::{Colour, Position, RuleSet, Square},
};

controls! {
    pub enum Control {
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
        "offer" => AnswerOffer { game: GameId, edition: u32, accept: bool },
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_that_were_sent_stay_readable() {
        for id in [
            "for:#7:move:e3e4",
            "for:#7:board:",
            "board:#7",
            "pick:#7:3:",
            "pick:#7:3:f3f5d5",
            "move:#7:3:e3e4:0",
            "moves:#7:3:2",
            "accept:#7",
            "decline:#7",
            "withdraw:#7",
            "rematch:#7",
            "anew:#7:6:b:f:",
            "anew:#7:1:w:p:b.100.1000000000000.100",
            "offer:#7:9:y",
            "resign:#7:3",
            "claim:#7:3",
            "abort:#7:3",
            "history:#7:12",
            "plan:#7:3:0.1f.962:e3",
            "keep:#7:3:0.1",
            "unplan:#7",
            "games:1",
            "ladder:1",
            "forget",
            "cancel",
        ] {
            assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
            assert_eq!(Control::read(&format!("{id}~twin")), Control::read(id));
        }
    }

    #[test]
    fn a_damaged_id_is_no_control() {
        for id in [
            "",
            "board",
            "board:7",
            "board:#7:1",
            "pick:#7:3:e",
            "pick:#7:3:é3e",
            "anew:#7:7:w:p:",
            "anew:#7:1:w:p:w.1.1.0",
        ] {
            assert_eq!(Control::read(id), None, "{id}");
        }
    }
}
