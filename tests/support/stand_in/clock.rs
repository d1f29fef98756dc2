use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dama::model::{Clock, SystemClock, Timestamp};
use parking_lot::Mutex;

use super::poll;

/// The machine's clock, which a test can put forward.
#[derive(Default)]
pub struct TestClock {
    ahead: Mutex<Duration>,
    last_look: Mutex<Option<Instant>>,
}

impl TestClock {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    pub fn advance(&self, time: Duration) {
        *self.ahead.lock() += time;
    }

    /// Advances, and waits until the running bot's timers have been round since.
    #[track_caller]
    pub fn pass(&self, time: Duration) {
        /// Longer than the timers' tick, so that a whole round lies within it.
        const ROUND: Duration = Duration::from_millis(400);
        self.advance(time);
        let after = Some(Instant::now() + ROUND);
        poll("the bot to look at the clock", || (*self.last_look.lock() > after).then_some(()));
    }
}

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        *self.last_look.lock() = Some(Instant::now());
        SystemClock.now() + *self.ahead.lock()
    }
}
