//! Admission control: how many requests are worked on at once, and which are turned away.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use crate::model::Timestamp;

/// How many requests may be between their admission and their answer's arrival. It bounds memory,
/// and is enough for 1,000 a second where a reply takes 0.4 s.
pub const MOST_IN_FLIGHT: usize = 400;
/// Discord takes a reply for three seconds, and a refusal in time is better than a late answer.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// How far the reading of requests may fall behind in an overload.
const LONGEST_DELAY: Duration = Duration::from_millis(250);
/// An overload is over once every request has found room for this long.
const RECOVERY: Duration = Duration::from_secs(3);

pub struct Admission {
    permits: Semaphore,
    overload: Mutex<Overload>,
}

impl Admission {
    pub fn new() -> Self {
        Self { permits: Semaphore::new(MOST_IN_FLIGHT), overload: Mutex::default() }
    }

    pub fn in_flight(&self) -> usize {
        MOST_IN_FLIGHT - self.permits.available_permits()
    }

    /// Waits for a request's turn. None means that it has waited too long, here or on its way.
    pub async fn admit(&self, sent_at: Option<Timestamp>) -> Option<SemaphorePermit<'_>> {
        let is_full = self.permits.available_permits() == 0;
        let delay = sent_at.map(|it| self.overload.lock().delay(it, Instant::now(), is_full));
        if delay.is_some_and(|delay| delay > LONGEST_DELAY) {
            return None;
        }
        timeout(LONGEST_WAIT, self.permits.acquire()).await.ok()?.ok()
    }
}

/// With the cores busy, requests also queue unread in the platform's connection. Only their stamps
/// show that, and only turning them away gives its reader the time to catch up.
#[derive(Default)]
struct Overload(Option<Onset>);

/// The first request that found no room.
struct Onset {
    sent_at: Timestamp,
    arrived: Instant,
    last_full: Instant,
}

impl Overload {
    /// How much longer a request was on its way than the overload's first. So the platform's clock
    /// and the machine's need not agree, and a bot with time to spare serves even a late request.
    fn delay(&mut self, sent_at: Timestamp, now: Instant, is_full: bool) -> Duration {
        self.0.take_if(|onset| now - onset.last_full > RECOVERY);
        if is_full {
            self.0.get_or_insert(Onset { sent_at, arrived: now, last_full: now }).last_full = now;
        }
        let Some(onset) = &self.0 else { return Duration::ZERO };
        (now - onset.arrived).saturating_sub(sent_at.since(onset.sent_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SENT: Timestamp = Timestamp(1_800_000_000_000);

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
            let [sent, arrived, expected] = [sent, arrived, expected].map(Duration::from_millis);
            assert_eq!(overload.delay(SENT + sent, began + arrived, is_full), expected);
        }
    }

    #[tokio::test]
    async fn in_an_overload_a_late_request_is_turned_away_though_there_is_room() {
        let admission = Admission::new();
        let (last_full, delay) = (Instant::now(), LONGEST_DELAY * 2);
        admission.overload.lock().0 = Some(Onset {
            sent_at: SENT,
            arrived: last_full.checked_sub(delay).unwrap(),
            last_full,
        });
        assert!(admission.admit(Some(SENT)).await.is_none());
        assert!(admission.admit(Some(SENT + delay * 100)).await.is_some());
    }
}
