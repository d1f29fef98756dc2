//! What is kept of quizzes and lessons. Topics, facts and lessons are kept by name.

use serde::{Deserialize, Serialize};

use crate::{
    model::{ChannelId, GameId, ServerId, Timestamp},
    rules::{Position, RuleSet, Square},
    store::stored,
};

/// A question as it was asked. No seed is kept, for a later release may draw another from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionRecord {
    #[serde(with = "stored")]
    pub rules: RuleSet,
    pub quiet_limit: u32,
    #[serde(with = "stored")]
    pub position: Position,
    pub ask: AskRecord,
}

/// The order is stored, so a new kind of question goes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AskRecord {
    Claim { fact: String, as_it_is: bool },
    Steps(#[serde(with = "stored")] Vec<Square>),
    Prey(#[serde(with = "stored")] Vec<Square>),
    Legal(#[serde(with = "stored")] Vec<Square>),
    MustCapture,
    MostTaken,
    Compulsory(#[serde(with = "stored")] Vec<Vec<Square>>),
    Landings(#[serde(with = "stored")] Square, #[serde(with = "stored")] Vec<Square>),
    GoesOn(#[serde(with = "stored")] Vec<Square>),
    WhichRules(#[serde(with = "stored")] Vec<Square>),
    Ending { quiet_plies: u32, occurrences: u8 },
}

/// The places of the options that a player picked.
pub type Picks = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    /// Drawn at random, to tell its buttons from those of an earlier round.
    pub number: u32,
    /// None mixes all topics.
    pub topic: Option<String>,
    pub questions: Vec<QuestionRecord>,
    /// One for each question, but for the last while it is open.
    pub answers: Vec<Picks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicQuestion {
    pub server: Option<ServerId>,
    pub posted: Timestamp,
    pub question: QuestionRecord,
    /// How many have answered, and how many of them rightly.
    pub answered: u32,
    pub solved: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourseRecord {
    pub passed: Vec<String>,
    /// The lesson that is under way, and the number of its task.
    pub open: Option<(String, usize)>,
}

impl CourseRecord {
    pub fn has_passed(&self, lesson: &str) -> bool {
        self.passed.iter().any(|name| name == lesson)
    }
}

/// The order is stored, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Lesson,
    Puzzle,
}

/// The exercise that a player last used in a channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub channel: ChannelId,
    pub exercise: Exercise,
    pub since: Timestamp,
    /// The player's games there at that time, each with its length after their last move.
    pub games: Vec<(GameId, u32)>,
}
