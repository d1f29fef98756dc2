//! How long requests have taken to reach the bot and to get their turn, which no clock may charge.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::{Platform, Timestamp, UserId};

const OFFSETS_KEPT: usize = 64;
/// If even the quickest request seems to take longer than this, the rest is a clock being wrong.
const LONGEST_TRAVEL_MILLIS: i64 = 2_000;

#[derive(Default)]
pub struct Latency {
    /// How far the monotonic clock was ahead of the stamp, for each platform's latest requests.
    offsets: Mutex<FxHashMap<Platform, VecDeque<i64>>>,
    pending: Arc<Mutex<FxHashMap<UserId, usize>>>,
}

/// A request that has arrived, and has yet to be handled. Dropping this says that it has been.
pub struct Pending(Arc<Mutex<FxHashMap<UserId, usize>>>, UserId);

impl Latency {
    /// The time since a platform stamped a request. Its clock and the machine's need not agree:
    /// as in NTP, the smallest recent offset tells how far they differ.
    pub fn lag(&self, platform: Platform, sent_at: Timestamp, monotonic: Timestamp) -> Duration {
        let offset = monotonic.0 as i64 - sent_at.0 as i64;
        let mut offsets = self.offsets.lock();
        let recent = offsets.entry(platform).or_default();
        recent.truncate(OFFSETS_KEPT - 1);
        recent.push_front(offset);
        let least = recent.iter().copied().min().unwrap_or(offset);
        Duration::from_millis((offset - least + least.clamp(0, LONGEST_TRAVEL_MILLIS)) as u64)
    }

    pub fn note_arrival(&self, user: UserId) -> Pending {
        *self.pending.lock().entry(user).or_default() += 1;
        Pending(self.pending.clone(), user)
    }

    pub fn has_pending(&self, user: UserId) -> bool {
        self.pending.lock().contains_key(&user)
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        let mut pending = self.0.lock();
        if let Some(count @ 2..) = pending.remove(&self.1) {
            pending.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_clock_gives_or_costs_two_seconds_at_most_and_a_slow_request_is_still_seen() {
        for (ahead, expected) in
            [(0, [100, 5_100]), (3_600_000, [2_000, 7_000]), (-3_600_000, [0, 5_000])]
        {
            let (latency, sent_at) = (Latency::default(), Timestamp(1_800_000_000_000));
            let lags = [100, 5_100].map(|travel| {
                let now = Timestamp(sent_at.0.saturating_add_signed(travel + ahead));
                latency.lag(Platform::Discord, sent_at, now).as_millis()
            });
            assert_eq!(lags, expected);
        }
    }
}
