//! Limits how many requests and how much engine time one person can use.

use std::time::Duration;

use moka::sync::Cache;

use crate::model::{Now, Timestamp, UserId};

const BURST: Duration = Duration::from_secs(4);

/// A leaky bucket for each person, kept as the monotonic time at which it will be empty again.
pub struct RateLimit {
    /// How long one unit takes to drain. None is no limit.
    drain: Option<Duration>,
    /// How long a full bucket takes to drain.
    depth: Duration,
    empty_at: Cache<UserId, Timestamp>,
}

impl RateLimit {
    /// Its unit is one request.
    pub fn of_requests(per_second: u32) -> Self {
        Self::new(Duration::from_secs(1).checked_div(per_second), BURST)
    }

    /// Its unit is one second.
    pub fn of_seconds_per_hour(seconds: u32) -> Self {
        let hour = Duration::from_hours(1);
        Self::new(hour.checked_div(seconds), hour)
    }

    fn new(drain: Option<Duration>, depth: Duration) -> Self {
        // Work is charged after it is done, so a bucket can be filled past its depth.
        Self { drain, depth, empty_at: Cache::builder().time_to_live(depth * 2).build() }
    }

    /// If the limit is used up: when there is some again.
    pub fn exhausted_until(&self, user: UserId, now: Now) -> Option<Timestamp> {
        let until = self.empty_at.get(&user)? - self.depth;
        (until >= now.monotonic).then(|| now.wall + until.since(now.monotonic))
    }

    pub fn spend(&self, user: UserId, now: Now, units: f64) {
        let now = now.monotonic;
        let Some(drain) = self.drain else { return };
        self.empty_at.entry(user).and_upsert_with(|empty_at| {
            empty_at.map_or(now, |it| now.max(*it.value())) + drain.mul_f64(units)
        });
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
