//! The sending side of the transactional outbox, for one platform. Each game's tasks run in order,
//! and each is retried until it has worked or failed for good.

use std::{ops::ControlFlow, sync::Arc};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use super::{
    delivery::{Address, Delivery, DeliveryCounters},
    executor::{Executor, JobError, Tasks},
    game_lanes::GameLanes,
    metrics::Metrics,
    pipeline::{Lane, Pipeline},
    queues::{Queue, QueuePermit, Queues},
    workers::{StepOutcome, Workers},
};
use crate::{
    chat::{Message, OutboxTask, Receipt},
    model::{GameId, Posted},
    store::records::VenueId,
};

/// How many calls to the platform are in flight at once, for each kind of sender.
pub(super) const SEND_SLOTS: usize = 64;
/// Removals of old boards get far fewer slots, so that notices go first under the platform's rate
/// limit.
const REMOVAL_SLOTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Sender,
    Remover,
}

pub struct Outbox {
    executor: Executor,
    pipeline: Pipeline,
    lanes: Arc<GameLanes>,
    delivery: Arc<dyn Delivery>,
    outcomes: DeliveryCounters,
    queues: Queues,
    senders: Arc<Workers>,
    send_slots: Semaphore,
    /// For live games, so that their boards wait behind no backlog of turn notices.
    live_slots: Semaphore,
    /// For games that have waited for their channel's turn. They hold that channel up, so they pass
    /// the backlog too.
    turn_slots: Semaphore,
    /// Old boards have workers of their own, so that no notice waits behind a backlog of them.
    removers: Arc<Workers>,
    removal_slots: Semaphore,
}

impl Outbox {
    pub fn new(
        executor: Executor,
        pipeline: Pipeline,
        lanes: Arc<GameLanes>,
        tasks: &Tasks,
        delivery: Arc<dyn Delivery>,
        metrics: &Metrics,
    ) -> Arc<Self> {
        let (platform, backoff) = (delivery.platform(), delivery.longest_backoff());
        let games = metrics.gauge(platform, "outbox_games", "Games that the outbox is working on");
        Arc::new(Self {
            executor,
            pipeline,
            lanes,
            delivery,
            outcomes: DeliveryCounters::new(metrics, platform),
            queues: Queues::default(),
            senders: Workers::new(tasks.clone(), games, backoff),
            send_slots: Semaphore::new(SEND_SLOTS),
            live_slots: Semaphore::new(SEND_SLOTS),
            turn_slots: Semaphore::new(SEND_SLOTS),
            removers: Workers::new(tasks.clone(), Gauge::default(), backoff),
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
            async move { outbox.work(game, Role::Sender).await }
        });
    }

    fn wake_remover(self: &Arc<Self>, game: GameId) {
        let outbox = self.clone();
        self.removers.wake(game, move || {
            let outbox = outbox.clone();
            async move { outbox.work(game, Role::Remover).await }
        });
    }

    /// Fails while the store takes no changes, since a task that cannot be recorded as done would be
    /// sent again and again.
    async fn next_task(&self, game: GameId) -> Result<Option<(VenueId, OutboxTask)>, JobError> {
        let platform = self.delivery.platform();
        self.executor
            .call(move |bot| match bot.next_task(game, platform)? {
                Some(task) => bot.store().check_writable().map(|()| Some(task)),
                None => Ok(None),
            })
            .await
    }

    /// Runs the game's next task. If another game is using that channel's queue, this waits without a
    /// slot, and then reads the task again, as it may have changed.
    async fn work(self: &Arc<Self>, game: GameId, role: Role) -> Result<StepOutcome, JobError> {
        let (lane, mut permit) = (self.lanes.of(game), None);
        loop {
            let slots = match role {
                Role::Remover => &self.removal_slots,
                Role::Sender if lane == Lane::Live => &self.live_slots,
                Role::Sender if permit.is_some() => &self.turn_slots,
                Role::Sender => &self.send_slots,
            };
            let slot = slots.acquire().await;
            // Boxed only now, so that a long backlog waits in little memory.
            match Box::pin(self.try_next(game, lane, role, permit)).await? {
                ControlFlow::Break(progress) => return Ok(progress),
                ControlFlow::Continue(queue) => {
                    drop(slot);
                    permit = Some(Box::pin(self.queues.enter(queue, lane)).await);
                }
            }
        }
    }

    /// Runs the next task if its queue is free or `held`. Otherwise it returns the queue to wait in.
    async fn try_next(
        self: &Arc<Self>,
        game: GameId,
        lane: Lane,
        role: Role,
        held: Option<QueuePermit>,
    ) -> Result<ControlFlow<StepOutcome, Queue>, JobError> {
        let Some((venue, task)) = self.next_task(game).await? else {
            return Ok(ControlFlow::Break(StepOutcome::Idle));
        };
        let is_removal = matches!(task, OutboxTask::Remove(_));
        if is_removal != (role == Role::Remover) {
            if is_removal {
                self.wake_remover(game);
            } else {
                self.wake(game);
            }
            return Ok(ControlFlow::Break(StepOutcome::Idle));
        }
        let queue = Queue::of(&task);
        let Some(_permit) =
            held.filter(|permit| permit.queue == queue).or_else(|| self.queues.try_enter(queue))
        else {
            return Ok(ControlFlow::Continue(queue));
        };
        let receipt = self.send(task).await?;
        let recorded = self.pipeline.transact(lane, move |_, txn| receipt.record(txn, venue));
        recorded.await.ok_or(JobError::Aborted)??;
        Ok(ControlFlow::Break(StepOutcome::Worked))
    }

    /// Makes the call to the platform. It fails only if another attempt may work.
    async fn send(&self, task: OutboxTask) -> Result<Receipt, JobError> {
        let Self { delivery, outcomes, .. } = self;
        Ok(match task {
            OutboxTask::OpenThread { on, name } => {
                Receipt::ThreadOpened(outcomes.record(delivery.open_thread(on, &name).await)?)
            }
            OutboxTask::Tell { user, rewrite, message, nonce, colour, notice } => {
                let posted = self.show(rewrite, Address::Person(user), &message, &nonce).await?;
                Receipt::Told { notice, colour, posted }
            }
            OutboxTask::Show { channel, message, nonce, rewrite, showing, notice } => {
                let capabilities = delivery.capabilities();
                match self.show(rewrite, Address::Channel(channel), &message, &nonce).await? {
                    Some(posted) => Receipt::Shown { showing, notice, posted, capabilities },
                    None => Receipt::NotShown(notice),
                }
            }
            OutboxTask::Rewrite(posted, message) => {
                outcomes.record(delivery.edit(posted, &message).await)?;
                Receipt::Rewritten
            }
            OutboxTask::TellResult { channel, message, nonce } => {
                outcomes
                    .record(delivery.post(Address::Channel(channel), &message, &nonce).await)?;
                Receipt::ResultTold
            }
            OutboxTask::UpdateThread { thread, name, archived } => {
                outcomes.record(delivery.update_thread(thread, name.as_deref(), archived).await)?;
                Receipt::ThreadUpdated
            }
            OutboxTask::RemoveControls(posted) => {
                outcomes.record(delivery.remove_controls(posted).await)?;
                Receipt::ControlsRemoved(posted)
            }
            OutboxTask::Remove(posted) => {
                outcomes.record(delivery.remove(posted).await)?;
                Receipt::Removed(posted)
            }
            OutboxTask::External(task) => {
                let sent = delivery.send_external(&task.call, &task.message).await;
                Receipt::External(task.content, outcomes.record(sent)?)
            }
        })
    }

    /// Writes a message into `old`, or else posts it. None if neither can be done.
    async fn show(
        &self,
        old: Option<Posted>,
        to: Address,
        message: &Message,
        nonce: &str,
    ) -> Result<Option<Posted>, JobError> {
        if let Some(old) = old
            && self.outcomes.record(self.delivery.edit(old, message).await)?.is_some()
        {
            return Ok(Some(old));
        }
        Ok(self.outcomes.record(self.delivery.post(to, message, nonce).await)?)
    }
}
