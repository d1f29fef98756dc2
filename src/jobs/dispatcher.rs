//! Passes the games that a transaction made dirty on to the workers.

use std::sync::Arc;

use super::{ai::AiTurns, outbox::Outbox};
use crate::model::GameId;

#[derive(Clone)]
pub struct Dispatcher {
    pub outboxes: Vec<Arc<Outbox>>,
    pub ai: Arc<AiTurns>,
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

    /// Returns once no worker is running. One kind wakes another, so all are checked again.
    pub async fn idle(&self) {
        let outboxes = self.outboxes.iter().flat_map(|outbox| outbox.workers());
        let all: Vec<_> = [self.ai.workers()].into_iter().chain(outboxes).collect();
        while let Some(busy) = all.iter().find(|workers| !workers.is_idle()) {
            busy.idle().await;
        }
    }
}
