//! The small values that every layer speaks in: ids, language, strength and time.

mod adaptive_strength;
mod ai_strength;
mod external;
mod ids;
mod language;
mod level;
mod time;
mod zone;

pub use adaptive_strength::AdaptiveStrength;
pub use ai_strength::AiStrength;
pub use external::External;
pub use ids::{
    ChannelId, EventId, GameId, MessageId, Platform, PlayerId, Posted, Role, ServerId, StudyId,
    TournamentId, UserId,
};
pub use language::Language;
pub use level::{Level, Strength};
pub use time::{Clock, Now, SystemClock, Timestamp};
pub use zone::Zone;
