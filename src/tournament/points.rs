//! Scores and tie-breaks, without rounding.

use std::{fmt, iter::Sum, ops};

/// Counted in quarters, since Sonneborn-Berger multiplies halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(2);
    pub const ONE: Self = Self(4);

    pub const fn from_halves(halves: usize) -> Self {
        Self(2 * halves as u32)
    }

    pub const fn halves(self) -> u32 {
        self.0 / 2
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 4.0
    }
}

impl ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Exact for whole and half points.
impl ops::Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / 4)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, ops::Add::add)
    }
}

/// As `3½`, which reads the same in every language.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, fraction) if !fraction.is_empty() => f.pad(fraction),
            (whole, fraction) => f.pad(&format!("{whole}{fraction}")),
        }
    }
}
