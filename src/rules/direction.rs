/// A way along a rank or file, as White sees the board.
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
