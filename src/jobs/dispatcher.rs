//! Wakes the outboxes and the AI for the games that a transaction has changed.

use std::sync::Arc;

use super::{
    ai::AiTurns,
    delivery::{Delivery, DeliveryCounters},
    executor::{Executor, Tasks},
    outbox::Outbox,
};
use crate::model::GameId;

#[derive(Clone)]
pub struct Dispatcher {
    pub outboxes: Vec<Arc<Outbox>>,
    pub ai: Arc<AiTurns>,
}

/// What the scheduler and the tournaments of one platform work with.
#[derive(Clone)]
pub(super) struct PlatformContext {
    pub executor: Executor,
    pub tasks: Tasks,
    pub dispatcher: Dispatcher,
    pub delivery: Arc<dyn Delivery>,
    pub outcomes: DeliveryCounters,
}

impl Dispatcher {
    pub fn wake(&self, games: Vec<GameId>) {
        self.wake_outboxes(games).into_iter().for_each(|game| self.ai.wake(game));
    }

    /// Every platform's outbox looks at each game, since its players may be on different ones.
    /// Returns each game once.
    pub fn wake_outboxes(&self, mut games: Vec<GameId>) -> Vec<GameId> {
        games.sort_unstable();
        games.dedup();
        for &game in &games {
            self.outboxes.iter().for_each(|outbox| outbox.wake(game));
        }
        games
    }

    /// Returns once no worker is running. Workers wake each other, so all are checked again after each
    /// wait.
    pub async fn idle(&self) {
        let outboxes = self.outboxes.iter().flat_map(|outbox| outbox.workers());
        let all: Vec<_> = [self.ai.workers()].into_iter().chain(outboxes).collect();
        while let Some(busy) = all.iter().find(|workers| !workers.is_idle()) {
            busy.idle().await;
        }
    }
}
