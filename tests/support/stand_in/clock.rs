use std::{sync::Arc, time::Duration};

use dama::{
    cli::serve::Metrics,
    model::{Clock, SystemClock, Timestamp},
};
use parking_lot::Mutex;

use super::poll;

/// The machine's clock, which a test can put forward.
#[derive(Default)]
pub struct TestClock {
    stopped_at: Option<Timestamp>,
    ahead: Mutex<Duration>,
    /// Those of the bot that last started on this clock.
    metrics: Mutex<Metrics>,
}

impl TestClock {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    /// One that only the test moves, for limits of seconds, which a busy machine would overrun.
    pub fn stopped() -> Arc<Self> {
        Arc::new(Self { stopped_at: Some(SystemClock.now()), ..Self::default() })
    }

    pub fn advance(&self, time: Duration) {
        *self.ahead.lock() += time;
    }

    /// Advances, and waits until the timers and the scheduler have done all that this makes due.
    #[track_caller]
    pub fn pass(&self, time: Duration) {
        self.advance(time);
        // The round under way may have read the clock already, so the one after it is awaited.
        let counters = ["dama_timer_ticks_total", "dama_scheduler_ticks_total"];
        for (counter, enough) in counters.map(|counter| (counter, self.metric(counter) + 2)) {
            poll(counter, || (self.metric(counter) >= enough).then_some(()));
        }
        // The connection has then been confirmed, or given up.
        self.await_zero("dama_probing");
    }

    /// Waits until the bot has noted that all its messages have arrived.
    #[track_caller]
    pub fn await_empty_outbox(&self) {
        self.await_zero("dama_outbox_games");
    }

    /// Waits until the bot has stored what follows from its replies, such as when one is to go.
    #[track_caller]
    pub fn settle(&self) {
        self.await_zero("dama_open_requests");
        self.pass(Duration::ZERO);
    }

    #[track_caller]
    fn await_zero(&self, gauge: &str) {
        poll(gauge, || self.metrics(gauge).iter().all(|&it| it == 0).then_some(()));
    }

    /// New metrics, for a bot that is about to start on this clock.
    pub(super) fn watch(&self) -> Metrics {
        let metrics = Metrics::default();
        *self.metrics.lock() = metrics.clone();
        metrics
    }

    /// Waits until the timers have recorded that the bot is connected.
    #[track_caller]
    pub(super) fn await_connection(&self) {
        poll("the timers to see the connection", || {
            (self.metric("dama_connected") == 1).then_some(())
        });
        self.pass(Duration::ZERO);
    }

    /// The lowest value among the platforms, or 0 before the metric is registered.
    pub fn metric(&self, name: &str) -> u64 {
        self.metrics(name).into_iter().min().unwrap_or(0)
    }

    fn metrics(&self, name: &str) -> Vec<u64> {
        let page = self.metrics.lock().encode();
        let lines = page.lines().filter(|line| line.starts_with(name));
        lines.map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect()
    }
}

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        self.stopped_at.unwrap_or_else(|| SystemClock.now()) + *self.ahead.lock()
    }
}
