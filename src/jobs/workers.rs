//! Runs at most one task for each game or tournament. The task repeats a step until there is nothing
//! left to do.

use std::{fmt::Debug, hash::Hash, sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::{
    delivery::DeliveryError,
    executor::{JobError, Tasks, catch_panic},
};
use crate::{model::GameId, store::StoreError};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);

/// What a worker's step found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepOutcome {
    /// It did something, and there may be more.
    Worked,
    Idle,
}

pub struct Workers<Id = GameId> {
    tasks: Tasks,
    /// The ids that have a worker, each with whether it was woken again during its current step.
    running: Mutex<FxHashMap<Id, bool>>,
    count: Gauge,
    all_idle: Notify,
    longest_backoff: Duration,
}

impl<Id: Copy + Eq + Hash + Debug + Send + Sync + 'static> Workers<Id> {
    /// `count` is kept at the number of running workers.
    pub fn new(tasks: Tasks, count: Gauge, longest_backoff: Duration) -> Arc<Self> {
        Arc::new(Self {
            tasks,
            running: Mutex::default(),
            count,
            all_idle: Notify::new(),
            longest_backoff,
        })
    }

    pub fn is_idle(&self) -> bool {
        self.running.lock().is_empty()
    }

    pub async fn idle(&self) {
        loop {
            let notified = self.all_idle.notified();
            if self.is_idle() {
                return;
            }
            notified.await;
        }
    }

    /// Spawns a worker, or has the one that is running look again before it ends.
    pub fn wake<F: Future<Output = Result<StepOutcome, JobError>> + Send>(
        self: &Arc<Self>,
        id: Id,
        step: impl Fn() -> F + Send + 'static,
    ) {
        if *self.running.lock().entry(id).and_modify(|again| *again = true).or_insert(false) {
            return;
        }
        self.count.inc();
        let workers = self.clone();
        self.tasks.spawn(async move { workers.run(id, step).await });
    }

    /// A step that fails or panics is retried with exponential back-off.
    async fn run<F: Future<Output = Result<StepOutcome, JobError>>>(
        &self,
        id: Id,
        step: impl Fn() -> F,
    ) {
        // What only a failure needs is boxed, since a backlog can have a worker for every game.
        let mut backoff = None;
        loop {
            let goes_on = match catch_panic(step()).await {
                Ok(progress) => {
                    backoff = None;
                    progress == StepOutcome::Worked
                }
                Err(error @ JobError::Store(StoreError::Unreadable(_))) => {
                    tracing::error!(?id, %error, "gave up");
                    false
                }
                Err(_) if self.tasks.is_stopping() => false,
                Err(error) => {
                    let backoff = backoff.get_or_insert_with(|| Box::new(self.backoff()));
                    let wait = backoff.next().max(retry_after(&error)).unwrap_or(FIRST_BACKOFF);
                    tracing::warn!(?id, %error, ?wait, "will try again");
                    Box::pin(self.tasks.sleep(wait)).await
                }
            };
            if !goes_on && self.try_retire(id) {
                return;
            }
        }
    }

    fn backoff(&self) -> ExponentialBackoff {
        ExponentialBuilder::new()
            .with_min_delay(FIRST_BACKOFF)
            .with_max_delay(self.longest_backoff)
            .without_max_times()
            .build()
    }

    /// Ends the worker, unless it was woken during its last step. Says whether it did.
    fn try_retire(&self, id: Id) -> bool {
        let mut running = self.running.lock();
        if running.insert(id, false) == Some(true) {
            return false;
        }
        running.remove(&id);
        self.count.dec();
        if running.is_empty() {
            self.all_idle.notify_waiters();
        }
        true
    }
}

fn retry_after(error: &JobError) -> Option<Duration> {
    match error {
        JobError::Delivery(DeliveryError::Transient { retry_after, .. }) => *retry_after,
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

    use super::*;

    #[tokio::test]
    async fn a_step_that_panics_is_tried_again_and_its_game_is_freed() {
        static STEPS: AtomicU32 = AtomicU32::new(0);
        let workers = Workers::new(Tasks::default(), Gauge::default(), FIRST_BACKOFF);
        workers.wake(GameId(1), || async {
            assert!(STEPS.fetch_add(1, SeqCst) > 0, "this is meant to fail");
            Ok(StepOutcome::Idle)
        });
        tokio::time::timeout(Duration::from_mins(1), workers.idle()).await.unwrap();
        assert_eq!(STEPS.load(SeqCst), 2);
    }
}
