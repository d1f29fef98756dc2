use minicbor::{Decode, Encode};

use super::Sides;
use crate::model::{Language, Posted};

/// What is still to be sent to one venue of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct OutboxEntry {
    #[n(0)]
    pub notice: Option<Notice>,
    #[n(1)]
    pub closing: Option<Closing>,
    /// Older boards, to be removed once the notice is out.
    #[n(2)]
    pub outdated: Vec<Posted>,
    /// Messages whose buttons are to go, mostly direct notices.
    #[cbor(n(3), default)]
    pub stale: Vec<Posted>,
    #[n(4)]
    pub thread: Option<ThreadTask>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum ThreadTask {
    /// Rename it for the rematch that has taken it over.
    #[n(0)]
    Rename,
    /// Post the result in the thread's parent channel, and then archive the thread.
    #[n(1)]
    TellResult,
    #[n(2)]
    Archive,
}

/// The last notice of an open game in a player's private conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct DirectNotice {
    #[n(0)]
    pub posted: Posted,
    /// The revision that its buttons are for. None once they are gone.
    #[n(1)]
    pub revision: Option<u32>,
    /// That of the notice which it was sent for.
    #[cbor(n(2), default)]
    pub view_version: u32,
}

/// A pending message that shows a game. It is drawn only when it is sent, and so is never out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Notice {
    /// The game's view version when this was made. It tells notices apart, and makes the nonce.
    #[n(0)]
    pub view_version: u32,
    #[n(1)]
    pub pings: Sides<Option<Ping>>,
    /// The channel has refused it, so it goes only to the players' private conversations.
    #[n(2)]
    pub direct_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Ping {
    #[n(0)]
    InChannel,
    #[n(1)]
    Direct,
}

/// The public message that shows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Shown {
    #[n(0)]
    pub posted: Posted,
    #[n(1)]
    pub view_version: u32,
    /// The next board will be an edit of this message, and not a new one. In an external place,
    /// where that always holds, it says that the message shows a half-picked move.
    #[n(2)]
    pub provisional: bool,
}

/// A pending edit of a challenge's message, to say what became of the challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Closing {
    #[n(0)]
    pub posted: Posted,
    #[n(1)]
    pub language: Language,
    #[n(2)]
    pub fate: Fate,
    #[cbor(n(3), default)]
    pub is_external: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Fate {
    #[n(0)]
    Accepted,
    #[n(1)]
    Declined,
    #[n(2)]
    Withdrawn,
    #[n(3)]
    Expired,
    /// The challenge or the game is gone, and its message cannot be removed.
    #[n(4)]
    Removed,
    /// A seek has run out.
    #[n(5)]
    Unmet,
}
