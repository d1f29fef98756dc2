//! Has the AI move, or answer an offer, in each game that waits for it.

use std::time::Instant;

use super::{Service, queue::Lane, service::JobError};
use crate::model::GameId;

impl Service {
    pub(super) fn wake_ai(&self, game: GameId) {
        self.employ(
            |shared| &shared.thinking,
            game,
            move |service| async move { Box::pin(service.think(game)).await },
        );
    }

    async fn think(&self, game: GameId) -> Result<bool, JobError> {
        let Some(question) = self.call(move |bot| bot.question(game)).await? else {
            return Ok(false);
        };
        let (bot, opponent) = (self.0.bot.clone(), question.opponent);
        let thought = self.0.pool.run(Lane::Turn(opponent), move |engine, time| {
            let began = Instant::now();
            let decision = question.decide(engine, time);
            if let Some(user) = opponent {
                bot.charge_engine_time(user, began.elapsed());
            }
            (question, decision)
        });
        let (question, decision) = thought.await.ok_or(JobError::CutShort)?;
        self.0.counters.searches.add();
        if !self.call(move |bot| bot.carry_out(&question, &decision)).await?.is_empty() {
            self.wake_outbox(game);
        }
        Ok(true)
    }
}
