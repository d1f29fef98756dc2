//! The calls to a platform that a game owes.

mod next;
mod outcome;

use super::Message;
use crate::{
    model::{ChannelId, GameId, Posted, UserId},
    rules::Colour,
    store::records::{GameRecord, Notice, Stage},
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
    Remove(Posted),
}

/// Which state of which game a public message shows.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub game: GameId,
    edition: u32,
    provisional: bool,
    is_challenge: bool,
}

impl Showing {
    pub(super) fn of(record: &GameRecord) -> Self {
        let is_challenge = matches!(record.stage, Stage::Challenge(_));
        Self {
            game: record.id,
            edition: record.edition,
            provisional: record.awaits_ai(),
            is_challenge,
        }
    }
}
