//! What lies on disk. postcard writes fields and variants by their order and not their names, so
//! a new variant goes last, and any other change needs a new format version.

mod end;
mod game;
mod job;
mod notice;
mod player;
mod server;
mod sides;
mod standing;

pub use end::{End, EndReason, RatingChange};
pub use game::{
    Alarm, AlarmKind, GameRecord, Line, News, Offer, OfferKind, Seat, Side, Stage, Terms, Thread,
};
pub use job::ScheduledJob;
pub use notice::{Closing, Fate, Notice, Owed, Ping, Shown};
pub use player::{BoardStyle, Notices, PlayerRecord, Preferences};
pub use server::ServerRecord;
pub use sides::Sides;
pub use standing::{Rating, Standing, Tally};
