use minicbor::{Decode, Encode};

use super::VenueId;
use crate::model::{ChannelId, GameId, Platform, PlayerId, Posted, ServerId, Timestamp};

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
    /// Post a game's board again, unless it has changed since this view version, so that its thread
    /// is not archived.
    #[n(3)]
    KeepThread(#[n(0)] VenueId, #[n(1)] u32),
    /// Delete the rest of a forgotten player's history, a little at a time.
    #[n(4)]
    EraseHistory(#[n(0)] Platform, #[n(1)] PlayerId),
    /// Void a player's results on a server from before this game's end, a few at a time.
    #[n(5)]
    VoidResults(#[n(0)] ServerId, #[n(1)] PlayerId, #[n(2)] (Timestamp, GameId)),
    /// Take the quiz night of this number on to its next message, or delete it once it is long over.
    #[n(9)]
    RunQuizNight(#[n(0)] ChannelId, #[n(1)] u64),
}

/// A job's kind and the numbers of its ids, which tell it from every other job of its platform.
pub type JobKey = (u64, u64, u64);

impl ScheduledJob {
    pub fn platform(self) -> Platform {
        match self {
            Self::Remove(posted) => posted.channel.platform,
            Self::RunQuizNight(channel, _) => channel.platform,
            Self::PurgeServer(server)
            | Self::PostPuzzle(server)
            | Self::VoidResults(server, ..) => server.platform,
            Self::EraseHistory(platform, _) => platform,
            Self::KeepThread(venue, _) => venue.platform,
        }
    }

    pub fn key(self) -> JobKey {
        match self {
            Self::Remove(posted) => (0, posted.channel.number, posted.message.number),
            Self::PurgeServer(server) => (1, server.number, 0),
            Self::PostPuzzle(server) => (2, server.number, 0),
            Self::KeepThread(venue, _) => (3, venue.game.0, venue.side as u64),
            Self::EraseHistory(_, player) => (4, player.0, 0),
            Self::VoidResults(server, player, _) => (5, server.number, player.0),
            Self::RunQuizNight(_, number) => (9, number, 0),
        }
    }
}
