//! Keeps the players' clock, and rings the games' alarms.

use std::time::Duration;

use super::Service;
use crate::bot::Bot;

/// The clock is passed in and may jump, so it is looked at and not slept on.
pub(super) const TICK: Duration = Duration::from_millis(250);
/// After a crash, up to this much of the last run counts as downtime.
const PULSE: Duration = Duration::from_secs(20);

impl Service {
    pub(super) async fn keep_time(self) {
        let mut last_pulse = self.0.bot.now();
        let mut was_up = self.0.delivery.is_connected();
        loop {
            let goes_on = self.pause(TICK).await;
            let (now, is_up) = (self.0.bot.now(), self.0.delivery.is_connected());
            if !goes_on || is_up != was_up || now.since(last_pulse) >= PULSE {
                self.try_to(move |bot| bot.pulse(!was_up)).await;
                (last_pulse, was_up) = (now, is_up);
            }
            if !goes_on {
                return;
            }
            if is_up {
                self.ring_alarms().await;
            }
            self.try_to(Bot::prune).await;
        }
    }

    async fn ring_alarms(&self) {
        while !self.0.stopping.is_cancelled() {
            let rung = self.try_to(Bot::ring_alarms).await;
            if rung.is_empty() {
                return;
            }
            self.wake(rung);
        }
    }
}
