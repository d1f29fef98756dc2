use std::ops;

use super::{Direction, Squares};

/// A side. `!colour` is the other one.
///
/// ```
/// use dama::rules::{Colour, Direction};
///
/// assert_eq!((!Colour::White).forward(), Direction::South);
/// assert!(Colour::White.far_rank().contains("d8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Begins on ranks 2 and 3, and moves first.
    White,
    /// Begins on ranks 6 and 7.
    Black,
}

impl Colour {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The way that this side's men advance.
    pub const fn forward(self) -> Direction {
        match self {
            Self::White => Direction::North,
            Self::Black => Direction::South,
        }
    }

    /// The rank on which this side's men are crowned.
    pub const fn far_rank(self) -> Squares {
        match self {
            Self::White => Squares(0xff << 56),
            Self::Black => Squares(0xff),
        }
    }

    /// The place of this side in a pair that has White first.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl Squares {
    /// Every square moved one step the way that `colour`'s men advance.
    #[inline]
    pub(crate) const fn advance(self, colour: Colour) -> Self {
        self.shift(colour.forward())
    }
}

impl ops::Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Goes one square forward or sideways.
    Man,
    /// Goes any distance along a rank or file.
    King,
}

/// A man or king of one side.
///
/// ```
/// use dama::rules::{Colour, Direction, Kind, Piece};
///
/// let man = Piece { colour: Colour::White, kind: Kind::Man };
/// assert!(!man.may_go(Direction::South));
/// assert!(Piece { kind: Kind::King, ..man }.may_go(Direction::South));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// Whether the piece may move and capture in `direction`.
    pub fn may_go(self, direction: Direction) -> bool {
        self.kind == Kind::King || direction != self.colour.forward().opposite()
    }
}
