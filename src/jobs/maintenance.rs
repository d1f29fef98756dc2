//! The long jobs that copy the whole store while play goes on: backups and compaction.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use super::{
    executor::{Executor, JobError, TICK, Tasks},
    requests::RequestServer,
};
use crate::{
    chat::Bot,
    store::{self, StoreError, Throttle, backup::Rotation},
};

const RETRY: Duration = Duration::from_mins(10);
const SIZE_CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// With more requests than this in flight, the machine may be short of time.
const BUSY: usize = 8;
/// While the bot is busy, a job pauses this long at each step.
const LONGEST_YIELD: Duration = Duration::from_millis(12);

#[derive(Clone)]
pub struct Maintenance {
    pub executor: Executor,
    pub tasks: Tasks,
    /// These jobs slow down while the servers have many requests.
    pub servers: Vec<Arc<RequestServer>>,
}

impl Maintenance {
    /// Writes a backup into the data folder this often, and keeps the last few.
    pub async fn rotate_backups(self, every: Duration, keep: usize) {
        let bot = self.executor.bot();
        let backups = Arc::new(Rotation::new(bot.store().folder(), every, keep));
        // No backup is due while the time of day is in this range. It can leave it at either end, since
        // the clock may be set back.
        let mut quiet = bot.now()..bot.now();
        while self.tasks.sleep(TICK).await {
            let asked_at = bot.now();
            if quiet.contains(&asked_at) {
                continue;
            }
            let backups = backups.clone();
            let next_due = self.run_throttled(move |bot, throttle| {
                let now = bot.now();
                if backups.next_due(now)? <= now {
                    let file = backups.add(bot.store(), now, throttle)?;
                    tracing::info!(file = %file.display(), "wrote a backup");
                }
                backups.next_due(now)
            });
            quiet = asked_at..next_due.await.unwrap_or_else(|| bot.now() + RETRY);
        }
    }

    /// Makes the backups that `dama backup` asks a running bot for.
    pub async fn answer_backup_requests(self) {
        while self.tasks.sleep(TICK).await {
            let answered = self
                .run_throttled(|bot, throttle| bot.store().answer_requests(bot.now(), throttle));
            if answered.await.is_none() {
                self.tasks.sleep(SIZE_CHECK_INTERVAL).await;
            }
        }
    }

    pub async fn verify_after_crash(self) {
        self.run_throttled(|bot, throttle| bot.store().verify_after_crash(throttle)).await;
    }

    /// The first check comes at once, so a store that was left bloated is compacted on start.
    pub async fn compact_when_bloated(self) {
        loop {
            let compacted = self.run_throttled(|bot, throttle| {
                let store = bot.store();
                if store.wants_compacting() {
                    let (began, bytes_before) = (Instant::now(), store.size());
                    store.compact(throttle)?;
                    let (took, bytes) = (began.elapsed(), store.size());
                    tracing::info!(bytes_before, bytes, ?took, "compacted the store");
                }
                Ok(())
            });
            if !self.tasks.sleep(compacted.await.map_or(RETRY, |()| SIZE_CHECK_INTERVAL)).await {
                return;
            }
        }
    }

    /// Runs a job throttled, until it is done or the bot stops. None if it was not done.
    async fn run_throttled<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Bot, Throttle) -> store::Result<T> + Send + 'static,
    ) -> Option<T> {
        let this = self.clone();
        let done = self
            .executor
            .call(move |bot| job(bot, &mut store::throttled(|| this.yield_to_requests())));
        let log = |error: &JobError| {
            if !matches!(error, JobError::Store(StoreError::Stopped)) {
                tracing::error!(%error, "a backup or a compaction failed, and will be tried again");
            }
        };
        done.await.inspect_err(log).ok()
    }

    /// Returns whether the bot is still running.
    fn yield_to_requests(&self) -> bool {
        let began = Instant::now();
        let in_flight = || self.servers.iter().map(|server| server.in_flight()).sum::<usize>();
        while in_flight() > BUSY && began.elapsed() < LONGEST_YIELD {
            thread::sleep(Duration::from_millis(1));
        }
        !self.tasks.is_stopping()
    }
}
