//! Sends the answers to one person in one chat in the order of their requests.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::front_end::{Cache, cache};

/// An answer waits only so long for the one before, or it would miss Telegram's deadline whenever
/// a flood limit holds that one up.
const PATIENCE: Duration = Duration::from_secs(5);

/// For each chat and person, a token that is cancelled once their latest answer has been sent.
pub struct AnswerOrder(Cache<(i64, i64), CancellationToken>);

/// A place in the queue. Dropping it lets the next answer go.
pub struct AnswerTurn {
    before: Option<CancellationToken>,
    _done: DropGuard,
}

impl AnswerOrder {
    pub fn new() -> Self {
        Self(cache::expiring(Duration::from_mins(2)))
    }

    pub fn join(&self, chat: i64, user: i64) -> AnswerTurn {
        let (before, own) = (self.0.get(&(chat, user)), CancellationToken::new());
        self.0.insert((chat, user), own.clone());
        AnswerTurn { before, _done: own.drop_guard() }
    }
}

impl AnswerTurn {
    pub async fn wait(&mut self) {
        if let Some(before) = self.before.take() {
            _ = timeout(PATIENCE, before.cancelled()).await;
        }
    }
}
