//! What is kept of the endgame trainer. Endings are kept by name.

use minicbor::{Decode, Encode};

use super::Line;
use crate::rules::Position;

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct TrainingRecord {
    /// Each ending that has been played, the latest first.
    #[n(0)]
    pub endgames: Vec<EndgameRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct EndgameRecord {
    #[n(0)]
    pub name: String,
    /// How many of its levels have been passed.
    #[n(1)]
    pub stars: u8,
    /// It rises with each move and each new position, which tells a stale button.
    #[n(2)]
    pub revision: u32,
    #[n(3)]
    pub drill: DrillRecord,
}

/// An ending's latest position.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct DrillRecord {
    /// From 0.
    #[n(0)]
    pub level: u8,
    #[n(1)]
    pub start: Position,
    #[n(2)]
    pub played: Line,
    /// A hint or a mistake has shown a right move.
    #[n(3)]
    pub is_helped: bool,
    #[n(4)]
    pub is_over: bool,
}

impl TrainingRecord {
    pub fn of(&self, name: &str) -> Option<&EndgameRecord> {
        self.endgames.iter().find(|it| it.name == name)
    }

    pub fn stars(&self) -> usize {
        self.endgames.iter().map(|it| usize::from(it.stars)).sum()
    }
}
