//! What is kept of a player's analysis boards.

use minicbor::{Decode, Encode};

use super::{Line, Sides};
use crate::{
    model::{GameId, Timestamp},
    rules::{Position, RuleSet},
};

/// What an analysis board is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    /// A position or a game that its player brought, by a hash of it.
    Imported(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct StudyRecord {
    #[n(0)]
    pub changed: Timestamp,
    /// None for one of the bot's games, which is read from its own record.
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
