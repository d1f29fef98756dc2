use std::ops;

use minicbor::{Decode, Encode};

use super::Sides;
use crate::{
    model::{ChannelId, External, GameId, Language, Platform, Posted},
    rules::Colour,
};

/// Where a player follows a game. Its board and its outbox entry are stored under a [`VenueId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Venue {
    /// The channel that the game was started in.
    #[n(0)]
    pub home: ChannelId,
    #[n(1)]
    pub thread: Thread,
    #[n(2)]
    pub language: Language,
    #[n(3)]
    pub external: Option<External>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Thread {
    #[n(0)]
    None,
    /// One is to be opened once the challenge is accepted.
    #[n(1)]
    Wanted,
    /// The outbox is to open one on this message.
    #[n(2)]
    Due(#[n(0)] Posted),
    #[n(3)]
    Open(#[n(0)] ChannelId),
}

/// The venue of each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Venues {
    #[n(0)]
    Shared(#[n(0)] Venue),
    #[n(1)]
    Apart(#[n(0)] Sides<Venue>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct VenueId {
    #[n(0)]
    pub platform: Platform,
    #[n(1)]
    pub game: GameId,
    /// White, for a venue that both seats share.
    #[n(2)]
    pub side: Colour,
}

impl Venue {
    pub fn is_inline(&self) -> bool {
        self.external == Some(External::Inline)
    }

    /// Whether one message can show a game to the players of both.
    pub fn can_be_shared_with(&self, other: &Self) -> bool {
        self.home == other.home && ![self.external, other.external].contains(&Some(External::Muted))
    }

    /// Its thread, or else its home.
    pub fn channel(&self) -> ChannelId {
        self.open_thread().unwrap_or(self.home)
    }

    pub fn open_thread(&self) -> Option<ChannelId> {
        if let Thread::Open(thread) = self.thread { Some(thread) } else { None }
    }

    pub fn is_in(&self, channel: ChannelId) -> bool {
        [self.home, self.channel()].contains(&channel)
    }
}

impl Venues {
    pub fn id(&self, game: GameId, colour: Colour) -> VenueId {
        let side = if matches!(self, Self::Shared(_)) { Colour::White } else { colour };
        VenueId { platform: self[colour].home.platform, game, side }
    }

    /// Each venue once.
    pub fn ids(&self, game: GameId) -> impl Iterator<Item = VenueId> + use<> {
        let [white, black] = Colour::BOTH.map(|colour| self.id(game, colour));
        [white].into_iter().chain((black != white).then_some(black))
    }

    /// Whether `channel` is the home or the thread of one of them.
    pub fn include(&self, channel: ChannelId) -> bool {
        Colour::BOTH.iter().any(|&colour| self[colour].is_in(channel))
    }
}

impl ops::Index<Colour> for Venues {
    type Output = Venue;

    fn index(&self, colour: Colour) -> &Venue {
        match self {
            Self::Shared(venue) => venue,
            Self::Apart(venues) => &venues[colour],
        }
    }
}

impl ops::IndexMut<Colour> for Venues {
    fn index_mut(&mut self, colour: Colour) -> &mut Venue {
        match self {
            Self::Shared(venue) => venue,
            Self::Apart(venues) => &mut venues[colour],
        }
    }
}

impl VenueId {
    /// Every id that a game can have on a platform. It needs no record, so the game may be gone.
    pub fn all_on(platform: Platform, game: GameId) -> [Self; 2] {
        Colour::BOTH.map(|side| Self { platform, game, side })
    }
}
