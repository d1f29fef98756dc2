//! At most one task for each game, which goes round until the game has nothing more for it.

use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::{
    DeliveryError, Service,
    service::{JobError, Shared},
};
use crate::{model::GameId, store::StoreError};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Workers {
    /// The games that have a task, and whether each was woken again since it last looked.
    woken: Mutex<FxHashMap<GameId, bool>>,
    all_idle: Notify,
}

impl Workers {
    pub fn busy(&self) -> usize {
        self.woken.lock().len()
    }

    pub async fn idle(&self) {
        loop {
            let notified = self.all_idle.notified();
            if self.busy() == 0 {
                return;
            }
            notified.await;
        }
    }

    /// Says whether the game needs a new task.
    fn wake(&self, game: GameId) -> bool {
        !*self.woken.lock().entry(game).and_modify(|again| *again = true).or_insert(false)
    }

    /// Says whether the game's task may end.
    fn retire(&self, game: GameId) -> bool {
        let mut woken = self.woken.lock();
        if woken.insert(game, false) == Some(true) {
            return false;
        }
        woken.remove(&game);
        if woken.is_empty() {
            self.all_idle.notify_waiters();
        }
        true
    }
}

impl Service {
    /// Repeats `round` for a game until it says that there was nothing to do, backing off when it fails.
    pub(super) fn employ<F: Future<Output = Result<bool, JobError>> + Send>(
        &self,
        workers: fn(&Shared) -> &Workers,
        game: GameId,
        round: impl Fn(Self) -> F + Send + 'static,
    ) {
        if !workers(&self.0).wake(game) {
            return;
        }
        let service = self.clone();
        self.0.tasks.spawn(async move {
            let mut backoff = FIRST_RETRY;
            loop {
                let goes_on = match round(service.clone()).await {
                    Ok(did_something) => {
                        backoff = FIRST_RETRY;
                        did_something
                    }
                    Err(error @ JobError::Store(StoreError::Unreadable(_))) => {
                        tracing::error!(game = game.0, %error, "gave up on a game");
                        false
                    }
                    Err(_) if service.0.stopping.is_cancelled() => false,
                    Err(error) => {
                        let wait = match error {
                            JobError::Delivery(DeliveryError::Transient {
                                retry_after: Some(wait),
                                ..
                            }) => wait.max(backoff),
                            _ => backoff,
                        };
                        tracing::warn!(game = game.0, %error, ?wait, "will try again");
                        backoff = (backoff * 2).min(SLOWEST_RETRY);
                        service.pause(wait).await
                    }
                };
                if !goes_on && workers(&service.0).retire(game) {
                    return;
                }
            }
        });
    }
}
