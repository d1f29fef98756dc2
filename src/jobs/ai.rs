//! Has the AI move, or answer an offer, in each game that waits for it.

use std::{sync::Arc, time::Instant};

use prometheus_client::metrics::{counter::Counter, gauge::Gauge};

use super::{
    delivery::LONGEST_BACKOFF,
    engine_pool::{EnginePool, Priority},
    executor::{Executor, JobError, Tasks},
    metrics::Metrics,
    outbox::Outbox,
    workers::{StepOutcome, Workers},
};
use crate::model::GameId;

pub struct AiTurns {
    executor: Executor,
    engines: Arc<EnginePool>,
    outboxes: Vec<Arc<Outbox>>,
    workers: Arc<Workers>,
    decisions: Counter,
}

impl AiTurns {
    pub fn new(
        executor: Executor,
        tasks: &Tasks,
        engines: Arc<EnginePool>,
        outboxes: Vec<Arc<Outbox>>,
        metrics: &Metrics,
    ) -> Arc<Self> {
        let workers = Workers::new(tasks.clone(), Gauge::default(), LONGEST_BACKOFF);
        let decisions =
            metrics.unlabelled("ai_decisions", "Moves and offers that the AI has thought about");
        Arc::new(Self { executor, engines, outboxes, workers, decisions })
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn wake(self: &Arc<Self>, game: GameId) {
        let turns = self.clone();
        self.workers.wake(game, move || {
            let turns = turns.clone();
            async move { Box::pin(turns.take_turn(game)).await }
        });
    }

    async fn take_turn(&self, game: GameId) -> Result<StepOutcome, JobError> {
        let Some(question) = self.executor.call(move |bot| bot.question(game)).await? else {
            return Ok(StepOutcome::Idle);
        };
        let (bot, opponent) = (self.executor.bot().clone(), question.opponent);
        let search = self.engines.run(Priority::Interactive(opponent), move |engine, time| {
            let began = Instant::now();
            let decision = question.decide(engine, time);
            if let Some(user) = opponent {
                bot.charge_engine_time(user, began.elapsed());
            }
            (question, decision)
        });
        let (question, decision) = search.await.ok_or(JobError::Aborted)?;
        self.decisions.inc();
        for dirty in self.executor.call(move |bot| bot.carry_out(&question, &decision)).await? {
            self.outboxes.iter().for_each(|outbox| outbox.wake(dirty));
        }
        Ok(StepOutcome::Worked)
    }
}
