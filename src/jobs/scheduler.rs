//! Does the jobs that are due and belong to no game.

use std::time::Duration;

use super::{Address, Service, service::JobError, timers::TICK};
use crate::{bot::Bot, store::records::ScheduledJob};

const RETRY: Duration = Duration::from_secs(10);

impl Service {
    pub(super) async fn run_scheduled_jobs(self) {
        while self.pause(TICK).await {
            for (due, job) in self.try_to(Bot::due_jobs).await {
                if self.0.stopping.is_cancelled() {
                    return;
                }
                let again = self.run_job(job).await.err().map(|error| {
                    tracing::warn!(%error, ?job, "will try a job again");
                    RETRY
                });
                self.try_to(move |bot| bot.settle_job(due, job, again)).await;
            }
        }
    }

    async fn run_job(&self, job: ScheduledJob) -> Result<(), JobError> {
        let delivery = &self.0.delivery;
        match job {
            ScheduledJob::Remove(posted) => {
                self.settled(delivery.remove(posted).await)?;
            }
            ScheduledJob::PurgeServer(server) => {
                while self.call(move |bot| bot.purge(server)).await? {}
            }
            ScheduledJob::PostPuzzle(server) => {
                if let Some((channel, message, nonce)) =
                    self.call(move |bot| bot.daily_post(server)).await?
                {
                    let posted = delivery.post(Address::Channel(channel), &message, &nonce).await;
                    if self.settled(posted)?.is_none() {
                        self.call(move |bot| bot.stop_daily_posts(server)).await?;
                    }
                }
            }
        }
        Ok(())
    }
}
