use serde::{Deserialize, Serialize};

use super::Sides;
use crate::model::{Language, Posted};

/// What a game's channel is still owed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    pub notice: Option<Notice>,
    pub closing: Option<Closing>,
    /// Older boards, to be removed once the notice is out.
    pub outdated: Vec<Posted>,
}

/// The intent to show a game as it stands when the notice is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// The game's edition when this was owed. It tells notices apart, and makes the nonce.
    pub edition: u32,
    pub pings: Sides<Option<Ping>>,
    /// The channel would not take it, and what is left is to tell the players directly.
    pub direct_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ping {
    InChannel,
    Direct,
}

/// The public message that shows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub posted: Posted,
    pub edition: u32,
    /// It says that the AI is thinking, and the answer will be written into it.
    pub provisional: bool,
}

/// The intent to write what became of a challenge over its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    pub posted: Posted,
    pub language: Language,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}
