use std::fmt;

use serde::{Deserialize, Serialize};

/// Where people meet the bot. The order is stored, so a new platform goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Platform {
    Discord,
    Terminal,
    Telegram,
    /// The board in a browser. Its own accounts are those of guests.
    Web,
}

macro_rules! platform_ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name {
            pub platform: Platform,
            pub number: u64,
        }

        impl $name {
            pub const fn new(platform: Platform, number: u64) -> Self {
                Self { platform, number }
            }
        }
    )*};
}

platform_ids! {
    /// A person's account.
    UserId;
    /// A channel, a thread or a private conversation.
    ChannelId;
    /// A community of channels, with its own settings and ratings.
    ServerId;
    /// A message in a channel.
    MessageId;
    /// One thing that a person did, by which a second delivery of it is recognised.
    EventId;
}

impl ChannelId {
    /// On a platform that has `busy_games_in_private`, this is a person's chat with the bot.
    pub const fn of_private_chat(user: UserId) -> Self {
        Self::new(user.platform, user.number)
    }
}

/// A group of a server's members, on a platform that has such.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub number: u64,
    pub name: String,
}

/// A game or challenge. Players see this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A tournament. They are counted apart from the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TournamentId(pub u64);

/// A study. It is random, so that it cannot be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StudyId(pub u64);

/// The store's own name for a person. Games hold this, so that the person can be forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

/// A message, and the channel that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}
