//! Takes the answer to one request.

use async_trait::async_trait;

use super::inbox::{Inbox, Origin, PLACE, public};
use crate::{
    bot::{Message, Reply, Suggestion},
    jobs::{DeliveryError, Responder},
    model::Posted,
};

pub struct Answer<'a> {
    inbox: &'a Inbox,
    /// The message that was pressed, until the answer is a new one.
    origin: Origin,
    pub suggestions: Vec<Suggestion>,
}

impl<'a> Answer<'a> {
    pub fn new(inbox: &'a Inbox, pressed: Option<Origin>) -> Self {
        let origin = pressed.unwrap_or_else(|| public(inbox.new_id()));
        Self { inbox, origin, suggestions: Vec::new() }
    }
}

#[async_trait]
impl Responder for Answer<'_> {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        if let Reply::Post(audience, _) | Reply::Working(audience) = *reply {
            self.origin = Origin { id: self.inbox.new_id(), audience };
        }
        match reply {
            Reply::Post(_, message) | Reply::Edit(message) => self.update(message).await?,
            Reply::Suggest(suggestions) => self.suggestions.clone_from(suggestions),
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
}
