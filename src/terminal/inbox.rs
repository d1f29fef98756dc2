//! Takes what the bot says, from whichever task, and holds it until the screen is free.

use std::{
    collections::HashMap,
    mem,
    sync::atomic::{AtomicU64, Ordering},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{
    chat::{Audience, Capabilities, Message, Place, Reply, Suggestion},
    front_end::files,
    jobs::{Address, Delivery, DeliveryError, Responder},
    model::{ChannelId, Clock, MessageId, Platform, Posted, ServerId, SystemClock},
    rules::Position,
};

pub const PLACE: Place = Place {
    channel: ChannelId::new(Platform::Terminal, 1),
    server: Some(ServerId::new(Platform::Terminal, 1)),
    external: None,
    allows_threads: false,
    caller_manages_server: true,
    capabilities: Capabilities::ALONE,
};

/// Identifies a message and who sees it, which a press on it has to state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub id: MessageId,
    pub audience: Audience,
}

/// The new state of a message, which is None if it was removed.
pub struct MessageChange {
    pub origin: Origin,
    pub message: Option<Message>,
}

impl MessageChange {
    /// The position on the message's board, if someone is to move there.
    pub fn open_position(&self) -> Option<Position> {
        let message = self.message.as_ref().filter(|message| message.awaits.is_some())?;
        Some(message.picture.as_ref()?.scene.position)
    }
}

pub struct Inbox {
    changes: Mutex<Vec<MessageChange>>,
    has_changed: Notify,
    by_nonce: Mutex<HashMap<String, MessageId>>,
    next_id: AtomicU64,
}

impl Inbox {
    pub fn new() -> Self {
        // The store remembers messages of earlier runs, whose ids must not come again.
        let next_id = AtomicU64::new(SystemClock.now().0 << 16);
        let (changes, has_changed, by_nonce) = Default::default();
        Self { changes, has_changed, by_nonce, next_id }
    }

    /// What has changed since the last call, with only the newest state of each message.
    pub fn take(&self) -> Vec<MessageChange> {
        mem::take(&mut self.changes.lock())
    }

    /// Returns once there may be something to take.
    pub async fn changed(&self) {
        self.has_changed.notified().await;
    }

    /// Adds a question of the terminal's own.
    pub fn ask(&self, question: &Message) {
        self.put(Origin { id: self.new_id(), audience: Audience::Caller }, Some(question));
    }

    fn new_id(&self) -> MessageId {
        MessageId::new(Platform::Terminal, self.next_id.fetch_add(1, Ordering::Relaxed))
    }

    fn put(&self, origin: Origin, message: Option<&Message>) {
        let mut changes = self.changes.lock();
        changes.retain(|change| change.origin.id != origin.id);
        changes.push(MessageChange { origin, message: message.cloned() });
        self.has_changed.notify_one();
    }
}

fn public(id: MessageId) -> Origin {
    Origin { id, audience: Audience::Everyone }
}

#[async_trait]
impl Delivery for Inbox {
    fn platform(&self) -> Platform {
        Platform::Terminal
    }

    fn capabilities(&self) -> Capabilities {
        PLACE.capabilities
    }

    async fn post(
        &self,
        _: Address,
        message: &Message,
        nonce: &str,
    ) -> Result<Posted, DeliveryError> {
        let id = *self.by_nonce.lock().entry(nonce.to_owned()).or_insert_with(|| {
            let id = self.new_id();
            self.put(public(id), Some(message));
            id
        });
        Ok(Posted { channel: PLACE.channel, message: id })
    }

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError> {
        self.put(public(posted.message), Some(message));
        Ok(())
    }

    /// Only the newest message's choices are offered, so there is nothing to take away.
    async fn remove_controls(&self, _: Posted) -> Result<(), DeliveryError> {
        Ok(())
    }

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError> {
        self.put(public(posted.message), None);
        Ok(())
    }

    async fn open_thread(&self, _: Posted, _: &str) -> Result<ChannelId, DeliveryError> {
        Err(DeliveryError::Permanent { cause: "a terminal has no threads".into() })
    }
}

/// Puts the reply to one request in the inbox.
pub struct InboxResponder<'a> {
    inbox: &'a Inbox,
    /// The message that the reply goes into: the pressed one, until a new one is posted.
    origin: Origin,
    pub suggestions: Vec<Suggestion>,
}

impl<'a> InboxResponder<'a> {
    pub fn new(inbox: &'a Inbox, pressed: Option<Origin>) -> Self {
        let origin = pressed.unwrap_or_else(|| public(inbox.new_id()));
        Self { inbox, origin, suggestions: Vec::new() }
    }
}

#[async_trait]
impl Responder for InboxResponder<'_> {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        if let Reply::Post(audience, _) | Reply::Working(audience) = *reply {
            self.origin = Origin { id: self.inbox.new_id(), audience };
        }
        match reply {
            Reply::Post(_, message) | Reply::Edit(message) => self.update(message).await?,
            Reply::Suggest(suggestions) => self.suggestions.clone_from(suggestions),
            Reply::Dismiss => self.inbox.put(self.origin, None),
            Reply::Working(_) | Reply::Silence => {}
        }
        Ok(())
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        Ok(Posted { channel: PLACE.channel, message: self.origin.id })
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        self.inbox.put(self.origin, Some(message));
        Ok(())
    }

    async fn fetch(&mut self, path: &str) -> Result<Vec<u8>, DeliveryError> {
        let read = files::read(path.to_owned()).await;
        read.map_err(|error| DeliveryError::Permanent { cause: error.to_string() })
    }
}
