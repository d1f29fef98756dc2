use std::cmp::Ordering;

use minicbor::{Decode, Encode};

use super::{PairingResult, Rating, Sides};
use crate::{
    model::{Strength, Timestamp},
    rules::{Colour, DrawReason, Outcome, WinReason},
};

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct End {
    #[n(0)]
    pub winner: Option<Colour>,
    #[n(1)]
    pub reason: EndReason,
    #[n(2)]
    pub at: Timestamp,
    #[n(3)]
    pub ratings: Option<Sides<RatingChange>>,
    /// It was to be rated, but these two had already had a short rated game that day.
    #[cbor(n(4), default)]
    pub is_too_short_to_rate: bool,
    #[n(5)]
    pub adaptation: Option<Adaptation>,
}

/// What a result did to the strength of the player's adaptive opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Adaptation {
    #[n(0)]
    pub before: Strength,
    #[n(1)]
    pub after: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct RatingChange {
    #[n(0)]
    pub before: Rating,
    #[n(1)]
    pub after: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum EndReason {
    #[n(0)]
    NoPieces,
    #[n(1)]
    NoMoves,
    #[n(2)]
    Resigned,
    #[n(3)]
    Claimed,
    #[n(4)]
    Agreed,
    #[n(5)]
    NoProgress,
    #[n(6)]
    OneAgainstOne,
    #[n(7)]
    Repetition,
    #[n(8)]
    Aborted,
    #[n(9)]
    Abandoned,
    /// By a manager of the server.
    #[n(10)]
    Stopped,
    /// A manager of the server took the result back.
    #[n(11)]
    Voided,
    /// The loser's flag fell.
    #[n(12)]
    OutOfTime,
    /// The loser stayed away from a tournament's game, or left it before both had moved.
    #[n(13)]
    Forfeited,
    /// The loser is no longer in the tournament.
    #[n(14)]
    Withdrew,
    /// By a tournament's organiser.
    #[n(15)]
    Adjudicated,
}

impl End {
    /// What a tournament counts it as. None if the organiser has set the result.
    pub fn pairing_result(&self) -> Option<PairingResult> {
        match self.reason {
            EndReason::Adjudicated => None,
            reason if reason.counts() => Some(PairingResult::Played(self.winner)),
            _ => Some(PairingResult::Forfeit(self.winner)),
        }
    }

    /// Whether this side did better than the other, as well or worse.
    pub fn result_for(&self, colour: Colour) -> Ordering {
        self.winner.map_or(Ordering::Equal, |winner| (winner == colour).cmp(&(winner != colour)))
    }
}

impl EndReason {
    /// Whether the game has a result, which goes into records and ratings.
    pub fn counts(self) -> bool {
        !matches!(
            self,
            Self::Aborted
                | Self::Abandoned
                | Self::Stopped
                | Self::Voided
                | Self::Forfeited
                | Self::Adjudicated
        )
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
