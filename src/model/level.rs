use std::fmt;

/// How well the engine plays, from 1 for a beginner to 6 for full strength.
///
/// ```
/// use dama::engine::Level;
///
/// assert_eq!(Level::new(6), Some(Level::STRONGEST));
/// assert_eq!(Level::new(7), None);
/// assert_eq!(Level::all().map(Level::number).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 6.
    pub const STRONGEST: Self = Self(6);

    /// The level with this number, if it is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::WEAKEST.0 && number <= Self::STRONGEST.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// From 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
