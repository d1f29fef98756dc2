//! The small values that every layer speaks in: ids, language, level and time.

mod ids;
mod language;
mod level;
mod time;

pub use ids::{
    ChannelId, EventId, GameId, MessageId, Platform, PlayerId, Posted, ServerId, TournamentId,
    UserId,
};
pub use language::Language;
pub use level::{Level, Strength};
pub use time::{Clock, Now, SystemClock, Timestamp};
