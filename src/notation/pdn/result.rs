use std::fmt;

use crate::rules::{Colour, Outcome};

/// How a game ended. It is displayed as in the `Result` tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PdnResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`
    Unfinished,
}

impl From<Option<Outcome>> for PdnResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(Colour::White, _)) => Self::WhiteWins,
            Some(Outcome::Win(Colour::Black, _)) => Self::BlackWins,
            Some(Outcome::Draw(_)) => Self::Draw,
            None => Self::Unfinished,
        }
    }
}

impl fmt::Display for PdnResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}
