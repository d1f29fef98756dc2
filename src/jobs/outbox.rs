//! Runs each game's errands in order, until each has worked or cannot.

use super::{Address, DeliveryError, Service, service::JobError};
use crate::{bot::Errand, model::GameId};

impl Service {
    pub(super) fn wake_outbox(&self, game: GameId) {
        self.employ(
            |shared| &shared.posting,
            game,
            move |service| async move {
                let _turn = service.0.deliveries.acquire().await;
                // Boxed only now, so that a long backlog waits in little memory.
                Box::pin(service.run_next_errand(game)).await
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
    async fn next_errand(&self, game: GameId) -> Result<Option<Errand>, JobError> {
        self.call(move |bot| match bot.next_errand(game)? {
            Some(errand) => bot.store().check_writable().map(|()| Some(errand)),
            None => Ok(None),
        })
        .await
    }

    async fn remove_old_board(&self, game: GameId) -> Result<bool, JobError> {
        let Some(Errand::Remove(posted)) = self.next_errand(game).await? else { return Ok(false) };
        self.settled(self.0.delivery.remove(posted).await)?;
        self.call(move |bot| bot.note_removed(game, posted)).await?;
        Ok(true)
    }

    async fn run_next_errand(&self, game: GameId) -> Result<bool, JobError> {
        let Some(errand) = self.next_errand(game).await? else { return Ok(false) };
        let delivery = &self.0.delivery;
        match errand {
            Errand::OpenThread { on, name } => {
                let thread = self.settled(delivery.open_thread(on, &name).await)?;
                self.call(move |bot| bot.note_thread(game, thread)).await?;
            }
            Errand::Tell { user, message, nonce, colour, notice } => {
                let told =
                    self.settled(delivery.post(Address::Person(user), &message, &nonce).await)?;
                self.call(move |bot| bot.note_told(game, notice, colour, told.is_some())).await?;
            }
            Errand::Show { channel, message, nonce, rewrite, showing, notice } => {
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
            Errand::Rewrite(posted, message) => {
                self.settled(delivery.edit(posted, &message).await)?;
                self.call(move |bot| bot.note_rewritten(game)).await?;
            }
            Errand::Remove(_) => {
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
            Err(DeliveryError::Lasting { cause }) => {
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
