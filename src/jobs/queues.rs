//! Deliveries queue per destination, so that one which waits for its channel holds nothing shared.

use std::sync::Arc;

use moka::{policy::EvictionPolicy, sync::Cache};

use super::{
    pipeline::Lane,
    priority::{PriorityPermit, PrioritySemaphore},
};
use crate::{
    chat::{ExternalCall, OutboxTask},
    model::{ChannelId, UserId},
};

/// Posts, edits and removals have rate limits of their own, so they queue apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    Posts(ChannelId),
    Direct(UserId),
    Edits(ChannelId),
    Removals(ChannelId),
}

/// The right to send in a queue, until it is dropped.
pub struct QueuePermit {
    pub queue: Queue,
    _permit: PriorityPermit<Lane>,
}

pub struct Queues(Cache<Queue, Arc<PrioritySemaphore<Lane>>>);

/// Beyond this many, the queue that was entered longest ago is dropped. If it is still in use, its
/// channel briefly gets more calls at once than its width, which does no harm.
const MOST_QUEUES: u64 = 10_000;

impl Default for Queues {
    fn default() -> Self {
        Self(
            Cache::builder()
                .max_capacity(MOST_QUEUES)
                .eviction_policy(EvictionPolicy::lru())
                .build(),
        )
    }
}

impl Queue {
    pub fn of(task: &OutboxTask) -> Self {
        match *task {
            OutboxTask::Tell { user, .. } => Self::Direct(user),
            OutboxTask::Show { rewrite: Some(posted), .. }
            | OutboxTask::OpenThread { on: posted, .. }
            | OutboxTask::Rewrite(posted, _)
            | OutboxTask::RemoveControls(posted) => Self::Edits(posted.channel),
            OutboxTask::UpdateThread { thread, .. } => Self::Edits(thread),
            OutboxTask::Show { channel, .. } | OutboxTask::TellResult { channel, .. } => {
                Self::Posts(channel)
            }
            OutboxTask::External(ref task) => match task.call {
                ExternalCall::Edit { posted, .. } => Self::Edits(posted.channel),
                ExternalCall::FollowUp { channel, .. } => Self::Posts(channel),
            },
            OutboxTask::Remove(posted) => Self::Removals(posted.channel),
        }
    }

    /// How many of its calls may be in flight at once.
    fn width(self) -> usize {
        match self {
            Self::Posts(_) | Self::Direct(_) | Self::Removals(_) => 1,
            // Most of these are the AI's answers, which go through an interaction each.
            Self::Edits(_) => 4,
        }
    }
}

impl Queues {
    pub fn try_enter(&self, queue: Queue) -> Option<QueuePermit> {
        Some(QueuePermit { queue, _permit: self.semaphore(queue).try_acquire()? })
    }

    /// Waits behind those who came before, except that a live game passes the others.
    pub async fn enter(&self, queue: Queue, lane: Lane) -> QueuePermit {
        QueuePermit { queue, _permit: self.semaphore(queue).acquire(lane).await }
    }

    fn semaphore(&self, queue: Queue) -> Arc<PrioritySemaphore<Lane>> {
        self.0.get_with(queue, || PrioritySemaphore::new(queue.width()))
    }
}
