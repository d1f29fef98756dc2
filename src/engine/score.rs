use std::ops;

/// How the side to move stands. A greater score is better for it, and `-score` is the other
/// side's view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    pub(super) const MATE: i32 = 30_000;

    /// The advantage in hundredths of a man. A proven win is worth more than any material.
    pub const fn centimen(self) -> i32 {
        self.0
    }

    /// How many moves the winner needs to end the game, if a forced end was found. It is negative
    /// when the side to move loses.
    pub const fn mate_in(self) -> Option<i32> {
        let plies = Self::MATE - self.0.abs();
        if plies < 1000 { Some((plies + 1) / 2 * self.0.signum()) } else { None }
    }
}

impl ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
