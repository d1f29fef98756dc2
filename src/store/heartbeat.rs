//! The players' clock, which stands still while the bot is down.

use std::sync::atomic::Ordering::SeqCst;

use super::{
    Result, Store, Txn,
    records::{Heartbeat, Uptime},
    schema::HEARTBEAT,
};
use crate::model::Timestamp;

impl Store {
    /// Notes the time. If the bot `was_down`, the time since the last note counts against no one.
    pub fn heartbeat(&self, now: Timestamp, was_down: bool) -> Result<()> {
        self.transact(now, |txn| {
            let earlier = txn
                .get_if_readable(&HEARTBEAT, &())?
                .unwrap_or(Heartbeat { last: now, downtime_millis: 0 });
            let lost = if was_down { now.since(earlier.last).as_millis() as u64 } else { 0 };
            txn.put(
                &HEARTBEAT,
                &(),
                &Heartbeat { last: now, downtime_millis: earlier.downtime_millis + lost },
            )
        })?;
        self.load_downtime()
    }

    /// Transactions read a copy, so that a heartbeat conflicts with none of them.
    pub(super) fn load_downtime(&self) -> Result<()> {
        let heartbeat = Txn::new(self, Timestamp::default()).get_if_readable(&HEARTBEAT, &())?;
        self.downtime_millis
            .store(heartbeat.map_or(0, |heartbeat| heartbeat.downtime_millis), SeqCst);
        Ok(())
    }
}

impl Txn<'_> {
    /// Now, on the players' clock.
    pub fn uptime(&self) -> Uptime {
        Uptime(self.now().0.saturating_sub(self.store.downtime_millis.load(SeqCst)))
    }

    /// When the players' clock will show `moment`, if the bot stays up.
    pub fn timestamp_of(&self, moment: Uptime) -> Timestamp {
        Timestamp(moment.0.saturating_add(self.store.downtime_millis.load(SeqCst)))
    }
}
