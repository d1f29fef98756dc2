//! Sends messages outside any request, and declares what Telegram can do.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use parking_lot::Mutex;
use serde_json::json;

use super::{
    api::Api,
    chats::Chats,
    flood::{Cost, Flood},
    keyboard::{KEYS_PER_ROW, MOST_KEYS},
    sender::{Envelope, Handle, Sender, Shape, Urgency},
    wire::Keyboard,
};
use crate::{
    bot::{Bot, Capabilities, Message},
    jobs::{Address, Connection, Delivery, DeliveryError, Executor},
    model::{ChannelId, Platform, Posted},
    store::StoreError,
};

pub const CAPABILITIES: Capabilities = Capabilities {
    shared_channels: true,
    private_replies: true,
    must_answer_commands: false,
    repeats_requests: true,
    prompts_for_options: false,
    busy_games_in_private: true,
    thread_idle_limit: None,
    button_rows: MOST_KEYS / KEYS_PER_ROW,
    buttons_per_row: KEYS_PER_ROW,
    // What does not fit a button is stored, so this only bounds a record.
    control_id_length: 200,
    suggestions: 0,
    attachment_size: 10 << 20,
    inline_images: true,
};

const STORE_SLOTS: usize = 8;
/// So that what was owed during an outage goes out within ten seconds of its end.
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);

pub struct TelegramDelivery {
    pub(super) sender: Sender,
    pub(super) connection: Mutex<Option<Connection>>,
}

impl TelegramDelivery {
    pub fn new(api: Api, bot: &Arc<Bot>, has_flood_limits: bool) -> Result<Self, StoreError> {
        let store = Executor::new(bot.clone(), STORE_SLOTS);
        let chats = Chats::load(bot, store.clone())?;
        let sender = Sender::new(api, chats, store, Flood::new(has_flood_limits));
        Ok(Self { sender, connection: Mutex::default() })
    }

    pub fn api(&self) -> &Api {
        &self.sender.api
    }

    fn handle(&self, posted: Posted) -> Result<Handle, DeliveryError> {
        let left_behind = || permanent("the message was left behind by its group's migration");
        let (chat, id) = self.sender.chats.locate(posted).ok_or_else(left_behind)?;
        Ok(Handle { chat, id, receiver: None })
    }
}

pub(super) fn permanent(cause: &str) -> DeliveryError {
    DeliveryError::Permanent { cause: cause.into() }
}

#[async_trait]
impl Delivery for TelegramDelivery {
    fn platform(&self) -> Platform {
        Platform::Telegram
    }

    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    /// Telegram takes no nonce, so a post whose answer was lost comes twice.
    async fn post(&self, to: Address, message: &Message, _: &str) -> Result<Posted, DeliveryError> {
        let (channel, is_news) = match to {
            Address::Channel(channel) => (channel, !message.pings.is_empty()),
            Address::Person(user) => (ChannelId::of_private_chat(user), true),
        };
        let to = self.sender.chats.destination(channel);
        // Every message rings, but a player needs no bell for the board after their own move.
        let is_silent = !is_news && (to.chat > 0 || message.awaits.is_some());
        let extra = json!({ "disable_notification": is_silent.then_some(true) });
        let envelope =
            Envelope { to, cost: Cost::Post, urgency: Urgency::Notice, receiver: None, extra };
        let Handle { chat, id, .. } = self.sender.post(&envelope, message).await?;
        Ok(Posted { channel, message: self.sender.chats.message(chat, id) })
    }

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError> {
        let old = self.handle(posted)?;
        if self.sender.edit(old, Shape::Text, message, Urgency::Notice).await? {
            Ok(())
        } else if message.picture.is_none() {
            Ok(self.sender.edit_caption(old, message).await?)
        } else {
            Err(permanent("the board does not fit its old message, and takes a new one"))
        }
    }

    async fn remove_controls(&self, posted: Posted) -> Result<(), DeliveryError> {
        let old = self.handle(posted)?;
        Ok(self.sender.edit_keyboard(old, &Keyboard::default(), Urgency::Notice).await?)
    }

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError> {
        Ok(self.sender.remove(self.handle(posted)?).await?)
    }

    async fn open_thread(&self, _: Posted, _: &str) -> Result<ChannelId, DeliveryError> {
        Err(permanent("Telegram has no threads"))
    }

    fn connection(&self) -> Option<Connection> {
        *self.connection.lock()
    }

    fn longest_backoff(&self) -> Duration {
        LONGEST_BACKOFF
    }
}
