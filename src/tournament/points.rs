//! Scores and tie-breaks, without rounding.

use std::{fmt, iter::Sum, ops};

/// Counted in hundredths, since a result is worth tenths and Sonneborn-Berger multiplies two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const ONE: Self = Self(100);

    pub const fn from_halves(halves: usize) -> Self {
        Self::HALF.times(halves)
    }

    pub const fn from_tenths(tenths: usize) -> Self {
        Self(10 * tenths as u64)
    }

    pub fn nearest(points: f64) -> Self {
        Self((points * 100.0).round() as u64)
    }

    pub const fn tenths(self) -> u32 {
        (self.0 / 10) as u32
    }

    pub const fn times(self, count: usize) -> Self {
        Self(self.0 * count as u64)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Exact for tenths.
impl ops::Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / 100)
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
        match (self.0 / 100, ["", "¼", "½", "¾"][(self.0 % 100 / 25) as usize]) {
            _ if !self.0.is_multiple_of(25) => f.pad(&self.to_f64().to_string()),
            (0, fraction) if !fraction.is_empty() => f.pad(fraction),
            (whole, fraction) => f.pad(&format!("{whole}{fraction}")),
        }
    }
}
