use super::Colour;

/// How the rules ended a game. Resigning and agreeing are the players' business.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Colour, WinReason),
    /// Nobody did.
    Draw(DrawReason),
}

/// What the loser was left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinReason {
    /// No piece.
    NoPieces,
    /// Pieces, but no move.
    NoMoves,
}

/// Which rule drew a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawReason {
    /// Too many plies without a capture or a promotion.
    NoProgress,
    /// One piece each.
    OneAgainstOne,
    /// A position's third occurrence.
    Repetition,
}

impl Outcome {
    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Win(colour, _) => Some(colour),
            Self::Draw(_) => None,
        }
    }
}
