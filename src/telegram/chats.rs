//! Translates between Telegram's ids and the bot's.
//!
//! A group is both a server and that server's main channel, under the id that it had when the bot
//! met it. When it becomes a supergroup, the new id is stored as an alias and no record has to
//! move. A chat's id and a topic's do not fit one number, so each topic gets a random channel id
//! and an alias.

use std::sync::Arc;

use parking_lot::RwLock;
use ring::digest::{SHA256, digest};
use rustc_hash::FxHashMap;
use tokio::sync::Mutex;

use crate::{
    chat::{Bot, ChannelDirectory},
    jobs::Executor,
    model::{ChannelId, MessageId, Platform::Telegram, Posted, ServerId, UserId},
    store::{StoreError, records::Alias},
};

/// No chat's id is near this, so the numbers from here on are free for topics.
const FIRST_TOPIC: u64 = 1 << 62;
/// The numbers from here to the first topic's stand for inline messages.
const FIRST_INLINE: u64 = 1 << 61;
/// A supergroup numbers its messages from 1 again. This bit tells them from the old group's.
const AFTER_MIGRATION: u64 = 1 << 48;
/// Links name a supergroup by this number minus its id.
const SUPERGROUPS: i64 = -1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub chat: i64,
    pub topic: Option<i64>,
}

pub struct Chats {
    store: Executor,
    known: Arc<RwLock<AliasTable>>,
    /// Held while a topic is given its number.
    numbering: Mutex<()>,
}

#[derive(Default)]
struct AliasTable {
    aliases: FxHashMap<ChannelId, (ServerId, Alias)>,
    /// By a supergroup's id, the id of the group that it was.
    origins: FxHashMap<i64, i64>,
    topics: FxHashMap<(ServerId, i64), ChannelId>,
}

pub fn user(id: i64) -> UserId {
    UserId::new(Telegram, id as u64)
}

/// An inline message is a channel of its own, since Telegram does not tell which chat it is in.
pub fn inline_message(id: &str) -> Posted {
    let hash = digest(&SHA256, id.as_bytes());
    let number = hash.as_ref().iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let channel = ChannelId::new(Telegram, FIRST_INLINE + number % FIRST_INLINE);
    Posted { channel, message: MessageId::new(Telegram, 0) }
}

fn channel(chat: i64) -> ChannelId {
    ChannelId::new(Telegram, chat as u64)
}

impl Chats {
    pub fn load(bot: &Arc<Bot>, store: Executor) -> Result<Self, StoreError> {
        let mut known = AliasTable::default();
        for ((server, channel), alias) in bot.aliases(Telegram)? {
            known.insert(server, channel, alias);
        }
        let known = Arc::new(RwLock::new(known));
        bot.set_channels(Telegram, known.clone());
        Ok(Self { store, known, numbering: Mutex::default() })
    }

    /// The id that a chat had when the bot met it.
    pub fn origin(&self, chat: i64) -> i64 {
        self.known.read().origins.get(&chat).copied().unwrap_or(chat)
    }

    /// The id that a chat has now.
    pub fn current(&self, chat: i64) -> i64 {
        match self.known.read().aliases.get(&channel(chat)) {
            Some(&(_, Alias::MovedTo(new))) => new,
            _ => chat,
        }
    }

    pub fn server(&self, group: i64) -> ServerId {
        ServerId::new(Telegram, self.origin(group) as u64)
    }

    /// The channel of a chat or topic. If a new topic cannot be stored, its group stands in for it.
    pub async fn channel(&self, place @ Destination { chat, topic }: Destination) -> ChannelId {
        let (whole, server) = (channel(self.origin(chat)), self.server(chat));
        let Some(topic) = topic else { return whole };
        let find = || self.known_channel(place);
        if let Some(known) = find() {
            return known;
        }
        let _only_one = self.numbering.lock().await;
        let new = ChannelId::new(Telegram, FIRST_TOPIC + fastrand::u64(..FIRST_TOPIC));
        if find().is_none() && self.save(server, new, Alias::Topic(topic)).await {
            self.known.write().insert(server, new, Alias::Topic(topic));
        }
        find().unwrap_or(whole)
    }

    /// None for a topic in which the bot has not been used.
    pub fn known_channel(&self, Destination { chat, topic }: Destination) -> Option<ChannelId> {
        let Some(topic) = topic else { return Some(channel(self.origin(chat))) };
        let server = self.server(chat);
        self.known.read().topics.get(&(server, topic)).copied()
    }

    pub fn destination(&self, channel: ChannelId) -> Destination {
        let (first, topic) = match self.known.read().aliases.get(&channel) {
            Some(&(server, Alias::Topic(topic))) => (server.number, Some(topic)),
            _ => (channel.number, None),
        };
        Destination { chat: self.current(first as i64), topic }
    }

    pub fn message(&self, chat: i64, id: i64) -> MessageId {
        let era = if self.origin(chat) == chat { 0 } else { AFTER_MIGRATION };
        MessageId::new(Telegram, id as u64 | era)
    }

    /// A message's chat and its id there. None if it stayed behind when its group became a
    /// supergroup.
    pub fn locate(&self, Posted { channel, message }: Posted) -> Option<(i64, i64)> {
        let (chat, id) = (self.destination(channel).chat, message.number & !AFTER_MIGRATION);
        (self.message(chat, id as i64) == message).then_some((chat, id as i64))
    }

    /// Only a supergroup's messages and topics have links.
    pub fn link(&self, channel: ChannelId, message: Option<MessageId>) -> Option<String> {
        let Destination { chat, topic } = self.destination(channel);
        let message = message.and_then(|message| self.locate(Posted { channel, message }));
        let id = message.map(|(_, id)| id).or(topic)?;
        (channel.platform == Telegram && chat < SUPERGROUPS)
            .then(|| format!("https://t.me/c/{}/{id}", SUPERGROUPS - chat))
    }

    pub async fn migrate(&self, old: i64, new: i64) {
        if self.current(old) != new {
            tracing::info!(old, new, "A group has become a supergroup");
            let server = self.server(old);
            self.known.write().insert(server, channel(old), Alias::MovedTo(new));
            self.save(server, channel(old), Alias::MovedTo(new)).await;
        }
    }

    /// Stores a group's aliases again when the bot comes back, since they may have been deleted
    /// with its data.
    pub async fn rejoin(&self, server: ServerId) {
        let mut aliases = self.known.read().aliases.clone();
        aliases.retain(|_, (owner, _)| *owner == server);
        for (channel, (_, alias)) in aliases {
            self.save(server, channel, alias).await;
        }
    }

    async fn save(&self, server: ServerId, channel: ChannelId, alias: Alias) -> bool {
        self.store
            .call_or_log(move |bot| bot.save_alias(server, channel, alias).map(|()| true))
            .await
    }
}

/// Every member of a group can read all of its topics.
impl ChannelDirectory for RwLock<AliasTable> {
    fn server_of(&self, channel: ChannelId) -> Option<ServerId> {
        let group = ((channel.number as i64) < 0).then(|| ServerId::new(Telegram, channel.number));
        self.read().aliases.get(&channel).map(|&(server, _)| server).or(group)
    }

    fn is_public(&self, channel: ChannelId) -> bool {
        self.server_of(channel).is_some()
    }

    fn reads_all(&self, _: ServerId, _: UserId) -> bool {
        true
    }

    fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        let known = self.read();
        let topics = known.topics.iter().filter(|((group, _), _)| *group == server);
        topics.map(|(_, &topic)| topic).chain([channel(server.number as i64)]).collect()
    }
}

impl AliasTable {
    fn insert(&mut self, server: ServerId, channel: ChannelId, alias: Alias) {
        self.aliases.insert(channel, (server, alias));
        match alias {
            Alias::MovedTo(new) => {
                self.origins.insert(new, server.number as i64);
            }
            Alias::Topic(topic) => {
                self.topics.insert((server, topic), channel);
            }
        }
    }
}
