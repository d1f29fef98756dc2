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
}

impl ops::Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0, (Timestamp(self.1) + duration).0)
    }
}
