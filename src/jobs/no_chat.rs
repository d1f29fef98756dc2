//! Stands in for the chat where a game has none: for a guest, and for `dama play --web`.

use async_trait::async_trait;

use super::delivery::{Address, Delivery, DeliveryError};
use crate::{
    chat::{Capabilities, Message},
    model::{ChannelId, MessageId, Platform, Posted},
};

/// It takes every message and shows none. Its platform's clocks and deadlines run as any other's do.
pub struct NoChat(pub Platform);

#[async_trait]
impl Delivery for NoChat {
    fn platform(&self) -> Platform {
        self.0
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::ALONE
    }

    async fn post(&self, to: Address, _: &Message, _: &str) -> Result<Posted, DeliveryError> {
        let channel = match to {
            Address::Channel(channel) => channel,
            Address::Person(user) => ChannelId::of_private_chat(user),
        };
        Ok(Posted { channel, message: MessageId::new(self.0, 0) })
    }

    async fn edit(&self, _: Posted, _: &Message) -> Result<(), DeliveryError> {
        Ok(())
    }

    async fn remove_controls(&self, _: Posted) -> Result<(), DeliveryError> {
        Ok(())
    }

    async fn remove(&self, _: Posted) -> Result<(), DeliveryError> {
        Ok(())
    }

    async fn open_thread(&self, _: Posted, _: &str) -> Result<ChannelId, DeliveryError> {
        Err(DeliveryError::Permanent { cause: "there is no chat".into() })
    }
}
