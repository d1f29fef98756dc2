use std::fmt;

use crate::{
    notation::letters::plain,
    rules::{Colour, Outcome},
};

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

impl PdnResult {
    /// Reads a result on the scale of one point or of two, with any dash or a colon.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text: String = plain(text).filter(|letter| !letter.is_whitespace()).collect();
        if text == "*" {
            return Some(Self::Unfinished);
        }
        let score = text.trim_matches(['*', '_', '`', '.']).replace(':', "-").replace('½', "1/2");
        match score.as_str() {
            "1-0" | "2-0" => Some(Self::WhiteWins),
            "0-1" | "0-2" => Some(Self::BlackWins),
            "1/2-1/2" | "1/2" | "0.5-0.5" | "1-1" => Some(Self::Draw),
            "0-0" => Some(Self::Unfinished),
            _ => None,
        }
    }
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
