//! The network's input features, and the choice of its output head.

use crate::rules::{Colour, Position, RuleSet};

/// One input for each square and piece: White's men and kings, then Black's.
pub const INPUTS: usize = 4 * 64;
/// How many sets of output weights [`head`] chooses from.
pub const HEADS: usize = 5 * 8;

/// The pieces as bitboards, without the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// White's pieces.
    pub white: u64,
    /// Black's pieces.
    pub black: u64,
    /// The kings of both.
    pub kings: u64,
}

impl Board {
    /// The pieces of `position`.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let [white, black] = [position.side(Colour::White), position.side(Colour::Black)];
        Self { white: white.bits(), black: black.bits(), kings: position.kings().bits() }
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub fn occupied(self) -> u64 {
        self.white | self.black
    }

    /// The input that the piece on `square` turns on, in White's view.
    #[inline(always)]
    pub fn input(self, square: usize) -> usize {
        let piece = (self.black >> square & 1) << 1 | self.kings >> square & 1;
        piece as usize * 64 + square % 64
    }

    /// The same input in the other side's view, with colours swapped and ranks reversed.
    pub const fn opposite_input(input: usize) -> usize {
        input ^ 0b10_111_000
    }

    #[inline(always)]
    pub(super) fn differences(self, other: Self) -> u64 {
        (self.white ^ other.white) | (self.black ^ other.black) | (self.kings ^ other.kings)
    }
}

/// Chooses the output weights, by what the inputs show badly: the stage of the game, who has a
/// king, and whether the mover is under attack. The rule sets differ most in the last stage.
#[inline(always)]
pub fn head(position: &Position, rules: RuleSet) -> usize {
    let pieces = position.occupied().len();
    let stage = usize::from(pieces > 6 || rules.draws_one_against_one())
        + usize::from(pieces > 6)
        + usize::from(pieces > 12)
        + usize::from(pieces > 20);
    let own_king = usize::from(!(position.own() & position.kings()).is_empty());
    let enemy_king = usize::from(!(position.enemy() & position.kings()).is_empty());
    stage * 8 + own_king * 4 + enemy_king * 2 + usize::from(position.is_threatened())
}
