//! A player's games, record and settings.

pub mod archive;
pub mod forget;
pub mod games;
pub mod leaderboard;
pub mod profile;
mod progress;
pub mod settings;
pub mod time_off;
pub mod watch;
