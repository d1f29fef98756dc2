//! Converts between serenity's ids and the bot's.

use std::num::NonZero;

use serenity::all::{ChannelId, GuildId, MessageId};

use crate::model::{self, Platform::Discord, Posted, ServerId, Timestamp};

/// Serenity's form of a stored id. No id of Discord's is 0, so that becomes one that names nothing.
pub fn snowflake<Id: From<NonZero<u64>>>(number: u64) -> Id {
    NonZero::new(number).unwrap_or(NonZero::<u64>::MIN).into()
}

/// The millisecond at which Discord made an id.
pub fn made_at(id: u64) -> Timestamp {
    const DISCORD_EPOCH: u64 = 1_420_070_400_000;
    Timestamp(DISCORD_EPOCH + (id >> 22))
}

pub fn channel(id: ChannelId) -> model::ChannelId {
    model::ChannelId::new(Discord, id.get())
}

pub fn server(id: GuildId) -> ServerId {
    ServerId::new(Discord, id.get())
}

pub fn message(id: MessageId) -> model::MessageId {
    model::MessageId::new(Discord, id.get())
}

pub fn posted(channel_id: ChannelId, message_id: MessageId) -> Posted {
    Posted { channel: channel(channel_id), message: message(message_id) }
}
