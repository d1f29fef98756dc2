use std::{fmt, str::FromStr};

use super::normalise::{excerpt, normalised};
use crate::rules::{Colour, Kind, Piece, Position, PositionError, Square};

/// A position as PDN writes it: `W:Wa2,Kb3:Ba7`.
///
/// Reading takes any order, case and spacing, a closing dot, and a surrounding `[FEN "…"]`.
///
/// ```
/// # use dama::notation::Fen;
/// let fen: Fen = r#"[FEN "w: B a7 : W kb3, a2."]"#.parse()?;
/// assert_eq!(fen.to_string(), "W:Wa2,Kb3:Ba7");
/// # Ok::<(), dama::notation::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fen(pub Position);

impl Fen {
    /// The longest text that is read. The longest position is written in 131 characters.
    pub const MAX_CHARS: usize = 1000;
}

/// Why a text is not a position.
///
/// ```
/// use dama::notation::{Fen, FenError};
/// use dama::rules::PositionError;
///
/// let read = |text: &str| text.parse::<Fen>();
/// assert!(matches!(read("W:Wa9:Bh7"), Err(FenError::Square(_))));
/// assert!(matches!(read("W:Wa8:Bh7"), Err(FenError::Position(PositionError::ManOnFarRank(_)))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It is longer than [`Fen::MAX_CHARS`].
    #[error("it is longer than {} characters", Fen::MAX_CHARS)]
    TooLong,
    /// It does not have the parts of a FEN.
    #[error("a position looks like W:Wa2,Kb3:Ba7")]
    Shape,
    /// It does not begin with the side to move.
    #[error("it must begin with the side to move, W or B, as in W:Wa2,Kb3:Ba7")]
    Turn,
    /// This list of pieces does not say whose they are.
    #[error("the list \"{0}\" must begin with its colour, W or B")]
    NoColour(String),
    /// A side has two lists.
    #[error("{0:?}'s pieces are listed twice")]
    SideTwice(Colour),
    /// A side has no list, not even an empty one.
    #[error("{0:?}'s pieces are missing; a side without any is its letter alone, as in W:Wa2:B")]
    SideMissing(Colour),
    /// This entry of a list is not a square.
    #[error("\"{0}\" is not a square from a1 to h8, with K before it for a king")]
    Square(String),
    /// Its pieces cannot stand like that.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |colour| if colour == Colour::White { 'W' } else { 'B' };
        write!(f, "{}", letter(self.0.turn()))?;
        for colour in Colour::BOTH {
            write!(f, ":{}", letter(colour))?;
            for (index, square) in self.0.side(colour).into_iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let king = if self.0.kings().contains(square) { "K" } else { "" };
                write!(f, "{comma}{king}{square}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Fen {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(FenError::TooLong);
        }
        let text: String = normalised(text).split_whitespace().collect();
        let (turn, lists) = unwrapped(&text).split_once(':').ok_or(FenError::Shape)?;
        let Some((turn, "")) = split_colour(turn) else { return Err(FenError::Turn) };
        let (mut listed, mut pieces) = (Vec::new(), Vec::new());
        for list in lists.split(':').filter(|list| !list.is_empty()) {
            if listed.len() == 2 && is_move_counter(list) {
                continue;
            }
            let (colour, entries) =
                split_colour(list).ok_or_else(|| FenError::NoColour(excerpt(list)))?;
            if listed.contains(&colour) {
                return Err(FenError::SideTwice(colour));
            }
            listed.push(colour);
            for entry in entries.split([',', ';']) {
                let read = read_pieces(entry, colour);
                pieces.extend(read.ok_or_else(|| FenError::Square(excerpt(entry)))?);
            }
        }
        match Colour::BOTH.into_iter().find(|colour| !listed.contains(colour)) {
            Some(colour) => Err(FenError::SideMissing(colour)),
            None => Ok(Self(Position::new(turn, pieces)?)),
        }
    }
}

/// The text within a tag, quotes or Markdown, without its closing dot.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |letter| "[]()<>\"'`*_|.:=\\".contains(letter);
    let text = text.trim_matches(is_wrapping);
    text.strip_prefix("fen").unwrap_or(text).trim_matches(is_wrapping)
}

/// Splits off a side's letter. The `b` of `b7` is not one.
fn split_colour(text: &str) -> Option<(Colour, &str)> {
    match text.split_at_checked(1)? {
        ("w", rest) => Some((Colour::White, rest)),
        ("b", rest) if !rest.starts_with(char::is_numeric) => Some((Colour::Black, rest)),
        _ => None,
    }
}

/// Some programs add counts of half and full moves, as in `:H0:F1`.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['h', 'f']).is_some_and(|count| count.parse::<u32>().is_ok())
}

/// Reads the text between two commas, which holds several pieces if only spaces parted them.
fn read_pieces(mut entry: &str, colour: Colour) -> Option<Vec<(Square, Piece)>> {
    let mut pieces = Vec::new();
    while !entry.is_empty() {
        let (kind, rest) =
            entry.strip_prefix('k').map_or((Kind::Man, entry), |rest| (Kind::King, rest));
        let (square, rest) = rest.split_at_checked(2)?;
        pieces.push((square.parse().ok()?, Piece { colour, kind }));
        entry = rest;
    }
    Some(pieces)
}
