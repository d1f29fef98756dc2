//! Sends messages outside any request, and declares what Telegram can do.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use serde_json::json;

use super::{
    api::{Api, LONGEST_BACKOFF},
    chats::{self, Chats, Destination},
    corrections::Corrections,
    edits::Drawn,
    flood::{Cost, FloodLimiter},
    keyboard::{KEYS_PER_ROW, MOST_KEYS},
    sender::{EditTarget, Envelope, MessageKind, Sender, Urgency},
    wire::{InlineKeyboard, MessageRef},
};
use crate::{
    chat::{Bot, Capabilities, ExternalCall, Message},
    front_end::{Cache, cache},
    jobs::{Address, Connection, Delivery, DeliveryError, Executor},
    model::{ChannelId, Language, Platform, Posted},
    store::StoreError,
    text::say,
};

pub const CAPABILITIES: Capabilities = Capabilities {
    shared_channels: true,
    private_replies: true,
    must_answer_commands: false,
    repeats_requests: true,
    prompts_for_options: false,
    folds_menus: false,
    busy_games_in_private: true,
    inline_queries: false,
    thread_idle_limit: None,
    button_rows: MOST_KEYS / KEYS_PER_ROW,
    buttons_per_row: KEYS_PER_ROW,
    // An id that exceeds Telegram's 64 bytes is kept in the store, so this only limits that record.
    control_id_length: 200,
    suggestions: 0,
    attachment_size: 10 << 20,
    inline_images: true,
};

const STORE_SLOTS: usize = 8;
/// The players are told if a group's limit holds their board up for longer than this.
const NOTICEABLE_DELAY: Duration = Duration::from_secs(2);
/// The outbox hands a message over within this time of reading it from the store.
const HANDOVER: Duration = Duration::from_secs(1);

pub struct TelegramDelivery {
    pub(super) sender: Sender,
    pub(super) connection: Mutex<Option<Connection>>,
    /// The groups that have been told of their limit within the last minute.
    told_of_limit: Cache<i64, ()>,
    /// By group and member, the ids of the buttons on the last ephemeral message that had any.
    pub(super) last_ephemeral: Cache<(i64, i64), Vec<String>>,
    pub(super) corrections: Corrections,
}

impl TelegramDelivery {
    pub fn new(api: Api, bot: &Arc<Bot>, has_flood_limits: bool) -> Result<Self, StoreError> {
        let store = Executor::new(bot.clone(), STORE_SLOTS);
        let chats = Chats::load(bot, store.clone())?;
        let sender = Sender::new(api, chats, store, FloodLimiter::new(has_flood_limits));
        Ok(Self {
            sender,
            connection: Mutex::default(),
            told_of_limit: cache::expiring(Duration::from_mins(1)),
            last_ephemeral: cache::expiring(Duration::from_hours(24)),
            corrections: Corrections::new(),
        })
    }

    pub fn api(&self) -> &Api {
        &self.sender.api
    }

    /// The language in which the bot would answer this person in this chat.
    pub(super) async fn language(
        &self,
        chat: i64,
        user: i64,
        of_app: Option<Language>,
    ) -> Language {
        let (user, server) =
            (chats::user(user), (chat < 0).then(|| self.sender.chats.server(chat)));
        let stored =
            self.sender.store.call_or_log(move |bot| bot.language_of(user, of_app, server));
        stored.await.or(of_app).unwrap_or_default()
    }

    /// How long the group's limit would hold up an edit to this board, if players would notice.
    pub(super) fn board_delay(&self, chat: i64, board: &Message) -> Option<Duration> {
        let delay = self.sender.flood.edit_delay(chat, Instant::now());
        (chat < 0 && board.picture.is_some() && delay > NOTICEABLE_DELAY).then_some(delay)
    }

    /// Tells a group why a board is waiting and offers the private chat, at most once a minute.
    pub(super) async fn explain_limit(
        &self,
        to: Destination,
        channel: ChannelId,
        language: Language,
    ) {
        if !self.told_of_limit.entry(to.chat).or_default().is_fresh() {
            return;
        }
        let store = &self.sender.store;
        let text = say!(language, telegram_group_limit, link = store.bot().private_chat_link());
        let envelope = Envelope::new(to, Urgency::Notice);
        if let Ok(told) = self.sender.post(&envelope, &Message::new(language, text)).await {
            let posted = Posted { channel, message: self.sender.chats.message(told.chat, told.id) };
            store.call_or_log(move |bot| bot.remove_later(posted)).await;
        }
    }

    fn locate(&self, posted: Posted) -> Result<MessageRef, DeliveryError> {
        let left_behind = || permanent("the message was left behind by its group's migration");
        let (chat, id) = self.sender.chats.locate(posted).ok_or_else(left_behind)?;
        Ok(MessageRef { chat, id, receiver: None })
    }
}

/// When a message that the outbox hands over now was read from the store.
fn just_drawn() -> Drawn {
    let now = Instant::now();
    now.checked_sub(HANDOVER).unwrap_or(now)..now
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
        // Telegram notifies of every message unless told not to. A board that pings nobody is sent
        // silently.
        let is_silent = !is_news && (to.chat > 0 || message.awaits.is_some() || message.is_quiet);
        let extra = json!({ "disable_notification": is_silent.then_some(true) });
        let envelope = Envelope { extra, ..Envelope::new(to, Urgency::Notice) };
        let MessageRef { chat, id, .. } = self.sender.post(&envelope, message).await?;
        Ok(Posted { channel, message: self.sender.chats.message(chat, id) })
    }

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError> {
        let old = self.locate(posted)?;
        if self.board_delay(old.chat, message).is_some() {
            let to = self.sender.chats.destination(posted.channel);
            self.explain_limit(to, posted.channel, message.language).await;
            // Posts have a limit of their own, so a new board need not wait.
            return Err(permanent(
                "the group's edits are used up, so the board takes a new message",
            ));
        }
        let is_card = message.picture.is_none() && !message.rows.is_empty();
        let cost = if is_card { Cost::CardEdit } else { Cost::Edit };
        let target = EditTarget { old, cost, urgency: Urgency::Notice, drawn: just_drawn() };
        if self.sender.edit(&target, MessageKind::Text, message).await? {
            Ok(())
        } else if message.picture.is_none() {
            Ok(self.sender.edit_caption(&target, message).await?)
        } else {
            Err(permanent("the board does not fit its old message, and takes a new one"))
        }
    }

    async fn remove_controls(&self, posted: Posted) -> Result<(), DeliveryError> {
        let old = self.locate(posted)?;
        Ok(self.sender.edit_keyboard(old, &InlineKeyboard::default(), Urgency::Notice).await?)
    }

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError> {
        Ok(self.sender.remove(self.locate(posted)?).await?)
    }

    async fn send_external(
        &self,
        call: &ExternalCall,
        message: &Message,
    ) -> Result<Posted, DeliveryError> {
        let ExternalCall::Edit { posted, inline_message: Some(id) } = call else {
            return Err(permanent("nothing can be posted beside an inline message"));
        };
        self.sender.edit_inline(id, message, Urgency::Notice, just_drawn()).await?;
        Ok(*posted)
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
