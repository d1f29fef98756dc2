use serde::{Deserialize, Serialize};

use super::{Rating, Sides};
use crate::{
    model::Timestamp,
    rules::{Colour, DrawReason, Outcome, WinReason},
    store::stored,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    #[serde(with = "stored")]
    pub winner: Option<Colour>,
    pub reason: EndReason,
    pub at: Timestamp,
    pub ratings: Option<Sides<RatingChange>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EndReason {
    NoPieces,
    NoMoves,
    Resigned,
    Claimed,
    Agreed,
    NoProgress,
    OneAgainstOne,
    Repetition,
    Aborted,
    Abandoned,
    /// By a manager of the server.
    Stopped,
    /// A manager of the server took the result back.
    Voided,
}

impl EndReason {
    /// Whether the game has a result, which goes into records and ratings.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Aborted | Self::Abandoned | Self::Stopped | Self::Voided)
    }
}

impl From<Outcome> for EndReason {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(_, WinReason::NoPieces) => Self::NoPieces,
            Outcome::Win(_, WinReason::NoMoves) => Self::NoMoves,
            Outcome::Draw(DrawReason::NoProgress) => Self::NoProgress,
            Outcome::Draw(DrawReason::OneAgainstOne) => Self::OneAgainstOne,
            Outcome::Draw(DrawReason::Repetition) => Self::Repetition,
        }
    }
}
