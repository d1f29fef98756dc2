//! What the outbox asks of a platform.

use crate::{
    chat::protocol::{Message, Showing},
    model::{ChannelId, Posted, UserId},
    rules::Colour,
    service::GameSummary,
    store::records::Notice,
};

/// One call to a platform. Any of them can be made again without harm.
pub enum OutboxTask {
    OpenThread {
        on: Posted,
        name: String,
    },
    /// A notice in a player's private conversation.
    Tell {
        user: UserId,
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
}

/// `which` tells apart the messages of one view version. The game's age keeps nonces apart when a
/// new store counts games from 1 again.
pub fn nonce(game: &GameSummary, view_version: u32, which: &str) -> String {
    format!("{:x}.{:x}.{view_version:x}{which}", game.id.0, game.created.0 % 0x1000)
}
