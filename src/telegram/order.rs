//! Keeps the answers to one person in one chat in the order of their requests, so that the edit for
//! a first tap cannot overwrite the one for a second.

use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::{sync::oneshot, time::timeout};

/// An answer that a flood limit holds up must not make the next miss Telegram's deadline.
const PATIENCE: Duration = Duration::from_secs(5);

/// By chat and person, what tells that their latest answer is out.
#[derive(Default)]
pub struct Order(Mutex<FxHashMap<(i64, i64), oneshot::Receiver<()>>>);

/// A place in the line. The next one's turn comes when it is dropped.
pub struct Turn {
    before: Option<oneshot::Receiver<()>>,
    _done: oneshot::Sender<()>,
}

impl Order {
    pub fn join(&self, chat: i64, user: i64) -> Turn {
        let mut latest = self.0.lock();
        // Sweeping just before the map would grow keeps it as small as the answers under way.
        if latest.len() == latest.capacity() {
            latest.retain(|_, done| done.try_recv() == Err(oneshot::error::TryRecvError::Empty));
        }
        let (sender, receiver) = oneshot::channel();
        Turn { before: latest.insert((chat, user), receiver), _done: sender }
    }
}

impl Turn {
    pub async fn wait(&mut self) {
        if let Some(before) = self.before.take() {
            drop(timeout(PATIENCE, before).await);
        }
    }
}
