//! Runs each game's errands in order, until each has worked or cannot.

use super::{Address, DeliveryError, Service, service::JobError};
use crate::{bot::OutboxTask, model::GameId};

impl Service {
    pub(super) fn wake_outbox(&self, game: GameId) {
        self.employ(
            |shared| &shared.posting,
            game,
            move |service| async move {
                let _turn = service.0.deliveries.acquire().await;
                // Boxed only now, so that a long backlog waits in little memory.
                Box::pin(service.run_next_task(game)).await
            },
        );
    }

    /// Old boards have workers of their own, so that no notice waits behind a backlog of them.
    fn wake_sweeper(&self, game: GameId) {
        self.employ(
            |shared| &shared.sweeping,
            game,
            move |service| async move {
                let _turn = service.0.removals.acquire().await;
                Box::pin(service.remove_old_board(game)).await
            },
        );
    }

    /// Nothing is begun that could not be noted as done, for it would be done again and again.
    async fn next_task(&self, game: GameId) -> Result<Option<OutboxTask>, JobError> {
        self.call(move |bot| match bot.next_task(game)? {
            Some(task) => bot.store().check_writable().map(|()| Some(task)),
            None => Ok(None),
        })
        .await
    }

    async fn remove_old_board(&self, game: GameId) -> Result<bool, JobError> {
        let Some(OutboxTask::Remove(posted)) = self.next_task(game).await? else {
            return Ok(false);
        };
        self.settled(self.0.delivery.remove(posted).await)?;
        self.call(move |bot| bot.note_removed(game, posted)).await?;
        Ok(true)
    }

    async fn run_next_task(&self, game: GameId) -> Result<bool, JobError> {
        let Some(task) = self.next_task(game).await? else { return Ok(false) };
        let delivery = &self.0.delivery;
        match task {
            OutboxTask::OpenThread { on, name } => {
                let thread = self.settled(delivery.open_thread(on, &name).await)?;
                self.call(move |bot| bot.note_thread(game, thread)).await?;
            }
            OutboxTask::Tell { user, message, nonce, colour, notice } => {
                let told =
                    self.settled(delivery.post(Address::Person(user), &message, &nonce).await)?;
                self.call(move |bot| bot.note_told(game, notice, colour, told.is_some())).await?;
            }
            OutboxTask::Show { channel, message, nonce, rewrite, showing, notice } => {
                let mut posted = None;
                if let Some(old) = rewrite {
                    posted = self.settled(delivery.edit(old, &message).await)?.map(|()| old);
                }
                if posted.is_none() {
                    posted = self.settled(
                        delivery.post(Address::Channel(channel), &message, &nonce).await,
                    )?;
                }
                self.call(move |bot| match posted {
                    Some(posted) => bot.note_shown(showing, posted, Some(notice)).map(drop),
                    None => bot.note_not_shown(game, notice),
                })
                .await?;
            }
            OutboxTask::Rewrite(posted, message) => {
                self.settled(delivery.edit(posted, &message).await)?;
                self.call(move |bot| bot.note_rewritten(game)).await?;
            }
            OutboxTask::Remove(_) => {
                self.wake_sweeper(game);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What a delivery gave, or None if it never will. Only what may still work is an error.
    pub(super) fn settled<T>(
        &self,
        result: Result<T, DeliveryError>,
    ) -> Result<Option<T>, DeliveryError> {
        let counters = &self.0.counters;
        match result {
            Ok(value) => {
                counters.delivered.add();
                Ok(Some(value))
            }
            Err(DeliveryError::Permanent { cause }) => {
                counters.undeliverable.add();
                tracing::info!(cause, "a delivery was refused");
                Ok(None)
            }
            Err(passing) => {
                counters.retried.add();
                Err(passing)
            }
        }
    }
}
