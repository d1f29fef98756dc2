//! What is kept of a player's analysis boards and studies.

use minicbor::{Decode, Encode};

use super::{Line, Sides};
use crate::{
    model::{GameId, PlayerId, StudyId, Timestamp},
    rules::{Position, RuleSet},
};

/// What an analysis board is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    /// A position or a game that its player brought, by a hash of it.
    Imported(u32),
    Study(StudyId),
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct BoardRecord {
    #[n(0)]
    pub changed: Timestamp,
    /// None for a study or one of the bot's games, which are read from their own records.
    #[n(1)]
    pub imported: Option<ImportedGame>,
    /// The oldest first.
    #[n(2)]
    pub variations: Vec<Variation>,
    #[n(3)]
    pub review: Option<ReviewRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct ImportedGame {
    #[n(0)]
    pub rules: RuleSet,
    #[n(1)]
    pub start: Position,
    #[n(2)]
    pub quiet_limit: u32,
    #[n(3)]
    pub played: Line,
    #[n(4)]
    pub names: Sides<Option<String>>,
    #[n(5)]
    pub date: Option<String>,
    /// As PDN writes it.
    #[n(6)]
    pub result: Option<String>,
    /// The whole game, if it has further tags, or comments, marks or variations.
    #[n(7)]
    pub pdn: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct StudyRecord {
    #[n(0)]
    pub author: PlayerId,
    #[n(1)]
    pub name: Option<String>,
    #[n(2)]
    pub changed: Timestamp,
    /// One game, with its comments, marks and variations.
    #[n(3)]
    pub pdn: String,
    #[n(4)]
    pub is_shared: bool,
    /// In homework, how many of the game's plies are its solution.
    #[n(5)]
    pub solution: Option<usize>,
}

/// How far one solver is with a piece of homework.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct HomeworkRecord {
    #[n(0)]
    pub state: HomeworkState,
    /// Of the solution, with the answers to the moves that they have found.
    #[n(1)]
    pub plies: usize,
    #[n(2)]
    pub mistakes: u32,
    #[n(3)]
    pub changed: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum HomeworkState {
    #[default]
    #[n(0)]
    Open,
    #[n(1)]
    Solved,
    #[n(2)]
    GaveUp,
}

/// A line that leaves the game. It only ever grows, so a button that names a place in it stays true.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Variation {
    /// From 1.
    #[n(0)]
    pub number: u32,
    /// How many of the game's plies come before it.
    #[n(1)]
    pub from: usize,
    #[n(2)]
    pub moves: Line,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct ReviewRecord {
    #[n(0)]
    pub advantages: Vec<f32>,
    #[n(1)]
    pub accuracy: Sides<Option<u8>>,
    #[n(2)]
    pub mistakes: Vec<MistakeRecord>,
    /// Of the reviewer that made it. None for one whose searches were limited by time.
    #[n(3)]
    pub signature: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct MistakeRecord {
    #[n(0)]
    pub ply: usize,
    #[n(1)]
    pub loss: f32,
    #[n(2)]
    pub better: Line,
    #[n(3)]
    pub punishment: Line,
}
