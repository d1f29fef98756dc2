//! Tournaments that run by themselves. People act through [`create`], [`entry`], [`invitations`],
//! [`league`] and [`organise`], and look through [`find`].
//! A worker does the rest through [`background`].

mod attendance;
pub mod background;
mod corrections;
pub mod create;
pub mod entry;
pub mod find;
mod games;
pub mod invitations;
pub mod league;
pub mod organise;
mod points;
mod progress;
mod refusal;
mod schedule;
mod season;
mod state;
mod view;

pub use games::GamePlacement;
pub use refusal::TournamentRefusal;
pub use state::RankFigures;
#[cfg(test)]
pub(crate) use state::Tournament;
pub use view::{
    EntrantView, LogEntryView, NamedPlayer, SeasonRow, TournamentSummary, TournamentView,
};
