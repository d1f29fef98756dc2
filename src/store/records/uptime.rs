use std::{ops, time::Duration};

use minicbor::{Decode, Encode};

use crate::model::Timestamp;

/// A moment on the players' clock: a timestamp less all downtime before it. Deadlines are kept
/// in this, so that an outage moves them all without touching a single game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Uptime(#[n(0)] pub u64);

impl ops::Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self((Timestamp(self.0) + duration).0)
    }
}

#[derive(Debug, Encode, Decode)]
pub struct Heartbeat {
    #[n(0)]
    pub last: Timestamp,
    #[n(1)]
    pub downtime_millis: u64,
}
