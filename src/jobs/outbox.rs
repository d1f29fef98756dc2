//! The sending side of the transactional outbox, for one platform. Each game's tasks run in order,
//! and each is retried until it has worked or failed for good.

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use super::{
    delivery::{Address, Delivery, Outcomes},
    executor::{Executor, JobError, Tasks},
    metrics::Metrics,
    workers::{Progress, Workers},
};
use crate::{bot::OutboxTask, model::GameId, store::records::VenueId};

/// How many calls to the platform are in flight at once.
const SEND_SLOTS: usize = 16;
/// Far fewer, so that under the platform's rate limit notices get ahead of removals.
const REMOVAL_SLOTS: usize = 2;

pub struct Outbox {
    executor: Executor,
    delivery: Arc<dyn Delivery>,
    outcomes: Outcomes,
    senders: Arc<Workers>,
    send_slots: Semaphore,
    /// Old boards have workers of their own, so that no notice waits behind a backlog of them.
    removers: Arc<Workers>,
    removal_slots: Semaphore,
}

impl Outbox {
    pub fn new(
        executor: Executor,
        tasks: &Tasks,
        delivery: Arc<dyn Delivery>,
        metrics: &Metrics,
    ) -> Arc<Self> {
        let platform = delivery.platform();
        let games = metrics.gauge(platform, "outbox_games", "Games that the outbox is working on");
        Arc::new(Self {
            executor,
            delivery,
            outcomes: Outcomes::new(metrics, platform),
            senders: Workers::new(tasks.clone(), games),
            send_slots: Semaphore::new(SEND_SLOTS),
            removers: Workers::new(tasks.clone(), Gauge::default()),
            removal_slots: Semaphore::new(REMOVAL_SLOTS),
        })
    }

    pub fn workers(&self) -> [&Workers; 2] {
        [&self.senders, &self.removers]
    }

    pub fn wake(self: &Arc<Self>, game: GameId) {
        let outbox = self.clone();
        self.senders.wake(game, move || {
            let outbox = outbox.clone();
            async move {
                let _slot = outbox.send_slots.acquire().await;
                // Boxed only now, so that a long backlog waits in little memory.
                Box::pin(outbox.send_next(game)).await
            }
        });
    }

    fn wake_remover(self: &Arc<Self>, game: GameId) {
        let outbox = self.clone();
        self.removers.wake(game, move || {
            let outbox = outbox.clone();
            async move {
                let _slot = outbox.removal_slots.acquire().await;
                Box::pin(outbox.remove_next(game)).await
            }
        });
    }

    /// Nothing is begun while the store cannot record it as done, or it would be repeated.
    async fn next_task(&self, game: GameId) -> Result<Option<(VenueId, OutboxTask)>, JobError> {
        let platform = self.delivery.platform();
        self.executor
            .call(move |bot| match bot.next_task(game, platform)? {
                Some(task) => bot.store().check_writable().map(|()| Some(task)),
                None => Ok(None),
            })
            .await
    }

    async fn remove_next(&self, game: GameId) -> Result<Progress, JobError> {
        let Some((venue, OutboxTask::Remove(posted))) = self.next_task(game).await? else {
            return Ok(Progress::Idle);
        };
        self.outcomes.record(self.delivery.remove(posted).await)?;
        self.executor.call(move |bot| bot.note_removed(venue, posted)).await?;
        Ok(Progress::Worked)
    }

    async fn send_next(self: &Arc<Self>, game: GameId) -> Result<Progress, JobError> {
        let Some((venue, task)) = self.next_task(game).await? else { return Ok(Progress::Idle) };
        let Self { executor, delivery, outcomes, .. } = &**self;
        match task {
            OutboxTask::OpenThread { on, name } => {
                let thread = outcomes.record(delivery.open_thread(on, &name).await)?;
                executor.call(move |bot| bot.note_thread(venue, thread)).await?;
            }
            OutboxTask::Tell { user, message, nonce, colour, notice } => {
                let told = outcomes
                    .record(delivery.post(Address::Person(user), &message, &nonce).await)?;
                executor.call(move |bot| bot.note_told(venue, notice, colour, told)).await?;
            }
            OutboxTask::Show { channel, message, nonce, rewrite, showing, notice } => {
                let mut posted = None;
                if let Some(old) = rewrite {
                    posted = outcomes.record(delivery.edit(old, &message).await)?.map(|()| old);
                }
                if posted.is_none() {
                    let to = Address::Channel(channel);
                    posted = outcomes.record(delivery.post(to, &message, &nonce).await)?;
                }
                executor
                    .call(move |bot| match posted {
                        Some(posted) => bot.note_shown(showing, posted, Some(notice)).map(drop),
                        None => bot.note_not_shown(venue, notice),
                    })
                    .await?;
            }
            OutboxTask::Rewrite(posted, message) => {
                outcomes.record(delivery.edit(posted, &message).await)?;
                executor.call(move |bot| bot.note_rewritten(venue)).await?;
            }
            OutboxTask::Remove(_) => {
                self.wake_remover(game);
                return Ok(Progress::Idle);
            }
        }
        Ok(Progress::Worked)
    }
}
