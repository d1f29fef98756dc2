//! Admission control: how many requests are worked on at once, and which are turned away.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

/// How many requests may be between their admission and their answer's arrival. This bounds memory,
/// and is enough for 1,000 a second where a reply takes 0.4 s.
pub const MOST_IN_FLIGHT: usize = 400;
/// How many may wait for that. No more would get their turn in time.
const MOST_WAITING: usize = 1_000;
/// How many refusals may be on their way. Each costs a call, so answering all of a flood would leave
/// no time to read it.
pub const MOST_REFUSALS: usize = 50;
/// Discord takes a reply for three seconds, and a refusal in time is better than a late answer.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// In an overload, a request is turned away if it lags this much more than those before it did.
const MOST_EXTRA_LAG: Duration = Duration::from_millis(250);
/// An overload is over once every request has found room for this long.
const RECOVERY: Duration = Duration::from_secs(3);

pub struct Admission {
    permits: Semaphore,
    waiting: Semaphore,
    refusals: Semaphore,
    overload: Mutex<Overload>,
}

impl Admission {
    pub fn new() -> Self {
        let [permits, waiting, refusals] =
            [MOST_IN_FLIGHT, MOST_WAITING, MOST_REFUSALS].map(Semaphore::new);
        Self { permits, waiting, refusals, overload: Mutex::default() }
    }

    pub fn in_flight(&self) -> usize {
        MOST_IN_FLIGHT - self.permits.available_permits()
    }

    /// Waits for a request's turn. None means that it has waited too long, here or on its way, or would.
    pub async fn admit(&self, lag: Duration) -> Option<SemaphorePermit<'_>> {
        let is_full = [&self.permits, &self.refusals].iter().any(|it| it.available_permits() == 0);
        if self.overload.lock().extra_lag(lag, Instant::now(), is_full) > MOST_EXTRA_LAG {
            return None;
        }
        let _place = self.waiting.try_acquire().ok()?;
        timeout(LONGEST_WAIT, self.permits.acquire()).await.ok()?.ok()
    }

    /// A turn to tell someone that they were not admitted. It is never waited for.
    pub fn admit_refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
    }
}

/// While the cores are busy, requests also queue unread in the platform's connection. Only their
/// lag shows that queue, and only turning them away lets the bot catch up with it.
#[derive(Default)]
struct Overload {
    /// The lag of the first request that found no room.
    first_lag: Duration,
    /// When a request last found no room. None outside an overload.
    last_full: Option<Instant>,
}

impl Overload {
    /// How much the lag has grown since the overload began. A bot with time to spare serves even a
    /// late request, so this is zero outside an overload.
    fn extra_lag(&mut self, lag: Duration, now: Instant, is_full: bool) -> Duration {
        self.last_full.take_if(|last_full| now - *last_full > RECOVERY);
        if is_full && self.last_full.replace(now).is_none() {
            self.first_lag = lag;
        }
        self.last_full.map_or(Duration::ZERO, |_| lag.saturating_sub(self.first_lag))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_on_the_way_counts_from_the_first_lack_of_room_until_the_recovery() {
        let (mut overload, began) = (Overload::default(), Instant::now());
        // When it was sent and when it arrived, in milliseconds, and whether it found no room.
        for (sent, arrived, is_full, expected) in [
            (0, 5_000, false, 0),
            (6_000, 6_100, true, 0),
            (6_500, 6_550, true, 0),
            (6_600, 8_000, true, 1_300),
            (9_000, 10_600, false, 1_500),
            (9_100, 11_100, false, 0),
        ] {
            let [lag, arrived, expected] =
                [arrived - sent, arrived, expected].map(Duration::from_millis);
            assert_eq!(overload.extra_lag(lag, began + arrived, is_full), expected);
        }
    }

    #[tokio::test]
    async fn in_an_overload_a_late_request_is_turned_away_though_there_is_room() {
        let admission = Admission::new();
        admission.overload.lock().last_full = Some(Instant::now() + Duration::from_hours(1));
        assert!(admission.admit(MOST_EXTRA_LAG * 2).await.is_none());
        assert!(admission.admit(MOST_EXTRA_LAG).await.is_some());
    }
}
