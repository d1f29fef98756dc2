//! Runs one platform's scheduled jobs, which belong to no game.

use std::{mem, sync::Arc, time::Duration};

use prometheus_client::metrics::counter::Counter;

use super::{
    delivery::{Address, Delivery, Outcomes},
    dispatcher::Dispatcher,
    executor::{Executor, JobError, TICK, Tasks},
    metrics::Metrics,
};
use crate::{model::Timestamp, store::records::ScheduledJob};

const RETRY: Duration = Duration::from_secs(10);

pub struct Scheduler {
    executor: Executor,
    tasks: Tasks,
    dispatcher: Dispatcher,
    delivery: Arc<dyn Delivery>,
    outcomes: Outcomes,
    ticks: Counter,
}

impl Scheduler {
    pub fn new(
        executor: Executor,
        tasks: Tasks,
        dispatcher: Dispatcher,
        delivery: Arc<dyn Delivery>,
        metrics: &Metrics,
    ) -> Self {
        let platform = delivery.platform();
        let ticks =
            metrics.counter(platform, "scheduler_ticks", "Completed rounds of the scheduler");
        Self {
            executor,
            tasks,
            dispatcher,
            delivery,
            outcomes: Outcomes::new(metrics, platform),
            ticks,
        }
    }

    pub async fn run(self) {
        let platform = self.delivery.platform();
        let mut last_tick = Timestamp(u64::MAX);
        while self.tasks.sleep(TICK).await {
            let now = self.executor.bot().now();
            // At the start too, since the clock may have been set while the bot was down.
            if mem::replace(&mut last_tick, now) > now {
                self.executor.call_or_log(move |bot| bot.bring_jobs_forward(platform)).await;
            }
            for (due, job) in self.executor.call_or_log(move |bot| bot.due_jobs(platform)).await {
                if self.tasks.is_stopping() {
                    return;
                }
                let retry = self.run_job(job).await.err().map(|error| {
                    tracing::warn!(%error, ?job, "will try a job again");
                    RETRY.min(self.delivery.longest_backoff())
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
            ScheduledJob::KeepThread(venue, view_version) => {
                self.dispatcher
                    .wake(executor.call(move |bot| bot.keep_thread(venue, view_version)).await?);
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
