//! Each platform's uptime: its players' clock, which stands still while they cannot reach the bot.
//!
//! It advances with the monotonic clock, so setting the time of day moves no deadline. A heartbeat
//! stores its reading, and the next start goes on from there.

use std::time::Duration;

use super::{Result, Store, Txn, records::Uptime, schema::HEARTBEATS};
use crate::model::{Now, Platform, Timestamp};

impl Store {
    /// Stores a platform's uptime. If it `was_down`, the time since its last heartbeat counts
    /// against no one.
    pub fn heartbeat(&self, now: impl Into<Now>, platform: Platform, was_down: bool) -> Result<()> {
        let now = now.into();
        let Uptime(_, millis) = self.transact(now, |txn| {
            let uptime = if was_down { txn.last_heartbeat(platform) } else { txn.uptime(platform) };
            txn.put(&HEARTBEATS, &platform, &uptime).map(|()| uptime)
        })?;
        self.uptime_lags.write().insert(platform, now.monotonic.0 as i64 - millis as i64);
        Ok(())
    }
}

impl Txn<'_> {
    /// It stands at its last heartbeat for a platform that this process does not serve.
    pub fn uptime(&self, platform: Platform) -> Uptime {
        // Reading the lag from memory keeps a heartbeat from conflicting with every transaction.
        let lag = self.store.uptime_lags.read().get(&platform).copied();
        lag.map_or_else(
            || self.last_heartbeat(platform),
            |lag| Uptime(platform, self.now.monotonic.0.saturating_add_signed(-lag)),
        )
    }

    /// The uptime, but no more than `margin` past the last heartbeat. What lies beyond that may yet
    /// turn out to have been downtime.
    pub fn confirmed_uptime(&self, platform: Platform, margin: Duration) -> Uptime {
        self.uptime(platform).min(self.last_heartbeat(platform) + margin)
    }

    pub fn has_come(&self, moment: Uptime) -> bool {
        moment <= self.uptime(moment.platform())
    }

    /// The time of day at which `moment` comes, if its platform stays up.
    pub fn timestamp_of(&self, Uptime(platform, millis): Uptime) -> Timestamp {
        Timestamp(self.now().0.saturating_add(millis).saturating_sub(self.uptime(platform).1))
    }

    /// Without one, uptime begins at the time of day.
    fn last_heartbeat(&self, platform: Platform) -> Uptime {
        let stored = self.get_if_readable(&HEARTBEATS, &platform).ok().flatten();
        stored.unwrap_or(Uptime(platform, self.now().0))
    }
}
