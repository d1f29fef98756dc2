//! The network's input features, and the choice of its hidden and output weights.

use crate::rules::{Colour, Direction, Position, RuleSet, Squares};

/// A man, a man with no enemy man ahead on its file, one with none on the next files either, a king.
pub const KINDS: usize = 4;
/// One input for each colour, kind and square. White's come first.
pub const INPUTS: usize = 2 * KINDS * 64;
/// How many sets of hidden weights [`phase`] chooses from.
pub const PHASES: usize = 2 * 3;
/// How many sets of output weights [`head`] chooses from.
pub const HEADS: usize = 5 * 8;

/// The pieces as bitboards, without the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The squares that hold a piece.
    pub occupied: u64,
    black: u64,
    /// The low and the high bit of each piece's kind.
    kinds: [u64; 2],
}

impl Board {
    /// The pieces of `position`.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let kings = position.kings();
        let [white, black] = [position.side(Colour::White), position.side(Colour::Black)];
        let (white_men, black_men) = (white - kings, black - kings);
        let (above_white, below_black) = (above(white_men), above(black_men.flipped()).flipped());
        let free = (white_men - below_black) | (black_men - above_white);
        let flanked = (white_men & beside(below_black)) | (black_men & beside(above_white));
        let bits = [((free & flanked) | kings).bits(), ((free - flanked) | kings).bits()];
        Self { occupied: position.occupied().bits(), black: black.bits(), kinds: bits }
    }

    /// The same with left and right swapped, which the rules do not tell apart.
    pub fn mirrored(self) -> Self {
        let mirror = |bits| Squares(bits).mirrored().bits();
        let Self { occupied, black, kinds } = self;
        Self { occupied: mirror(occupied), black: mirror(black), kinds: kinds.map(mirror) }
    }

    /// The input that the piece on `square` turns on, in White's view.
    #[inline(always)]
    pub fn input(self, square: usize) -> usize {
        let bit = |bits: u64| (bits >> square & 1) as usize;
        (bit(self.black) << 2 | bit(self.kinds[1]) << 1 | bit(self.kinds[0])) * 64 + square % 64
    }

    /// The same input in the other side's view, with colours swapped and ranks reversed.
    pub const fn opposite_input(input: usize) -> usize {
        input ^ 0b100_111_000
    }

    #[inline(always)]
    pub(super) fn differences(self, other: Self) -> u64 {
        let kinds = (self.kinds[0] ^ other.kinds[0]) | (self.kinds[1] ^ other.kinds[1]);
        (self.occupied ^ other.occupied) | (self.black ^ other.black) | kinds
    }
}

/// The squares on the same files and higher ranks.
#[inline(always)]
fn above(squares: Squares) -> Squares {
    Squares([8, 16, 32].into_iter().fold(squares.bits() << 8, |bits, ranks| bits | bits << ranks))
}

#[inline(always)]
fn beside(squares: Squares) -> Squares {
    squares.shift(Direction::East) | squares.shift(Direction::West)
}

/// Chooses the hidden weights. What matters changes as the board empties, and once there are kings.
#[inline(always)]
pub fn phase(position: &Position) -> usize {
    let pieces = position.occupied().len();
    3 * usize::from(!position.kings().is_empty())
        + usize::from(pieces > 12)
        + usize::from(pieces > 20)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::Fen, rules::Square};

    #[test]
    fn a_mans_kind_tells_which_enemy_men_are_still_ahead_of_it() {
        let Fen(position) = "W:Wa2,b2,d6,h4,Kc1:Ba7,d3,f5,Kh8".parse().unwrap();
        let kind = |name: &str| {
            Board::of(&position).input(name.parse::<Square>().unwrap().index()) / 64 % KINDS
        };
        assert_eq!(["a2", "b2", "d6", "h4", "c1"].map(kind), [0, 1, 2, 2, 3]);
        assert_eq!(["a7", "d3", "f5", "h8"].map(kind), [0, 2, 2, 3]);
    }
}
