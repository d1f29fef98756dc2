//! Every table, with the byte that its keys begin with.

use std::marker::PhantomData;

use super::{
    Uptime,
    heartbeat::Heartbeat,
    key::Key,
    records::{GameRecord, Owed, PlayerRecord, ScheduledJob, ServerRecord, Shown, Standing, Tally},
};
use crate::model::{ChannelId, EventId, GameId, PlayerId, ServerId, Timestamp, UserId};

/// Values of one type, in postcard's encoding, under keys of one type.
pub struct Table<K, V = ()> {
    tag: u8,
    pub name: &'static str,
    types: PhantomData<fn() -> (K, V)>,
}

impl<K: Key, V> Table<K, V> {
    /// Tags from 0x40 are declared beside their records: see [`learning`](super::learning) and
    /// [`puzzles`](super::puzzles).
    pub const fn new(tag: u8, name: &'static str) -> Self {
        Self { tag, name, types: PhantomData }
    }

    pub fn key(&self, key: &K) -> Vec<u8> {
        self.prefix(key)
    }

    /// The bytes that begin every key whose first parts are `parts`.
    pub fn prefix(&self, parts: &impl Key) -> Vec<u8> {
        let mut bytes = vec![self.tag];
        parts.write(&mut bytes);
        bytes
    }
}

macro_rules! tables {
    ($($(#[$doc:meta])* $tag:literal $name:ident: $key:ty $(=> $value:ty)?;)*) => {$(
        $(#[$doc])*
        pub const $name: Table<$key $(, $value)?> = Table::new($tag, stringify!($name));
    )*};
}
pub(super) use tables;

tables! {
    0x01 PULSE: () => Heartbeat;
    0x02 LAST_GAME: () => u64;
    0x03 LAST_PLAYER: () => u64;
    /// The latest events that changed something, by day and bucket.
    0x04 EVENTS: (u64, u64) => Vec<EventId>;
    /// When one person last pinged another with a challenge, by day.
    0x05 CHALLENGE_PINGS: (u64, UserId, UserId) => Timestamp;
    /// Keyed by due time and a checksum of the job.
    0x06 CHORES: (Timestamp, u64) => ScheduledJob;

    0x10 GAMES: GameId => GameRecord;
    0x11 OPEN_IN_CHANNEL: (ChannelId, GameId);
    0x12 OPEN_OF_PLAYER: (PlayerId, GameId);
    0x13 ENDED_OF_PLAYER: (PlayerId, ChannelId, Timestamp, GameId);
    0x14 GAMES_OF_SERVER: (ServerId, GameId);
    0x15 AWAITING_AI: GameId;
    0x16 ALARMS: (Uptime, GameId);
    0x17 OUTBOX: GameId => Owed;
    0x18 SHOWN: GameId => Shown;

    0x20 PLAYERS: PlayerId => PlayerRecord;
    0x21 PLAYER_OF_USER: UserId => PlayerId;
    0x22 STANDINGS: (PlayerId, Option<ServerId>) => Standing;
    0x23 HEAD_TO_HEAD: (PlayerId, Option<ServerId>, PlayerId) => Tally;
    /// The number in the middle falls as the rating rises.
    0x24 LADDER: (ServerId, u64, PlayerId);

    0x30 SERVERS: ServerId => ServerRecord;
}
