//! Whether people's talk has pushed a message out of sight.

use std::time::Duration;

use moka::sync::Cache;

use crate::model::{ChannelId, MessageId, Posted};

/// This many messages fill a phone's screen, together with the buttons of the board above them.
const SCREENFUL: usize = 5;
const MOST_CHANNELS: u64 = 50_000;
const KEPT: Duration = Duration::from_hours(1);

/// The latest messages of each channel, the newest first. Only their ids are known, and none is stored.
pub struct Talk(Cache<ChannelId, [Option<MessageId>; SCREENFUL]>);

impl Default for Talk {
    fn default() -> Self {
        Self(Cache::builder().max_capacity(MOST_CHANNELS).time_to_live(KEPT).build())
    }
}

impl Talk {
    pub fn note(&self, Posted { channel, message }: Posted) {
        self.0.entry(channel).and_upsert_with(|known| {
            let mut latest = known.map(moka::Entry::into_value).unwrap_or_default();
            latest.rotate_right(1);
            latest[0] = Some(message);
            latest
        });
    }

    pub fn has_buried(&self, Posted { channel, message }: Posted) -> bool {
        self.0.get(&channel).is_some_and(|latest| latest.iter().all(|&it| it > Some(message)))
    }
}
