//! Sets of squares, as bitboards.

use std::{fmt, ops};

use super::{Direction, Square};

/// A set of squares, one bit each. It iterates by rank, then file.
///
/// ```
/// use dama::rules::{Colour, Position};
///
/// let white = Position::START.side(Colour::White);
/// assert_eq!(white.len(), 16);
/// assert_eq!(white.first(), Some("a2".parse()?));
/// assert_eq!(Position::START.occupied() - white, Position::START.side(Colour::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub(crate) u64);

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const RANK_1: u64 = 0xff;
const RANK_8: u64 = RANK_1 << 56;

/// For each direction and square, the squares from there to the edge.
static RAYS: [[u64; 64]; 4] = {
    let mut rays = [[0; 64]; 4];
    let mut index = 0;
    while index < 4 * 64 {
        let direction = Direction::ALL[index / 64];
        let mut next = Squares(1 << (index % 64)).shift(direction);
        while next.0 != 0 {
            rays[direction as usize][index % 64] |= next.0;
            next = next.shift(direction);
        }
        index += 1;
    }
    rays
};

impl Squares {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self(u64::MAX);

    /// The set of this square alone.
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// The set as a bitboard, with a1 in the lowest bit.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// How many squares it holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds more than one, which is quicker to tell than how many.
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The lowest square.
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::wrapping(self.0.trailing_zeros())) }
    }

    /// Every square moved one step; those that would leave the board are dropped.
    #[inline]
    pub(crate) const fn shift(self, direction: Direction) -> Self {
        let edge = match direction {
            Direction::North => RANK_8,
            Direction::South => RANK_1,
            Direction::East => FILE_H,
            Direction::West => FILE_A,
        };
        // A rotation serves every direction, where a choice of shifts would need a branch.
        Self((self.0 & !edge).rotate_left(direction.stride() as u32))
    }

    /// Every square moved two steps, if the first is onto one of `hurdles`.
    #[inline]
    pub(crate) fn leap(self, direction: Direction, hurdles: Self) -> Self {
        let edges = match direction {
            Direction::North | Direction::South => RANK_1 | RANK_8,
            Direction::East | Direction::West => FILE_A | FILE_H,
        };
        let step = |bits: u64| bits.rotate_left(direction.stride() as u32);
        Self(step(step(self.0) & hurdles.0 & !edges))
    }

    /// The set, and every square that it reaches in `direction` through `open` squares alone.
    #[inline]
    pub(crate) fn flood(self, direction: Direction, open: Self) -> Self {
        let leap = |bits: u64, steps: i32| bits.rotate_left((direction.stride() * steps) as u32);
        // Without the edge that a rotation wraps onto, strides can double each round (Kogge-Stone).
        let (mut flooded, mut open) = (self.0, (open & Self::ALL.shift(direction)).0);
        for steps in [1, 2, 4] {
            flooded |= open & leap(flooded, steps);
            open &= leap(open, steps);
        }
        Self(flooded)
    }

    /// The squares beyond `from`, up to the edge.
    #[inline]
    pub(crate) fn ray(from: Square, direction: Direction) -> Self {
        Self(RAYS[direction as usize][from.index()])
    }

    /// The squares on the way from `from`, up to and including the first of this set.
    #[inline]
    pub(crate) fn reach(self, from: Square, direction: Direction) -> Self {
        let ray = Self::ray(from, direction);
        let met = (self & ray).0;
        ray & Self(match direction {
            Direction::North | Direction::East => met ^ met.wrapping_sub(1),
            Direction::South | Direction::West => u64::MAX << (met | 1).ilog2(),
        })
    }

    /// The first square of this set that is met on the way from `from`.
    pub(crate) fn nearest(self, from: Square, direction: Direction) -> Option<Square> {
        (self.reach(from, direction) & self).first()
    }

    /// The squares that are passed on the way from `from` before one of this set is met.
    #[inline]
    pub(crate) fn gap(self, from: Square, direction: Direction) -> Self {
        self.reach(from, direction) - self
    }

    /// The set with ranks 1 and 8 exchanged, and so on.
    pub(crate) const fn flipped(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// The set with files a and h exchanged, and so on.
    pub(crate) const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes())
    }
}

/// The squares of a [`Squares`], lowest first.
#[derive(Clone, Debug)]
pub struct SquaresIter(Squares);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    fn into_iter(self) -> SquaresIter {
        SquaresIter(self)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl ops::BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl ops::Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl ops::Not for Squares {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
