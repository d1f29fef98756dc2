//! Runs one platform's scheduled jobs, which belong to no game.

use std::{sync::Arc, time::Duration};

use prometheus_client::metrics::counter::Counter;

use super::{
    delivery::{Address, Delivery, Outcomes},
    executor::{Executor, JobError, TICK, Tasks},
    metrics::Metrics,
};
use crate::store::records::ScheduledJob;

const RETRY: Duration = Duration::from_secs(10);

pub struct Scheduler {
    executor: Executor,
    tasks: Tasks,
    delivery: Arc<dyn Delivery>,
    outcomes: Outcomes,
    ticks: Counter,
}

impl Scheduler {
    pub fn new(
        executor: Executor,
        tasks: Tasks,
        delivery: Arc<dyn Delivery>,
        metrics: &Metrics,
    ) -> Self {
        let platform = delivery.platform();
        let ticks =
            metrics.counter(platform, "scheduler_ticks", "Completed rounds of the scheduler");
        Self { executor, tasks, delivery, outcomes: Outcomes::new(metrics, platform), ticks }
    }

    pub async fn run(self) {
        let platform = self.delivery.platform();
        while self.tasks.sleep(TICK).await {
            for (due, job) in self.executor.call_or_log(move |bot| bot.due_jobs(platform)).await {
                if self.tasks.is_stopping() {
                    return;
                }
                let retry = self.run_job(job).await.err().map(|error| {
                    tracing::warn!(%error, ?job, "will try a job again");
                    RETRY
                });
                self.executor.call_or_log(move |bot| bot.settle_job(due, job, retry)).await;
            }
            self.ticks.inc();
        }
    }

    async fn run_job(&self, job: ScheduledJob) -> Result<(), JobError> {
        let Self { executor, delivery, outcomes, .. } = self;
        match job {
            ScheduledJob::Remove(posted) => {
                outcomes.record(delivery.remove(posted).await)?;
            }
            ScheduledJob::PurgeServer(server) => {
                while executor.call(move |bot| bot.purge(server)).await? {}
            }
            ScheduledJob::PostPuzzle(server) => {
                if let Some((channel, message, nonce)) =
                    executor.call(move |bot| bot.daily_post(server)).await?
                {
                    let posted = delivery.post(Address::Channel(channel), &message, &nonce).await;
                    if outcomes.record(posted)?.is_none() {
                        executor.call(move |bot| bot.stop_daily_posts(server)).await?;
                    }
                }
            }
        }
        Ok(())
    }
}
