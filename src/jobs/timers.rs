//! Tracks each platform's downtime, which counts against no player, and fires the games' alarms.

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use prometheus_client::metrics::{counter::Counter, gauge::Gauge};

use super::{
    delivery::Delivery,
    dispatcher::Dispatcher,
    executor::{Executor, TICK, Tasks, log_failure},
    metrics::Metrics,
};
use crate::{
    bot::Bot,
    model::{GameId, Timestamp},
};

/// After a crash, up to this much of the last run counts as downtime.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(20);
/// A longer gap between two ticks means that the machine was asleep.
const LONGEST_TICK: Duration = Duration::from_mins(1);
/// The same two while a clock runs, and seconds matter.
const LIVE_HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_LIVE_TICK: Duration = Duration::from_secs(3);
/// A flood of alarms is fired over several ticks, so that the heartbeat goes on meanwhile.
const ALARM_TIME_PER_TICK: Duration = Duration::from_millis(500);

pub struct Timers {
    executor: Executor,
    tasks: Tasks,
    dispatcher: Dispatcher,
    platforms: Vec<Availability>,
    last_tick: Timestamp,
    could_save: bool,
    ticks: Counter,
}

/// Whether one platform's players have been able to move.
struct Availability {
    delivery: Arc<dyn Delivery>,
    /// Whether it has been up ever since `last_heartbeat`.
    was_up: bool,
    /// The live games as of the last tick that found it down. One that began since lost no time.
    interrupted: Vec<GameId>,
    last_heartbeat: Timestamp,
    connected: Gauge,
}

/// What one tick found out about the process as a whole.
#[derive(Clone, Copy)]
struct Tick {
    now: Timestamp,
    can_save: bool,
    /// Since the last one, unless a test moves the clock.
    gap: Duration,
    is_last: bool,
}

impl Timers {
    /// Records the downtime since the last run. Call it before any request is served, so that none
    /// sees that downtime as time played.
    pub fn new(
        executor: Executor,
        tasks: Tasks,
        dispatcher: Dispatcher,
        deliveries: &[Arc<dyn Delivery>],
        metrics: &Metrics,
    ) -> Self {
        let bot = executor.bot();
        let platforms = deliveries.iter().map(|delivery| Availability::new(bot, delivery, metrics));
        Self {
            platforms: platforms.collect(),
            last_tick: bot.read_clock().monotonic,
            could_save: true,
            ticks: metrics.unlabelled("timer_ticks", "Completed rounds of the timers"),
            executor,
            tasks,
            dispatcher,
        }
    }

    pub async fn run(mut self) {
        loop {
            let is_last = !self.tasks.sleep(TICK).await;
            let tick = self.begin_tick(is_last).await;
            let mut has_written = false;
            for platform in &mut self.platforms {
                has_written |= platform.update(&self.executor, &self.dispatcher, tick).await;
            }
            if has_written {
                self.executor.call_or_log(|bot| bot.store().checkpoint()).await;
            }
            if is_last {
                return;
            }
            for platform in self.platforms.iter().filter(|platform| platform.was_up) {
                self.fire_alarms(platform).await;
            }
            if tick.can_save {
                self.executor.call_or_log(Bot::prune).await;
            }
            self.ticks.inc();
        }
    }

    async fn begin_tick(&mut self, is_last: bool) -> Tick {
        let writable = self.executor.call(|bot| bot.store().check_writable()).await;
        match &writable {
            Err(error) if self.could_save => tracing::error!(%error, "moves cannot be saved"),
            Ok(()) if !self.could_save => tracing::info!("moves can be saved again"),
            _ => {}
        }
        let (bot, can_save) = (self.executor.bot(), writable.is_ok());
        let now = bot.read_clock().monotonic;
        let gap =
            if bot.clock_runs_by_itself() { now.since(self.last_tick) } else { Duration::ZERO };
        (self.last_tick, self.could_save) = (now, can_save);
        Tick { now, can_save, gap, is_last }
    }

    async fn fire_alarms(&self, availability: &Availability) {
        let (began, platform) = (Instant::now(), availability.delivery.platform());
        while began.elapsed() < ALARM_TIME_PER_TICK && !self.tasks.is_stopping() {
            let games = self.executor.call_or_log(move |bot| bot.fire_alarms(platform)).await;
            if games.is_empty() {
                return;
            }
            self.dispatcher.wake(games);
        }
    }
}

impl Availability {
    fn new(bot: &Bot, delivery: &Arc<dyn Delivery>, metrics: &Metrics) -> Self {
        let platform = delivery.platform();
        let is_recorded = bot.heartbeat(platform, true).inspect_err(log_failure).is_ok();
        let was_up = is_recorded && delivery.is_connected();
        let interrupted =
            bot.live_games(platform, usize::MAX).inspect_err(log_failure).unwrap_or_default();
        if was_up {
            // The service wakes every game with something in the outbox when it starts.
            drop(bot.hold_clocks(platform, &interrupted).inspect_err(log_failure));
        }
        Self {
            delivery: delivery.clone(),
            was_up,
            interrupted,
            last_heartbeat: bot.read_clock().monotonic,
            connected: metrics.gauge(platform, "connected", "1 while players can reach the bot"),
        }
    }

    /// Writes a heartbeat if one is due or the platform went up or down, and returns whether it did.
    async fn update(&mut self, executor: &Executor, dispatcher: &Dispatcher, tick: Tick) -> bool {
        let Tick { now, can_save, gap, is_last } = tick;
        let (platform, is_connected) = (self.delivery.platform(), self.delivery.is_connected());
        let live_games = |limit| executor.call_or_log(move |bot| bot.live_games(platform, limit));
        let (interval, longest_tick) = if live_games(1).await.is_empty() {
            (HEARTBEAT_INTERVAL, LONGEST_TICK)
        } else {
            (LIVE_HEARTBEAT_INTERVAL, LONGEST_LIVE_TICK)
        };
        self.connected.set(is_connected.into());
        // A player whose move cannot be saved is not losing time either.
        let is_running = can_save && gap <= longest_tick;
        self.was_up &= is_running;
        if !(is_running && is_connected) {
            self.interrupted = live_games(usize::MAX).await;
        }
        let is_due = is_last || now.since(self.last_heartbeat) >= interval;
        if !can_save || (is_connected == self.was_up && !is_due) {
            return false;
        }
        let was_down = !self.was_up;
        let is_recorded =
            executor.call_or_log(move |bot| bot.heartbeat(platform, was_down).map(|()| true)).await;
        (self.last_heartbeat, self.was_up) = (now, is_connected && is_recorded);
        if was_down && self.was_up {
            let games = mem::take(&mut self.interrupted);
            dispatcher
                .wake(executor.call_or_log(move |bot| bot.hold_clocks(platform, &games)).await);
        }
        true
    }
}
