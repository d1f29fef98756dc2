//! The squares of the board, and the four directions between them.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

/// One of the 64 squares. Squares sort by rank, then file.
///
/// ```
/// use dama::rules::{Direction, Square};
///
/// let e3: Square = "e3".parse()?;
/// assert_eq!((e3.file(), e3.rank(), e3.index()), (4, 2, 20));
/// assert_eq!(e3.step(Direction::North), Some("e4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` (0 is a) and `rank` (0 is the first), if it is on the board.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The square of a letter and a digit in ASCII.
    pub(crate) const fn named(file: u8, rank: u8) -> Option<Self> {
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// The square with this index: a1 is 0, h1 is 7 and h8 is 63.
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square that an index names in its low six bits.
    pub(crate) const fn wrapping(index: u32) -> Self {
        Self((index & 63) as u8)
    }

    /// From 0 for a1 to 63 for h8.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// From 0 for the a-file to 7.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// From 0 for White's back rank to 7.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The neighbour in `direction`, unless the board ends there.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.offset();
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The way to another square on the same rank or file.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.file().cmp(&self.file()), other.rank().cmp(&self.rank())) {
            (Equal, Greater) => Some(Direction::North),
            (Equal, Less) => Some(Direction::South),
            (Greater, Equal) => Some(Direction::East),
            (Less, Equal) => Some(Direction::West),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_char(char::from(b'1' + self.rank()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a square's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let &[file, rank] = name.as_bytes() else { return Err(ParseSquareError) };
        Self::named(file, rank).ok_or(ParseSquareError)
    }
}

/// A way along a rank or file, as White sees the board.
///
/// ```
/// use dama::rules::{Direction, Square};
///
/// let a1: Square = "a1".parse()?;
/// assert_eq!(a1.direction_to("h1".parse()?), Some(Direction::East));
/// assert_eq!(a1.direction_to("h8".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards rank 8.
    North,
    /// Towards rank 1.
    South,
    /// Towards the h-file.
    East,
    /// Towards the a-file.
    West,
}

impl Direction {
    /// All four. Nothing in this game goes diagonally.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// Straight back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// What one step adds to a square's index.
    pub(crate) const fn stride(self) -> i32 {
        let (files, ranks) = self.offset();
        (files + 8 * ranks) as i32
    }

    /// One step, in files and ranks.
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, 1),
            Self::South => (0, -1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }
}
