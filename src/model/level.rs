//! How well the engine plays: twenty strengths, six of which are the levels.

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

    /// Its place among the strengths.
    pub const fn strength(self) -> Strength {
        Strength([3, 6, 10, 14, 17, 20][self.0 as usize - 1])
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

/// How well the engine plays, in finer steps than a [`Level`]: from 1 to 20 for full strength.
///
/// ```
/// use dama::engine::{Level, Strength};
///
/// assert!(Strength::WEAKEST < Level::WEAKEST.strength());
/// assert_eq!(Strength::new(20), Some(Level::STRONGEST.strength()));
/// assert_eq!(Strength::new(10).and_then(Strength::level), Level::new(3));
/// assert_eq!(Strength::new(11).and_then(Strength::level), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Strength(u8);

impl Strength {
    /// Strength 1, two steps below level 1.
    pub const WEAKEST: Self = Self(1);
    /// Strength 20, which is level 6.
    pub const STRONGEST: Self = Self(20);

    /// The strength with this number, if it is from 1 to 20.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::WEAKEST.0 && number <= Self::STRONGEST.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// From 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every strength, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// So many steps up or down, as far as the scale goes.
    pub(crate) fn offset(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps).clamp(Self::WEAKEST.0, Self::STRONGEST.0))
    }

    /// The level that has exactly this strength, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::all().find(|level| level.strength() == self)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
