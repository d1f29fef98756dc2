use std::{ops, time::Duration};

use minicbor::{Decode, Encode};

use crate::model::{Platform, Timestamp};

/// A moment on the clock of one platform's players, in milliseconds. That clock stands still while
/// they cannot reach the bot, so an outage moves all their deadlines without touching a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct Uptime(#[n(0)] pub Platform, #[n(1)] pub u64);

impl Uptime {
    pub fn platform(self) -> Platform {
        self.0
    }

    /// The time from `earlier` until this moment; none if it was not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Timestamp(self.1).since(Timestamp(earlier.1))
    }
}

impl ops::Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0, (Timestamp(self.1) + duration).0)
    }
}

impl ops::Sub<Duration> for Uptime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0, (Timestamp(self.1) - duration).0)
    }
}
