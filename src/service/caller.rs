//! Who acts, from where, and who will read the answer.

use std::time::Duration;

use crate::{
    model::{ChannelId, External, Language, Platform, PlayerId, ServerId, UserId},
    store::records::{Thread, Venue},
};

const NOBODY: UserId = UserId::new(Platform::Web, 0);

#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    /// The language of their app, where the platform tells it and Dama speaks it.
    pub language: Option<Language>,
    pub origin: Origin,
    /// Who will read the answer.
    pub audience: Audience,
    /// The time since they sent the request, which their clock is not charged for.
    pub lag: Duration,
}

/// An identity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    /// What they are called where the request was made.
    pub name: String,
    pub account: Account,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Human,
    /// This very bot. To challenge it is to play the AI.
    Dama,
    OtherBot,
}

/// The channel that a request comes through.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub channel: ChannelId,
    /// Whose settings, bars and ratings apply there.
    pub server: Option<ServerId>,
    /// Who is in the channel. Having no server does not make it private: a group chat has none either.
    pub members: Audience,
    /// None where the bot is a member.
    pub external: Option<External>,
    pub caller_manages_server: bool,
    /// Whether the bot may make a thread there and write in it.
    pub allows_threads: bool,
    /// Whether the channel takes so few messages that live games are better played in the players'
    /// [private chats](ChannelId::of_private_chat).
    pub busy_games_in_private: bool,
}

/// Who can read something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// All who are in the channel.
    Everyone,
    Caller,
}

impl Caller {
    /// Someone at a browser who is not signed in. They are never stored.
    pub fn nobody() -> Self {
        Self::in_private(NOBODY, "")
    }

    pub fn is_nobody(&self) -> bool {
        self.person.id == NOBODY
    }

    /// Someone who is alone with the bot.
    pub fn in_private(user: UserId, name: &str) -> Self {
        Self {
            person: Person { id: user, name: name.to_owned(), account: Account::Human },
            language: None,
            origin: Origin::private(ChannelId::of_private_chat(user)),
            audience: Audience::Caller,
            lag: Duration::ZERO,
        }
    }
}

impl Origin {
    /// The server, if the caller manages it.
    pub fn managed_server(&self) -> Option<ServerId> {
        self.server.filter(|_| self.caller_manages_server)
    }

    /// A player's browser. Each has a channel of their own there, for the games that begin on the page.
    pub fn page_of(player: PlayerId) -> Self {
        Self::private(ChannelId::new(Platform::Web, player.0))
    }

    fn private(channel: ChannelId) -> Self {
        Self {
            channel,
            server: None,
            members: Audience::Caller,
            external: None,
            caller_manages_server: false,
            allows_threads: false,
            busy_games_in_private: false,
        }
    }

    /// The channel, as the place where someone follows a game.
    pub fn venue(&self, language: Language) -> Venue {
        Venue { home: self.channel, thread: Thread::None, language, external: self.external }
    }

    /// Whether the platform hides every new message from all but the caller.
    pub fn is_muted(&self) -> bool {
        self.external == Some(External::Muted)
    }

    /// Whether others in the channel can be shown a challenge.
    pub fn takes_challenges(&self) -> bool {
        match self.external {
            None => self.server.is_some(),
            Some(external) => matches!(external, External::Shared | External::Inline),
        }
    }

    pub fn is_page(&self) -> bool {
        self.channel.platform == Platform::Web
    }

    pub fn is_private(&self) -> bool {
        self.members == Audience::Caller
    }
}
