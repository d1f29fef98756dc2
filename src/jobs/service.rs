use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Delivery, Engines,
    metrics::Counters,
    pool::Pool,
    serve::{ANSWERS_AT_ONCE, RecentEvents},
    workers::Workers,
};
use crate::{
    bot::Bot,
    model::{GameId, ServerId},
    store::{self, StoreError},
};

/// How many calls to the platform the outbox has under way at once.
const DELIVERIES_AT_ONCE: usize = 16;
/// Far fewer, so that under the platform's rate limit notices get ahead of tidying up.
const REMOVALS_AT_ONCE: usize = 2;
/// How many requests may be in the store at once. More would only wait for the same flush.
const REQUESTS_AT_ONCE: usize = 24;
/// Jobs queue apart from them, so that no backlog of jobs stands before a person.
const JOBS_AT_ONCE: usize = 8;
/// What is not done by then stays in the store for the next start.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// The running bot. A clone is another handle to the same one.
#[derive(Clone)]
pub struct Service(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub bot: Arc<Bot>,
    pub delivery: Arc<dyn Delivery>,
    pub pool: Pool,
    pub posting: Workers,
    pub sweeping: Workers,
    pub thinking: Workers,
    pub deliveries: Semaphore,
    pub removals: Semaphore,
    pub answers: Semaphore,
    pub requests: Semaphore,
    pub jobs: Semaphore,
    pub recent_events: Mutex<RecentEvents>,
    pub counters: Counters,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum JobError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Delivery(#[from] super::DeliveryError),
    #[error("a job was cut short by a panic or by the bot stopping")]
    CutShort,
}

impl Service {
    /// Takes up whatever the last run left unfinished. It needs a tokio runtime.
    pub fn start(bot: Bot, delivery: Arc<dyn Delivery>, engines: Engines) -> Self {
        // This comes before any request, so that none sees the downtime as time played.
        let is_noted = bot.heartbeat(true).inspect_err(log).is_ok();
        let unfinished = bot.unfinished().inspect_err(log).unwrap_or_default();
        let service = Self(Arc::new(Shared {
            bot: Arc::new(bot),
            delivery,
            pool: Pool::start(engines),
            posting: Workers::default(),
            sweeping: Workers::default(),
            thinking: Workers::default(),
            deliveries: Semaphore::new(DELIVERIES_AT_ONCE),
            removals: Semaphore::new(REMOVALS_AT_ONCE),
            answers: Semaphore::new(ANSWERS_AT_ONCE),
            requests: Semaphore::new(REQUESTS_AT_ONCE),
            jobs: Semaphore::new(JOBS_AT_ONCE),
            recent_events: Mutex::default(),
            counters: Counters::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        service.wake(unfinished);
        service.0.tasks.spawn(service.clone().keep_time(is_noted));
        service.0.tasks.spawn(service.clone().run_scheduled_jobs());
        service.0.tasks.spawn(service.clone().keep_compact());
        service.0.tasks.spawn(service.clone().answer_backup_requests());
        service
    }

    #[cfg(test)]
    pub fn bot(&self) -> &Arc<Bot> {
        &self.0.bot
    }

    /// Returns once the AI has moved and the outbox is empty.
    pub async fn settle(&self) {
        let all = [&self.0.thinking, &self.0.posting, &self.0.sweeping];
        while let Some(workers) = all.iter().find(|workers| workers.busy() > 0) {
            workers.idle().await;
        }
    }

    /// Finishes the work in hand.
    pub async fn stop(&self) {
        self.0.stopping.cancel();
        self.0.pool.stop();
        self.0.tasks.close();
        if timeout(TIME_TO_STOP, self.0.tasks.wait()).await.is_err() {
            tracing::warn!("some deliveries are left for the next start");
        }
    }

    pub async fn joined(&self, server: ServerId) {
        self.try_to(move |bot| bot.note_membership(server, true)).await;
    }

    /// The server's data is deleted in 30 days, unless the bot joins it again.
    pub async fn left(&self, server: ServerId) {
        self.try_to(move |bot| bot.note_membership(server, false)).await;
    }

    /// Any other server that the store knows has been left.
    pub async fn servers_are(&self, joined: impl IntoIterator<Item = ServerId>) {
        let joined: HashSet<_> = joined.into_iter().collect();
        self.try_to(move |bot| bot.note_servers(&joined)).await;
    }

    /// Has the outbox and the AI look at these games.
    pub(super) fn wake(&self, mut games: Vec<GameId>) {
        games.sort_unstable();
        games.dedup();
        for game in games {
            self.wake_outbox(game);
            self.wake_ai(game);
        }
    }

    /// Calls the bot on a thread that may block.
    pub(super) async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> Result<T, JobError> {
        self.call_in_turn(&self.0.jobs, work).await
    }

    pub(super) async fn call_in_turn<T: Send + 'static>(
        &self,
        turns: &Semaphore,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> Result<T, JobError> {
        let _turn = turns.acquire().await;
        let bot = self.0.bot.clone();
        Ok(tokio::task::spawn_blocking(move || work(&bot))
            .await
            .map_err(|_| JobError::CutShort)??)
    }

    /// Calls the bot where all that can be done about a failure is to log it.
    pub(super) async fn try_to<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> T {
        self.call(work).await.inspect_err(log).unwrap_or_default()
    }

    /// Waits, and says whether the bot is still running.
    pub(super) async fn pause(&self, time: Duration) -> bool {
        timeout(time, self.0.stopping.cancelled()).await.is_err()
    }
}

fn log(error: &impl std::fmt::Display) {
    tracing::error!(%error, "a job failed");
}
