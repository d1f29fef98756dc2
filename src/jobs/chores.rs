//! Does the jobs that are due and belong to no game.

use std::time::Duration;

use super::{Address, Service, service::JobError, timers::TICK};
use crate::{bot::Bot, store::records::Chore};

const RETRY: Duration = Duration::from_secs(10);

impl Service {
    pub(super) async fn do_chores(self) {
        while self.pause(TICK).await {
            for (due, chore) in self.try_to(Bot::due_chores).await {
                if self.0.stopping.is_cancelled() {
                    return;
                }
                let again = self.do_chore(chore).await.err().map(|error| {
                    tracing::warn!(%error, ?chore, "will try a chore again");
                    RETRY
                });
                self.try_to(move |bot| bot.settle_chore(due, chore, again)).await;
            }
        }
    }

    async fn do_chore(&self, chore: Chore) -> Result<(), JobError> {
        let delivery = &self.0.delivery;
        match chore {
            Chore::Remove(posted) => {
                self.settled(delivery.remove(posted).await)?;
            }
            Chore::PurgeServer(server) => while self.call(move |bot| bot.purge(server)).await? {},
            Chore::PostPuzzle(server) => {
                if let Some((channel, message, nonce)) =
                    self.call(move |bot| bot.daily_post(server)).await?
                {
                    let posted = delivery.post(Address::Channel(channel), &message, &nonce).await;
                    if self.settled(posted)?.is_none() {
                        self.call(move |bot| bot.stop_daily_posts(server)).await?;
                    }
                }
            }
        }
        Ok(())
    }
}
