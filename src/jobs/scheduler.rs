//! Runs one platform's scheduled jobs, which belong to no game.

use std::{
    collections::{HashMap, hash_map::Entry},
    mem,
    pin::pin,
    sync::Arc,
    time::Duration,
};

use prometheus_client::metrics::counter::Counter;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::JoinHandle,
    time::timeout,
};

use super::{
    delivery::Address,
    dispatcher::PlatformContext,
    executor::{JobError, TICK, catch_panic},
    metrics::Metrics,
    quiz_nights,
};
use crate::{
    chat::Bot,
    model::Timestamp,
    store::{
        self,
        records::{JobKey, ScheduledJob},
    },
};

const RETRY: Duration = Duration::from_secs(10);
const JOBS_PER_TICK: usize = 100;
/// A job needs a slot to begin, and gives it up when it ends or after [`LONGEST_HOLD`]. That paces a
/// rush of jobs, such as the daily puzzles at midnight, and yet none waits long for one that hangs.
const SLOTS: usize = 6;
const LONGEST_HOLD: Duration = Duration::from_millis(250);

pub struct Scheduler {
    cx: PlatformContext,
    ticks: Counter,
}

impl Scheduler {
    pub fn new(cx: PlatformContext, metrics: &Metrics) -> Self {
        let platform = cx.delivery.platform();
        let ticks = metrics.counter(
            platform,
            "scheduler_ticks",
            "Rounds of the scheduler that left no job running",
        );
        Self { cx, ticks }
    }

    /// Each job is a task of its own, so one whose channel hangs holds up no other.
    pub async fn run(self) {
        let (this, slots) = (Arc::new(self), Arc::new(Semaphore::new(SLOTS)));
        let PlatformContext { executor, tasks, delivery, .. } = &this.cx;
        let (platform, mut last_tick) = (delivery.platform(), Timestamp(u64::MAX));
        let mut running = HashMap::<JobKey, JoinHandle<()>>::new();
        while tasks.sleep(TICK).await {
            let now = executor.bot().now();
            // At the start too, since the clock may have been set while the bot was down.
            if mem::replace(&mut last_tick, now) > now {
                executor.call_or_log(move |bot| bot.bring_jobs_forward(platform)).await;
            }
            // This comes before reading the list, which may still hold a job that ends meanwhile.
            running.retain(|_, task| !task.is_finished());
            let limit = running.len() + JOBS_PER_TICK;
            for (due, job) in executor.call_or_log(move |bot| bot.due_jobs(platform, limit)).await {
                if let Entry::Vacant(entry) = running.entry(job.key())
                    && !tasks.is_stopping()
                    && let Ok(slot) = slots.clone().acquire_owned().await
                {
                    entry.insert(tasks.spawn(this.clone().run_and_settle(due, job, slot)));
                }
            }
            if running.is_empty() {
                this.ticks.inc();
            }
        }
    }

    async fn run_and_settle(
        self: Arc<Self>,
        due: Timestamp,
        job: ScheduledJob,
        slot: OwnedSemaphorePermit,
    ) {
        let mut work = pin!(catch_panic(self.run_job(job)));
        let in_time = timeout(LONGEST_HOLD, &mut work).await;
        drop(slot);
        let result = match in_time {
            Ok(result) => result,
            Err(_) => work.await,
        };
        let retry = result.err().map(|error| {
            tracing::warn!(%error, ?job, "will try a job again");
            RETRY.min(self.cx.delivery.longest_backoff())
        });
        self.cx.executor.call_or_log(move |bot| bot.settle_job(due, job, retry)).await;
    }

    /// One transaction of a long job. After a shutdown, the next start takes the job up again.
    async fn step<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Bot) -> store::Result<T> + Send + 'static,
    ) -> Result<T, JobError> {
        if self.cx.tasks.is_stopping() {
            Err(JobError::Aborted)
        } else {
            self.cx.executor.call(work).await
        }
    }

    async fn run_job(&self, job: ScheduledJob) -> Result<(), JobError> {
        let PlatformContext { executor, delivery, outcomes, .. } = &self.cx;
        match job {
            ScheduledJob::Remove(posted) => {
                outcomes.record(delivery.remove(posted).await)?;
            }
            ScheduledJob::RunQuizNight(channel, number) => {
                quiz_nights::run(&self.cx, channel, number).await?;
            }
            ScheduledJob::PurgeServer(server) => {
                while self.step(move |bot| bot.purge(server)).await? {}
            }
            ScheduledJob::EraseHistory(_, player) => {
                while self.step(move |bot| bot.erase_history(player)).await? {}
            }
            ScheduledJob::VoidResults(server, player, mut before) => {
                while let Some(rest) =
                    self.step(move |bot| bot.void_results(server, player, before)).await?
                {
                    before = rest;
                }
            }
            ScheduledJob::KeepThread(venue, view_version) => {
                self.cx
                    .dispatcher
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
