//! Stands in for the chat where a game has none: for a guest, and for `dama play --web`.

use std::sync::Arc;

use async_trait::async_trait;

use super::delivery::{Address, Connection, Delivery, DeliveryError};
use crate::{
    chat::{Capabilities, Message},
    model::{ChannelId, MessageId, Platform, Posted},
};

/// It takes every message and shows none.
pub struct NoChat {
    pub platform: Platform,
    /// A browser that has gone cannot be told from a bot that is cut off. So its players' clocks run
    /// while any of these is connected, or always if there is none.
    pub witnesses: Vec<Arc<dyn Delivery>>,
}

#[async_trait]
impl Delivery for NoChat {
    fn platform(&self) -> Platform {
        self.platform
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::ALONE
    }

    async fn post(&self, to: Address, _: &Message, _: &str) -> Result<Posted, DeliveryError> {
        let channel = match to {
            Address::Channel(channel) => channel,
            Address::Person(user) => ChannelId::of_private_chat(user),
        };
        Ok(Posted { channel, message: MessageId::new(self.platform, 0) })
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

    fn connection(&self) -> Option<Connection> {
        if self.witnesses.is_empty() {
            return Some(Connection::local());
        }
        self.witnesses.iter().filter_map(|it| it.connection()).reduce(|one, other| Connection {
            since: one.since.min(other.since),
            confirmed: one.confirmed.max(other.confirmed),
        })
    }

    fn probe(&self) {
        self.witnesses.iter().for_each(|it| it.probe());
    }
}
