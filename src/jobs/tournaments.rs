//! Keeps one platform's tournaments going, each with a worker of its own.

use std::{sync::Arc, time::Duration};

use super::{
    delivery::{Address, DeliveryError},
    dispatcher::PlatformContext,
    executor::{JobError, TICK},
    metrics::Metrics,
    workers::{StepOutcome, Workers},
};
use crate::{
    chat::{TournamentPost, TournamentStep},
    model::{Posted, TournamentId},
    service::tournaments::background::{PostKind, WorkLeft},
};

/// The pause between two batches of a large round's games.
const PAUSE: Duration = Duration::from_secs(1);
const CARD_RETRY: Duration = Duration::from_secs(5);

pub struct Tournaments {
    cx: PlatformContext,
    workers: Arc<Workers<TournamentId>>,
}

impl Tournaments {
    pub fn new(cx: PlatformContext, metrics: &Metrics) -> Arc<Self> {
        let platform = cx.delivery.platform();
        let busy =
            metrics.gauge(platform, "busy_tournaments", "Tournaments that are being worked on");
        let workers = Workers::new(cx.tasks.clone(), busy, cx.delivery.longest_backoff());
        Arc::new(Self { cx, workers })
    }

    /// A change marks a tournament as due in the store, where it is found a moment later.
    pub async fn run(self: Arc<Self>) {
        while self.cx.tasks.sleep(TICK).await {
            self.wake_due().await;
        }
    }

    /// Returns once none has anything to do, and says whether any had.
    pub async fn settle(self: &Arc<Self>) -> bool {
        let had_work = self.wake_due().await || !self.workers.is_idle();
        self.workers.idle().await;
        had_work
    }

    /// Wakes the tournaments that are due, and says whether there were any.
    async fn wake_due(self: &Arc<Self>) -> bool {
        let platform = self.cx.delivery.platform();
        let due = self.cx.executor.call_or_log(move |bot| bot.due_tournaments(platform)).await;
        for &id in &due {
            let tournaments = self.clone();
            self.workers.wake(id, move || {
                let tournaments = tournaments.clone();
                async move { tournaments.step(id).await }
            });
        }
        !due.is_empty()
    }

    async fn step(&self, id: TournamentId) -> Result<StepOutcome, JobError> {
        if self.cx.tasks.is_stopping() {
            return Ok(StepOutcome::Idle);
        }
        let (platform, capabilities) =
            (self.cx.delivery.platform(), self.cx.delivery.capabilities());
        let TournamentStep { dirty_games, post, work_left } = self
            .cx
            .executor
            .call(move |bot| bot.step_tournament(id, platform, capabilities))
            .await?;
        self.cx.dispatcher.wake(dirty_games);
        if let Some(post) = post {
            self.send(id, post).await?;
        }
        if work_left == WorkLeft::Games {
            self.cx.tasks.sleep(PAUSE).await;
        }
        // After editing the card, the worker stops until the next tick. So many joins cost one edit.
        Ok(if work_left == WorkLeft::Nothing { StepOutcome::Idle } else { StepOutcome::Worked })
    }

    async fn send(&self, id: TournamentId, post: TournamentPost) -> Result<(), JobError> {
        match post.kind {
            PostKind::Announcement { organiser, .. } => {
                if self.post(&post).await?.is_none()
                    && let Some(organiser) = organiser
                {
                    let (message, nonce) = (post.message.for_closed_channel(), post.nonce + "o");
                    let sent = self.cx.delivery.post(Address::Person(organiser), &message, &nonce);
                    self.cx.outcomes.record(sent.await)?;
                }
                self.cx.executor.call(move |bot| bot.note_announced(id)).await
            }
            PostKind::Card { rewrite, may_post } => {
                let shown = self.show_card(&post, rewrite, may_post).await;
                self.cx
                    .executor
                    .call(move |bot| match shown {
                        Ok(posted) => bot.note_card(id, post.message.digest(), posted),
                        // Edits of an old message can be refused for long, and no round should wait for that.
                        Err(DeliveryError::Transient { retry_after: Some(wait), .. }) => {
                            bot.postpone_card(id, wait)
                        }
                        Err(_) => bot.postpone_card(id, CARD_RETRY),
                    })
                    .await
            }
        }
    }

    async fn show_card(
        &self,
        post: &TournamentPost,
        rewrite: Option<Posted>,
        may_post: bool,
    ) -> Result<Option<Posted>, DeliveryError> {
        if let Some(old) = rewrite
            && self.cx.outcomes.record(self.cx.delivery.edit(old, &post.message).await)?.is_some()
        {
            return Ok(rewrite);
        }
        if may_post { self.post(post).await } else { Ok(None) }
    }

    async fn post(&self, post: &TournamentPost) -> Result<Option<Posted>, DeliveryError> {
        let sent =
            self.cx.delivery.post(Address::Channel(post.channel), &post.message, &post.nonce);
        self.cx.outcomes.record(sent.await)
    }
}
