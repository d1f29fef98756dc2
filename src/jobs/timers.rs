//! Keeps the players' clock, and rings the games' alarms.

use std::time::{Duration, Instant};

use super::Service;
use crate::bot::Bot;

/// The clock is passed in and may jump, so it is looked at and not slept on.
pub(super) const TICK: Duration = Duration::from_millis(250);
/// After a crash, up to this much of the last run counts as downtime.
const PULSE: Duration = Duration::from_secs(20);
/// A longer gap between two ticks means that the machine was asleep.
const LONGEST_TICK: Duration = Duration::from_mins(1);
/// A flood of alarms is rung in spells, so that the clock is kept meanwhile.
const LONGEST_RINGING: Duration = Duration::from_secs(5);

impl Service {
    /// `was_up` says whether the downtime before this run has been noted.
    pub(super) async fn keep_time(self, was_up: bool) {
        let mut last_heartbeat = self.0.bot.now();
        let mut last_tick = last_heartbeat;
        let mut was_up = was_up && self.0.delivery.is_connected();
        let mut could_save = true;
        loop {
            let goes_on = self.pause(TICK).await;
            let can_save = self.can_save(could_save).await;
            // A player whose move cannot be saved is not losing time either.
            let (now, is_up) = (self.0.bot.now(), can_save && self.0.delivery.is_connected());
            let has_slept =
                self.0.bot.clock_runs_by_itself() && now.since(last_tick) > LONGEST_TICK;
            (last_tick, was_up) = (now, was_up && !has_slept);
            if can_save && (!goes_on || is_up != was_up || now.since(last_heartbeat) >= PULSE) {
                let is_noted = self.try_to(move |bot| bot.heartbeat(!was_up).map(|()| true)).await;
                (last_heartbeat, was_up) = (now, is_up && is_noted);
                self.try_to(|bot| bot.store().checkpoint()).await;
            }
            (was_up, could_save) = (was_up && can_save, can_save);
            if !goes_on {
                return;
            }
            if was_up {
                self.fire_alarms().await;
            }
            if can_save {
                self.try_to(Bot::prune).await;
            }
        }
    }

    /// Logs only when the answer changes.
    async fn can_save(&self, could_save: bool) -> bool {
        let checked = self.call(|bot| bot.store().check_writable()).await;
        match &checked {
            Err(error) if could_save => tracing::error!(%error, "moves cannot be saved"),
            Ok(()) if !could_save => tracing::info!("moves can be saved again"),
            _ => {}
        }
        checked.is_ok()
    }

    async fn fire_alarms(&self) {
        let began = Instant::now();
        while began.elapsed() < LONGEST_RINGING && !self.0.stopping.is_cancelled() {
            let rung = self.try_to(Bot::fire_alarms).await;
            if rung.is_empty() {
                return;
            }
            self.wake(rung);
        }
    }
}
