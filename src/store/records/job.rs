use minicbor::{Decode, Encode};

use crate::model::{Platform, Posted, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum ScheduledJob {
    /// Delete a reply that was meant for one person.
    #[n(0)]
    Remove(#[n(0)] Posted),
    /// Delete a server's data, unless the bot has come back to it.
    #[n(1)]
    PurgeServer(#[n(0)] ServerId),
    /// Post the day's puzzle on a server.
    #[n(2)]
    PostPuzzle(#[n(0)] ServerId),
}

/// A job's kind and the numbers of its ids, which tell it from every other job of its platform.
pub type JobKey = (u64, u64, u64);

impl ScheduledJob {
    pub fn platform(self) -> Platform {
        match self {
            Self::Remove(posted) => posted.channel.platform,
            Self::PurgeServer(server) | Self::PostPuzzle(server) => server.platform,
        }
    }

    pub fn key(self) -> JobKey {
        match self {
            Self::Remove(posted) => (0, posted.channel.number, posted.message.number),
            Self::PurgeServer(server) => (1, server.number, 0),
            Self::PostPuzzle(server) => (2, server.number, 0),
        }
    }
}
