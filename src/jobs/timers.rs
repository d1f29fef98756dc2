//! Tracks each platform's downtime, which counts against no player, and fires the games' alarms.
//!
//! An alarm fires only once its platform has confirmed that it was still connected when the alarm
//! came due. So no flag falls in front of a move that is stuck in a dead connection.

use std::{
    collections::VecDeque,
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use prometheus_client::metrics::{counter::Counter, gauge::Gauge};
use rustc_hash::FxHashSet;

use super::{
    delivery::Delivery,
    dispatcher::Dispatcher,
    executor::{Executor, TICK, Tasks, log_failure},
    live_players::{LiveGames, LivePlayers},
    metrics::Metrics,
};
use crate::{
    chat::Bot,
    model::{GameId, Timestamp},
};

/// How closely a platform is watched.
struct Pace {
    /// How often uptime is stored. After a crash, up to this much of the run counts as downtime.
    heartbeat: Duration,
    /// A longer gap between two ticks means that the machine was asleep, or the process stalled.
    longest_tick: Duration,
    /// A connection that has not been confirmed for this long is probed.
    probe_after: Duration,
}

const USUAL_PACE: Pace = Pace {
    heartbeat: Duration::from_secs(20),
    longest_tick: Duration::from_mins(1),
    probe_after: Duration::from_mins(1),
};
/// While a platform has a live game or a quiz night, seconds matter.
const LIVE_PACE: Pace = Pace {
    heartbeat: Duration::from_secs(1),
    longest_tick: Duration::from_secs(3),
    probe_after: Duration::from_secs(5),
};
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
    /// When the connection was made in which uptime is running. None while uptime stands still.
    connected_since: Option<Instant>,
    /// The ticks that the platform has yet to confirm, oldest first.
    unconfirmed: VecDeque<Tick>,
    /// When the connection is probed, unless it is confirmed before.
    probe_at: Timestamp,
    /// The live games as of the last tick that found it down. One that began since lost no time.
    interrupted: Vec<GameId>,
    last_heartbeat: Timestamp,
    connected: Gauge,
    probing: Gauge,
}

/// What one tick found out about the process as a whole.
#[derive(Clone, Copy)]
struct Tick {
    now: Timestamp,
    /// The same moment in the terms of a `Connection`.
    instant: Instant,
    can_save: bool,
    /// The time since the last tick. It is zero on a clock that a test moves.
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

    pub async fn run(mut self, live_players: LivePlayers) {
        let mut live_games = LiveGames::new(live_players);
        loop {
            let is_last = !self.tasks.sleep(TICK).await;
            let tick = self.begin_tick(is_last).await;
            let (mut has_written, mut all_live) = (false, FxHashSet::default());
            for availability in &mut self.platforms {
                let platform = availability.delivery.platform();
                let live = self
                    .executor
                    .call_or_log(move |bot| bot.live_games(platform, usize::MAX))
                    .await;
                has_written |=
                    availability.update(&self.executor, &self.dispatcher, tick, &live).await;
                all_live.extend(live);
            }
            if has_written {
                self.executor.call_or_log(|bot| bot.store().checkpoint()).await;
            }
            if is_last {
                return;
            }
            for availability in &self.platforms {
                if availability.connected_since.is_some() {
                    self.fire_alarms(availability).await;
                }
                availability.probe_if_needed(&self.executor, tick).await;
            }
            live_games.update(&self.executor, all_live).await;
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
        Tick { now, instant: Instant::now(), can_save, gap, is_last }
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
        let now = bot.read_clock().monotonic;
        bot.store().confirm_uptime(platform, now);
        let connected_since = delivery.connection().filter(|_| is_recorded).map(|it| it.since);
        let interrupted =
            bot.live_games(platform, usize::MAX).inspect_err(log_failure).unwrap_or_default();
        if connected_since.is_some() {
            // The runner wakes every game with something in the outbox when it starts.
            drop(bot.hold_clocks(platform, &interrupted).inspect_err(log_failure));
        } else {
            bot.store().stop_uptime(platform);
        }
        let gauge = |name, help| metrics.gauge(platform, name, help);
        Self {
            delivery: delivery.clone(),
            connected_since,
            unconfirmed: VecDeque::new(),
            probe_at: now,
            interrupted,
            last_heartbeat: now,
            connected: gauge("connected", "1 while players can reach the bot"),
            probing: gauge("probing", "1 while the bot waits for proof that its connection works"),
        }
    }

    /// Confirms, stops or restarts the platform's uptime. Returns whether it wrote a heartbeat.
    async fn update(
        &mut self,
        executor: &Executor,
        dispatcher: &Dispatcher,
        tick: Tick,
        live_games: &[GameId],
    ) -> bool {
        let platform = self.delivery.platform();
        let is_live = !live_games.is_empty()
            || executor.call_or_log(move |bot| bot.has_running_night(platform)).await;
        let pace = if is_live { LIVE_PACE } else { USUAL_PACE };
        let connection = self.delivery.connection();
        let (store, was_up) = (executor.bot().store(), self.connected_since.is_some());
        self.connected.set(connection.is_some().into());
        // A player whose move cannot be saved is not losing time either.
        let connection = connection.filter(|_| tick.can_save);
        let unbroken = connection
            .filter(|it| Some(it.since) == self.connected_since && tick.gap <= pace.longest_tick);
        if let Some(connection) = unbroken {
            self.unconfirmed.push_back(tick);
            while let Some(past) =
                self.unconfirmed.pop_front_if(|it| it.instant <= connection.confirmed)
            {
                store.confirm_uptime(platform, past.now);
                self.probe_at = past.now + pace.probe_after;
            }
            self.probe_at = self.probe_at.min(tick.now + pace.probe_after);
        } else if was_up || connection.is_none() {
            store.stop_uptime(platform);
            self.unconfirmed.clear();
            (self.connected_since, self.interrupted) = (None, live_games.to_vec());
        }
        let is_back = unbroken.is_none() && connection.is_some();
        let has_changed = is_back || was_up != connection.is_some();
        let is_due = tick.is_last || tick.now.since(self.last_heartbeat) >= pace.heartbeat;
        if !(tick.can_save && (has_changed || is_due)) {
            return false;
        }
        self.last_heartbeat = tick.now;
        let is_recorded =
            executor.call_or_log(move |bot| bot.heartbeat(platform, is_back).map(|()| true)).await;
        if is_back && is_recorded {
            self.connected_since = connection.map(|it| it.since);
            let games = mem::take(&mut self.interrupted);
            dispatcher
                .wake(executor.call_or_log(move |bot| bot.hold_clocks(platform, &games)).await);
        }
        true
    }

    /// Probes the connection if an alarm waits for that, or if it has long been unconfirmed.
    async fn probe_if_needed(&self, executor: &Executor, tick: Tick) {
        let platform = self.delivery.platform();
        let is_needed = self.connected_since.is_some()
            && (tick.now >= self.probe_at
                || executor.call_or_log(move |bot| bot.has_unconfirmed_alarm(platform)).await);
        if is_needed {
            self.delivery.probe();
        }
        self.probing.set(is_needed.into());
    }
}
