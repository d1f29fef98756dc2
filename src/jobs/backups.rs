//! The long jobs that copy the whole store while play goes on: backups, and compaction.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use super::{Service, serve::ANSWERS_AT_ONCE, service::JobError, timers::TICK};
use crate::{
    bot::Bot,
    store::{self, StoreError, Throttle, backup::Rotation},
};

const RETRY: Duration = Duration::from_mins(10);
const BETWEEN_SIZE_CHECKS: Duration = Duration::from_secs(5);
/// With more answers than this under way, the machine may be short of time.
const CROWD: usize = 8;
/// A copy waits for a crowd this long at each step. It must still outrun the changes.
const LONGEST_GIVING_WAY: Duration = Duration::from_millis(12);

impl Service {
    /// Writes a backup into the data folder this often, and keeps the last few. 0 hours is never.
    pub fn keep_backups(&self, every_hours: u32, keep: usize) {
        if every_hours > 0 {
            let every = Duration::from_hours(every_hours.into());
            let backups = Rotation::new(self.0.bot.store().folder(), every, keep);
            self.0.tasks.spawn(self.clone().back_up_when_due(Arc::new(backups)));
        }
    }

    async fn back_up_when_due(self, backups: Arc<Rotation>) {
        let mut due = self.0.bot.now();
        while self.pause(TICK).await {
            if self.0.bot.now() < due {
                continue;
            }
            let backups = backups.clone();
            let next_due = self.copy(move |bot, throttle| {
                let now = bot.now();
                if backups.next_due(now)? <= now {
                    let file = backups.add(bot.store(), now, throttle)?;
                    tracing::info!(file = %file.display(), "wrote a backup");
                }
                backups.next_due(now)
            });
            due = next_due.await.unwrap_or_else(|| self.0.bot.now() + RETRY);
        }
    }

    pub(super) async fn answer_backup_requests(self) {
        while self.pause(TICK).await {
            let answered =
                self.copy(|bot, throttle| bot.store().answer_requests(bot.now(), throttle));
            if answered.await.is_none() {
                self.pause(BETWEEN_SIZE_CHECKS).await;
            }
        }
    }

    /// The first look comes at once, so a store that was left bloated is compacted on start.
    pub(super) async fn keep_compact(self) {
        loop {
            let compacted = self.copy(|bot, throttle| {
                let store = bot.store();
                if store.wants_compacting() {
                    let (began, bytes_before) = (Instant::now(), store.size());
                    store.compact(throttle)?;
                    let (took, bytes) = (began.elapsed(), store.size());
                    tracing::info!(bytes_before, bytes, ?took, "compacted the store");
                }
                Ok(())
            });
            if !self.pause(compacted.await.map_or(RETRY, |()| BETWEEN_SIZE_CHECKS)).await {
                return;
            }
        }
    }

    /// Runs a job at a gentle throttle, until it is done or the bot stops. None if it was not done.
    async fn copy<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Bot, Throttle) -> store::Result<T> + Send + 'static,
    ) -> Option<T> {
        let service = self.clone();
        let done = self.call(move |bot| job(bot, &mut store::throttled(|| service.give_way())));
        let failed = |error: &JobError| {
            if !matches!(error, JobError::Store(StoreError::Stopped)) {
                tracing::error!(%error, "a backup or a compaction failed, and will be tried again");
            }
        };
        done.await.inspect_err(failed).ok()
    }

    /// Lets a crowd of requests go first, and says whether the bot is still running.
    fn give_way(&self) -> bool {
        let began = Instant::now();
        while ANSWERS_AT_ONCE - self.0.answers.available_permits() > CROWD
            && began.elapsed() < LONGEST_GIVING_WAY
        {
            thread::sleep(Duration::from_millis(1));
        }
        !self.0.stopping.is_cancelled()
    }
}
