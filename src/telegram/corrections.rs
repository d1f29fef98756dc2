//! Which messages are read again when their sender edits them: those that have changed nothing.

use std::time::Duration;

use super::wire::ChatMessage;
use crate::front_end::{Cache, cache};

const LIFETIME: Duration = Duration::from_hours(1);
/// For each sender in each chat.
const MOST_KEPT: usize = 10;

/// A message as it read when the bot last saw it.
#[derive(Clone, Copy)]
pub struct Version {
    id: (i64, Option<i64>),
    checksum: u32,
}

/// Keyed by chat and sender.
pub struct Corrections(Cache<(i64, i64), Vec<Version>>);

impl Version {
    pub fn of(message: &ChatMessage, text: &str) -> Self {
        Self { id: (message.id, message.ephemeral_id), checksum: crc32fast::hash(text.as_bytes()) }
    }
}

impl Corrections {
    pub fn new() -> Self {
        Self(cache::expiring(LIFETIME))
    }

    pub fn allow(&self, sender: (i64, i64), version: Version) {
        let mut versions = self.0.get(&sender).unwrap_or_default();
        versions.retain(|known| known.id != version.id);
        versions.insert(0, version);
        versions.truncate(MOST_KEPT);
        self.0.insert(sender, versions);
    }

    /// Once a sender has got something done, tidying an older message must not play a move.
    pub fn forbid_all(&self, sender: (i64, i64)) {
        self.0.invalidate(&sender);
    }

    /// Telegram also reports an edit when a message only gets a reaction, so the text must differ.
    pub fn is_correction(&self, sender: (i64, i64), edited: Version) -> bool {
        let versions = self.0.get(&sender).unwrap_or_default();
        versions.iter().any(|known| known.id == edited.id && known.checksum != edited.checksum)
    }
}
