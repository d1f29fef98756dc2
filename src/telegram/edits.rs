//! Sends the edits of one message one at a time, and skips those that a newer one has overtaken.
//!
//! Edits pile up while a group is at its flood limit. Without this they would all be sent later,
//! in any order, and an old one could have the last word.

use std::{
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{Mutex, MutexGuard, watch};

use super::wire::MessageRef;
use crate::front_end::{Cache, cache};

/// The time within which an edit's content was read from the store. One edit is newer than another
/// only if its whole range is later.
pub type Drawn = Range<Instant>;

pub struct EditQueues(Cache<MessageRef, Arc<EditQueue>>);

#[derive(Default)]
struct EditQueue {
    state: watch::Sender<QueueState>,
    sending: Mutex<()>,
}

/// Each edit is known by the start of its [`Drawn`].
#[derive(Default)]
struct QueueState {
    waiting: Vec<Instant>,
    newest_shown: Option<Instant>,
}

/// An edit that waits in its message's queue until this is dropped.
pub struct QueuedEdit {
    queue: Arc<EditQueue>,
    drawn: Drawn,
}

impl EditQueues {
    pub fn new() -> Self {
        // Longer than any edit waits.
        Self(cache::while_in_use(Duration::from_mins(5)))
    }

    pub fn join(&self, message: MessageRef, drawn: Drawn) -> QueuedEdit {
        let queue = self.0.get_with(message, Arc::default);
        queue.state.send_modify(|state| state.waiting.push(drawn.start));
        QueuedEdit { queue, drawn }
    }

    /// The message has been removed, so the edits that wait for it are skipped.
    pub fn discard(&self, message: MessageRef) {
        if let Some(queue) = self.0.get(&message) {
            queue.state.send_modify(|state| state.newest_shown = Some(Instant::now()));
        }
    }
}

impl QueuedEdit {
    /// Waits for the right to send the edit. None means that a newer one is on show. It is not
    /// skipped any sooner, because the caller then takes the board as shown and starts a clock.
    pub async fn turn(&self) -> Option<MutexGuard<'_, ()>> {
        let is_overtaken = |state: &QueueState| state.newest_shown > Some(self.drawn.end);
        let is_newest = |state: &QueueState| state.waiting.iter().all(|&it| it <= self.drawn.end);
        _ = self.queue.state.subscribe().wait_for(|it| is_overtaken(it) || is_newest(it)).await;
        let turn = self.queue.sending.lock().await;
        (!is_overtaken(&self.queue.state.borrow())).then_some(turn)
    }

    pub fn note_shown(&self) {
        let shown = Some(self.drawn.start);
        self.queue.state.send_modify(|state| state.newest_shown = state.newest_shown.max(shown));
    }
}

impl Drop for QueuedEdit {
    fn drop(&mut self) {
        self.queue.state.send_modify(|state| state.waiting.retain(|&it| it != self.drawn.start));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;

    #[tokio::test]
    async fn an_edit_waits_for_a_newer_one_and_is_sent_only_if_that_fails() {
        let (queues, now) = (EditQueues::new(), Instant::now());
        let [first, second, third] = [1, 2, 3].map(|second| {
            let drawn = now + Duration::from_secs(second);
            queues.join(MessageRef { chat: -1, id: 1, receiver: None }, drawn..drawn)
        });
        assert!(timeout(Duration::ZERO, second.turn()).await.is_err());
        drop(third);
        assert!(second.turn().await.is_some());
        second.note_shown();
        assert!(first.turn().await.is_none());
    }
}
