use std::{fmt, str::FromStr};

use crate::rules::{Colour, Kind, Piece, Position, PositionError};

/// A position as PDN writes it: `W:Wa2,Kb3:Ba7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fen(pub Position);

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not have the parts of a FEN.
    #[error("a position looks like W:Wa2,Kb3:Ba7")]
    Shape,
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
        let colour = |part: &str| match part.chars().next() {
            Some('W') => Ok(Colour::White),
            Some('B') => Ok(Colour::Black),
            _ => Err(FenError::Shape),
        };
        let mut pieces = Vec::new();
        for side in text.split(':').skip(1) {
            let colour = colour(side)?;
            for name in side[1..].split(',').filter(|name| !name.is_empty()) {
                let (kind, square) =
                    name.strip_prefix('K').map_or((Kind::Man, name), |square| (Kind::King, square));
                pieces.push((square.parse().map_err(|_| FenError::Shape)?, Piece { colour, kind }));
            }
        }
        Ok(Self(Position::new(colour(text)?, pieces)?))
    }
}
