//! Each platform's uptime: its players' clock, which stands still while they cannot reach the bot.
//!
//! It advances with the monotonic clock, so setting the time of day moves no deadline. A heartbeat
//! stores its reading, and the next start goes on from there.
//!
//! A connection can die without a sign, so the latest uptime is provisional until the platform has
//! confirmed that it passed on all that players sent. An outage takes the provisional part back.

use std::time::Duration;

use super::{
    LEFT_SERVERS_STAY, Result, Store, Txn, damage,
    records::Uptime,
    schema::{ALARMS, HEARTBEATS},
};
use crate::model::{Now, Platform, Timestamp};

/// The uptime of a platform that this process serves. It is kept in memory, so that a heartbeat
/// does not conflict with every transaction that reads the time.
#[derive(Clone, Copy)]
pub(super) struct UptimeClock {
    /// How far the uptime is behind the monotonic clock, in milliseconds.
    offset: i64,
    /// None where nothing confirms uptime, so that all of it counts as confirmed.
    confirmed: Option<u64>,
    /// The reading at which it stands during an outage.
    stopped_at: Option<u64>,
}

impl UptimeClock {
    fn read_at(self, monotonic: Timestamp) -> u64 {
        monotonic.0.saturating_add_signed(-self.offset).min(self.stopped_at.unwrap_or(u64::MAX))
    }
}

impl Store {
    /// Stores a platform's uptime. If it `was_down`, the uptime runs again from where it was
    /// stopped, or else from the last heartbeat.
    pub fn heartbeat(&self, now: impl Into<Now>, platform: Platform, was_down: bool) -> Result<()> {
        let (now, before) = (now.into(), self.uptime_clock(platform));
        let is_stopped = before.is_some_and(|clock| clock.stopped_at.is_some());
        let Uptime(_, millis) = self.transact(now, |txn| {
            let goes_back = was_down && !is_stopped;
            let uptime =
                if goes_back { txn.last_heartbeat(platform) } else { txn.uptime(platform) };
            txn.put(&HEARTBEATS, &platform, &uptime).map(|()| uptime)
        })?;
        if was_down || before.is_none() {
            let offset = now.monotonic.0 as i64 - millis as i64;
            let confirmed = before.and_then(|clock| clock.confirmed).map(|_| millis);
            let clock = UptimeClock { offset, confirmed, stopped_at: None };
            self.uptime_clocks.write().insert(platform, clock);
        }
        Ok(())
    }

    /// Notes that the platform has passed on all that its players sent until this moment.
    pub fn confirm_uptime(&self, platform: Platform, monotonic: Timestamp) {
        if let Some(clock) = self.uptime_clocks.write().get_mut(&platform) {
            clock.confirmed = clock.confirmed.max(Some(clock.read_at(monotonic)));
        }
    }

    /// Sets a platform's uptime back to what is confirmed, and stops it there.
    pub fn stop_uptime(&self, platform: Platform) {
        if let Some(clock) = self.uptime_clocks.write().get_mut(&platform) {
            clock.stopped_at = clock.confirmed;
        }
    }

    fn uptime_clock(&self, platform: Platform) -> Option<UptimeClock> {
        self.uptime_clocks.read().get(&platform).copied()
    }
}

impl Txn<'_> {
    /// It stands at its last heartbeat for a platform that this process does not serve.
    pub fn uptime(&self, platform: Platform) -> Uptime {
        self.past_uptime(platform, Duration::ZERO)
    }

    /// What the uptime was a short time `ago`.
    pub fn past_uptime(&self, platform: Platform, ago: Duration) -> Uptime {
        self.store.uptime_clock(platform).map_or_else(
            || self.last_heartbeat(platform),
            |clock| Uptime(platform, clock.read_at(self.now.monotonic - ago)),
        )
    }

    /// Whether this process serves the platform, even if it is cut off just now.
    pub fn is_served(&self, platform: Platform) -> bool {
        self.store.uptime_clock(platform).is_some()
    }

    pub fn has_come(&self, moment: Uptime) -> bool {
        moment <= self.uptime(moment.platform())
    }

    /// Whether `moment` has come, and no outage that is noticed later can take that back.
    pub fn has_surely_come(&self, moment: Uptime) -> bool {
        let clock = self.store.uptime_clock(moment.platform());
        self.has_come(moment) && clock.and_then(|it| it.confirmed).is_none_or(|it| moment.1 <= it)
    }

    /// The time of day at which `moment` comes, if its platform stays up.
    pub fn timestamp_of(&self, Uptime(platform, millis): Uptime) -> Timestamp {
        Timestamp(self.now().0.saturating_add(millis).saturating_sub(self.uptime(platform).1))
    }

    /// The stored uptime. If none is stored, uptime begins at the time of day.
    pub fn last_heartbeat(&self, platform: Platform) -> Uptime {
        let stored = self.decode_at(&HEARTBEATS, &platform);
        let known = damage::or_else(stored, || self.uptime_from_deadlines(platform));
        known.ok().flatten().unwrap_or(Uptime(platform, self.now().0))
    }

    /// In place of an unreadable heartbeat: the earliest moment at which a pending wait began. It
    /// errs on the early side, so that no deadline comes sooner than it should.
    fn uptime_from_deadlines(&self, platform: Platform) -> Result<Option<Uptime>> {
        let alarms = self.first_keys(&ALARMS, &platform, usize::MAX)?;
        let games = self.readable_games(alarms.iter().map(|&(_, game)| game))?;
        let turns = games.iter().filter_map(|game| match game.terms.time_control.days_per_move() {
            Some(days) => Some(game.deadline? - Timestamp::DAY * days.into()),
            None => game.clocks?.running_since,
        });
        let servers = self.servers(platform)?;
        let departures =
            servers.iter().filter_map(|(_, it)| Some(it.purge_at? - LEFT_SERVERS_STAY));
        Ok(turns.chain(alarms.first().map(|&(at, _)| at)).min().or_else(|| departures.max()))
    }
}
