//! The buttons of games, and of the lists and settings around them.

use super::{Against, field::controls};
use crate::{
    model::{AiStrength, GameId},
    rules::{Colour, Position, RuleSet, Square},
    store::records::{BasicTerms, Fischer, QuickMessage},
};

controls! {
    pub enum GameControl {
        /// Runs a command without options.
        "run" => Run { command: String },
        /// Asks the next question about a command's options, or runs it with these.
        "guide" => Guide { command: String, answers: String },
        /// Runs a held command with one of its answers. A `zone` becomes the caller's own first.
        "resume" => Resume { command: String, ticket: u32, answer: usize, zone: Option<String> },
        "commands" => ListCommands { topic: usize },
        /// Plays the squares in the lesson or puzzle that the caller is at.
        "exercise" => PlayInExercise { squares: Vec<Square> },
        /// Runs a command for one game.
        "for" => RunFor { game: GameId, command: String, argument: String },
        "board" => Board { game: GameId },
        /// Offers all that can be done in a game besides moving.
        "more" => More { game: GameId },
        /// Shows that the player who waits for a tournament game's first move is there.
        "here" => CheckIn { game: GameId },
        /// Makes the board of buttons the caller's own, and shows the game on it.
        "keys" => UseKeyboard { game: GameId },
        "flip" => Flip { game: GameId, bottom: Colour },
        /// A half-picked move lives only here.
        "pick" => Pick { game: GameId, revision: u32, path: Vec<Square> },
        /// Judges the squares as if they were typed, and shows this page of a refusal's moves.
        "move" => Move { game: GameId, revision: u32, squares: Vec<Square>, page: usize },
        "moves" => Moves { game: GameId, revision: u32, page: usize },
        "accept" => Accept { game: GameId },
        /// Accepts an invitation.
        "join" => Join { code: String },
        /// Gives an invitation as a message to pass on.
        "share" => Share { game: GameId },
        /// Proposes a game on these terms, or until they are final asks for them again.
        "terms" => Terms { against: Against, terms: BasicTerms, is_final: bool },
        "lobby" => Lobby { page: usize },
        /// Starts a game against the AI, at its usual strength.
        "meanwhile" => PlayAi { rules: RuleSet },
        /// Offers the quick messages.
        "talk" => Talk { game: GameId },
        "say" => Say { game: GameId, message: QuickMessage },
        "block" => BlockOpponent { game: GameId, is_blocked: bool },
        /// Accepts an inline message's challenge. The tag is short to leave room for the ticket.
        "go" => AcceptInline { ticket: String },
        "no" => WithdrawInline { ticket: String },
        "decline" => Decline { game: GameId },
        "withdraw" => Withdraw { game: GameId },
        "rematch" => Rematch { game: GameId },
        /// Gives up a game against the AI for a new one, which without a strength is adaptive.
        "anew" => StartAnew {
            game: GameId,
            strength: Option<AiStrength>,
            colour: Colour,
            rules: RuleSet,
            position: Option<Position>,
            thread: bool,
            clock: Option<Fischer>,
        },
        /// A new game against the AI, one level or one strength above this one.
        "level-up" => StepUp { game: GameId },
        /// A new game against the AI, at a strength that the bot chooses.
        "adapt" => Adapt { game: GameId },
        "offer" => AnswerOffer { game: GameId, view_version: u32, accept: bool },
        "resign" => Resign { game: GameId, revision: u32 },
        /// The same on a message that both players can press, where it is for one of them.
        "resign-as" => ResignAs { game: GameId, revision: u32, colour: Colour },
        "claim" => Claim { game: GameId, revision: u32 },
        "abort" => Abort { game: GameId, revision: u32 },
        /// `line` numbers each move among its position's legal ones.
        "plan" => Plan { game: GameId, revision: u32, line: Vec<u16>, path: Vec<Square> },
        "keep" => KeepPlan { game: GameId, revision: u32, line: Vec<u16> },
        "unplan" => DropPlans { game: GameId },
        /// Turns the caller's pings in a channel's game on or off.
        "ping" => TogglePings { game: GameId },
        "vote-draw" => VoteForDraw { game: GameId, revision: u32 },
        "games" => Games { page: usize },
        "ladder" => Leaderboard { is_live: bool, page: usize },
        "post-ladder" => PostLeaderboard { is_live: bool, page: usize },
        "bot-ladder" => BotLeaderboard { is_live: bool, page: usize },
        "post-bot-ladder" => PostBotLeaderboard { is_live: bool, page: usize },
        /// Whether the bot-wide leaderboard may name the caller.
        "name-me" => BeNamed { is_live: bool, agrees: bool },
        "watch" => Watch { page: usize },
        /// Makes the caller's time off end this many days from now.
        "timeoff" => TimeOff { days: u8 },
        "forget" => Forget,
        /// Says no to a confirmation.
        "cancel" => Cancel,
    }
}

impl GameControl {
    pub fn command(game: GameId, name: &str) -> Self {
        Self::RunFor { game, command: name.to_owned(), argument: String::new() }
    }
}
