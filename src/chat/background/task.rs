//! What the outbox asks of a platform.

use crate::{
    chat::protocol::{Message, Showing},
    model::{ChannelId, GameId, Posted, UserId},
    rules::Colour,
    service::GameSummary,
    store::{
        self, Txn,
        records::{Notice, Shown, VenueId},
    },
};

/// One call to a platform. Any of them can be made again without harm.
pub enum OutboxTask {
    OpenThread {
        on: Posted,
        name: String,
    },
    /// A notice in a player's private conversation: written into `rewrite` if that can be done, or
    /// else posted.
    Tell {
        user: UserId,
        rewrite: Option<Posted>,
        message: Message,
        nonce: String,
        colour: Colour,
        notice: Notice,
    },
    /// The game's public message: written into `rewrite` if that can be done, or else posted.
    Show {
        channel: ChannelId,
        message: Message,
        nonce: String,
        rewrite: Option<Posted>,
        showing: Showing,
        notice: Notice,
    },
    Rewrite(Posted, Message),
    /// A finished game's result, in the channel that its thread belongs to.
    TellResult {
        channel: ChannelId,
        message: Message,
        nonce: String,
    },
    UpdateThread {
        thread: ChannelId,
        name: Option<String>,
        archived: bool,
    },
    RemoveControls(Posted),
    Remove(Posted),
    External(ExternalTask),
}

/// A message for a place that the bot is no member of.
pub struct ExternalTask {
    pub call: ExternalCall,
    pub message: Message,
    pub content: ExternalContent,
}

/// Neither needs access to the channel. A platform that has no way left to make one says so at once.
pub enum ExternalCall {
    Edit {
        posted: Posted,
        /// The platform's id of it, if it is an inline message.
        inline_message: Option<String>,
    },
    /// A new message, as a late answer to the channel's latest request.
    FollowUp {
        channel: ChannelId,
        /// The one reader, where the bot is muted.
        only_for: Option<UserId>,
        /// It is a ping, which may take the place of this game's last.
        ping_of: Option<GameId>,
        nonce: String,
    },
}

#[derive(Clone, Copy)]
pub enum ExternalContent {
    /// The game's message, which is written over `old` if there is one.
    Game {
        showing: Showing,
        notice: Notice,
        old: Option<Shown>,
    },
    Ping(Notice),
    Closing,
}

/// Changes a venue's notice, unless a newer one has replaced it.
pub fn amend(
    txn: &mut Txn,
    venue: VenueId,
    sent: Notice,
    change: impl FnOnce(&mut Notice),
) -> store::Result<()> {
    txn.update_outbox(venue, |entry| {
        entry.notice.as_mut().filter(|notice| **notice == sent).map(change);
    })
}

/// `which` tells apart the messages of one view version. The game's age keeps nonces apart when a
/// new store counts games from 1 again.
pub fn nonce(game: &GameSummary, view_version: u32, which: &str) -> String {
    format!("{:x}.{:x}.{view_version:x}{which}", game.id.0, game.created.0 % 0x1000)
}
