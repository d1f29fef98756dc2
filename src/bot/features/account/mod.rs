//! A player's games, record and settings.

pub mod forget;
pub mod games;
pub mod leaderboard;
pub mod profile;
pub mod settings;
pub mod time_off;
