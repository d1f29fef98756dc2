//! What is kept of quizzes and lessons. Topics, facts and lessons are kept by name.

use minicbor::{Decode, Encode};

use crate::{
    model::{ChannelId, GameId, ServerId, Timestamp},
    rules::{Position, RuleSet, Square},
};

/// A question as it was asked. No seed is kept, for a later release may draw another from it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct QuestionRecord {
    #[n(0)]
    pub rules: RuleSet,
    #[n(1)]
    pub quiet_limit: u32,
    #[n(2)]
    pub position: Position,
    #[n(3)]
    pub ask: AskRecord,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum AskRecord {
    #[n(0)]
    Claim {
        #[n(0)]
        fact: String,
        #[n(1)]
        as_it_is: bool,
    },
    #[n(1)]
    Steps(#[n(0)] Vec<Square>),
    #[n(2)]
    Victims(#[n(0)] Vec<Square>),
    #[n(3)]
    Legal(#[n(0)] Vec<Square>),
    #[n(4)]
    MustCapture,
    #[n(5)]
    MostTaken,
    #[n(6)]
    Compulsory(#[n(0)] Vec<Vec<Square>>),
    #[n(7)]
    Landings(#[n(0)] Square, #[n(1)] Vec<Square>),
    #[n(8)]
    GoesOn(#[n(0)] Vec<Square>),
    #[n(9)]
    WhichRules(#[n(0)] Vec<Square>),
    #[n(10)]
    Ending {
        #[n(0)]
        quiet_plies: u32,
        #[n(1)]
        occurrences: u8,
    },
}

/// The indexes of the options that a player picked.
pub type Picks = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct RoundRecord {
    /// Drawn at random, to tell its buttons from those of an earlier round.
    #[n(0)]
    pub number: u32,
    /// None mixes all topics.
    #[n(1)]
    pub topic: Option<String>,
    #[n(2)]
    pub questions: Vec<QuestionRecord>,
    /// One for each question, but for the last while it is open.
    #[n(3)]
    pub answers: Vec<Picks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct PublicQuestion {
    #[n(0)]
    pub server: Option<ServerId>,
    #[n(1)]
    pub posted: Timestamp,
    #[n(2)]
    pub question: QuestionRecord,
    /// How many have answered, and how many of them rightly.
    #[n(3)]
    pub answered: u32,
    #[n(4)]
    pub solved: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct CourseRecord {
    #[n(0)]
    pub passed: Vec<String>,
    /// The lesson that is under way, and the number of its task.
    #[n(1)]
    pub open: Option<(String, usize)>,
}

impl CourseRecord {
    pub fn has_passed(&self, lesson: &str) -> bool {
        self.passed.iter().any(|name| name == lesson)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Exercise {
    #[n(0)]
    Lesson,
    #[n(1)]
    Puzzle,
    #[n(2)]
    Analysis,
    #[n(3)]
    Endgame,
}

/// The exercise that a player last used in a channel.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Focus {
    #[n(0)]
    pub channel: ChannelId,
    #[n(1)]
    pub exercise: Exercise,
    #[n(2)]
    pub since: Timestamp,
    /// The player's games in that channel then, each with its number of plies after their last move. A
    /// later move in one of them ends the focus.
    #[n(3)]
    pub games: Vec<(GameId, u32)>,
    /// For an analysis board, the move that is on show, encoded as in a button's id.
    #[n(4)]
    pub cursor: Option<String>,
}
