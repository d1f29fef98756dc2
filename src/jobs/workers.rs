//! At most one worker per game or tournament, which repeats a step until that has nothing more for it.

use std::{fmt::Debug, hash::Hash, sync::Arc, time::Duration};

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::{
    delivery::DeliveryError,
    executor::{JobError, Tasks},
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
    /// Those that have a worker, and whether each was woken again during its last step.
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

    /// A failed step is retried with exponential back-off.
    async fn run<F: Future<Output = Result<StepOutcome, JobError>>>(
        &self,
        id: Id,
        step: impl Fn() -> F,
    ) {
        let mut backoff = FIRST_BACKOFF;
        loop {
            let goes_on = match step().await {
                Ok(progress) => {
                    backoff = FIRST_BACKOFF;
                    progress == StepOutcome::Worked
                }
                Err(error @ JobError::Store(StoreError::Unreadable(_))) => {
                    tracing::error!(?id, %error, "gave up");
                    false
                }
                Err(_) if self.tasks.is_stopping() => false,
                Err(error) => {
                    let wait = retry_after(&error).map_or(backoff, |asked| asked.max(backoff));
                    tracing::warn!(?id, %error, ?wait, "will try again");
                    backoff = (backoff * 2).min(self.longest_backoff);
                    self.tasks.sleep(wait).await
                }
            };
            if !goes_on && self.try_retire(id) {
                return;
            }
        }
    }

    /// Fails if it was woken during the worker's last step.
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
