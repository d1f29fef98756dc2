//! What one person may use of the bot.

use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::{Now, Timestamp, UserId};

const BURST: Duration = Duration::from_secs(4);

/// A leaky bucket for each person, kept as the monotonic time at which it will be empty again.
pub struct RateLimit {
    /// How long one unit takes to drain. None is no limit.
    drain: Option<Duration>,
    depth: Duration,
    empty_at: Mutex<FxHashMap<UserId, Timestamp>>,
}

impl RateLimit {
    /// Its unit is one request.
    pub fn of_requests(per_second: u32) -> Self {
        Self {
            drain: Duration::from_secs(1).checked_div(per_second),
            depth: BURST,
            empty_at: Mutex::default(),
        }
    }

    /// Its unit is one second.
    pub fn of_seconds_per_hour(seconds: u32) -> Self {
        let hour = Duration::from_hours(1);
        Self { drain: hour.checked_div(seconds), depth: hour, empty_at: Mutex::default() }
    }

    /// If the limit is used up: when there is some again.
    pub fn exhausted_until(&self, user: UserId, now: Now) -> Option<Timestamp> {
        let until = *self.empty_at.lock().get(&user)? - self.depth;
        (until >= now.monotonic).then(|| now.wall + until.since(now.monotonic))
    }

    pub fn spend(&self, user: UserId, now: Now, units: f64) {
        let now = now.monotonic;
        let Some(drain) = self.drain else { return };
        let mut buckets = self.empty_at.lock();
        // Sweeping just before the map would grow keeps it as small as the crowd.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, empty_at| *empty_at > now);
            let left = buckets.len();
            buckets.reserve(left);
        }
        let empty_at = buckets.entry(user).or_insert(now);
        *empty_at = (*empty_at).max(now) + drain.mul_f64(units);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Platform;

    #[test]
    fn a_burst_passes_and_then_the_rate_holds_for_that_person_alone() {
        let [alice, bob] = [1, 2].map(|number| UserId::new(Platform::Discord, number));
        let limit = RateLimit::of_requests(5);
        let passed = |user, now: Timestamp| {
            let now = now.into();
            let mut passed = 0;
            while limit.exhausted_until(user, now).is_none() {
                limit.spend(user, now, 1.0);
                passed += 1;
            }
            passed
        };
        assert_eq!(passed(alice, Timestamp(100_000)), 20);
        assert_eq!(passed(alice, Timestamp(101_000)), 5);
        assert_eq!(passed(bob, Timestamp(101_000)), 20);
    }
}
