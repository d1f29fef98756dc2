//! Runs the bot's blocking calls off the async runtime, and tracks background tasks for shutdown.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::{sync::Semaphore, task::JoinHandle, time::timeout};
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

use super::delivery::DeliveryError;
use crate::{
    chat::Bot,
    store::{self, StoreError},
};

/// How often the periodic jobs run. The clock is passed in and may jump, so they poll it instead
/// of sleeping until a due time.
pub const TICK: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Delivery(#[from] DeliveryError),
    #[error("a job was cut short by a panic or by the bot stopping")]
    Aborted,
}

/// Calls the bot on blocking threads, a bounded number at a time. Clones share that bound.
#[derive(Clone)]
pub struct Executor {
    bot: Arc<Bot>,
    slots: Arc<Semaphore>,
}

impl Executor {
    pub fn new(bot: Arc<Bot>, slots: usize) -> Self {
        Self { bot, slots: Arc::new(Semaphore::new(slots)) }
    }

    /// For the calls that do not block.
    pub fn bot(&self) -> &Arc<Bot> {
        &self.bot
    }

    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> Result<T, JobError> {
        let _slot = self.slots.acquire().await;
        let bot = self.bot.clone();
        let done = tokio::task::spawn_blocking(move || work(&bot)).await;
        Ok(done.map_err(|_| JobError::Aborted)??)
    }

    /// For a call whose failure can only be logged.
    pub async fn call_or_log<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> T {
        self.call(work).await.inspect_err(log_failure).unwrap_or_default()
    }
}

/// Turns a job's panic into an error, so that whoever runs it can clean up and try again.
pub fn catch_panic<T>(
    job: impl Future<Output = Result<T, JobError>>,
) -> impl Future<Output = Result<T, JobError>> {
    AssertUnwindSafe(job).catch_unwind().map(|ended| ended.unwrap_or(Err(JobError::Aborted)))
}

pub fn log_failure(error: &impl std::fmt::Display) {
    tracing::error!(%error, "a job failed");
}

/// The tasks that a graceful shutdown waits for, and the signal that tells them of it.
#[derive(Clone, Default)]
pub struct Tasks {
    tracker: TaskTracker,
    stopping: CancellationToken,
}

impl Tasks {
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) -> JoinHandle<()> {
        self.tracker.spawn(task)
    }

    /// Makes the shutdown wait until the token is dropped, for work on someone else's task.
    pub fn token(&self) -> TaskTrackerToken {
        self.tracker.token()
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.is_cancelled()
    }

    /// Sleeps, unless the shutdown begins first. Returns whether the bot is still running.
    pub async fn sleep(&self, time: Duration) -> bool {
        timeout(time, self.stopping.cancelled()).await.is_err()
    }

    pub fn begin_shutdown(&self) {
        self.stopping.cancel();
        self.tracker.close();
    }

    /// Returns once the shutdown has begun and every task has ended.
    pub async fn ended(&self) {
        self.tracker.wait().await;
    }
}
