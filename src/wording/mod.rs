//! The service's answers in words, for every front end alike.

pub mod analysis;
mod game;
pub mod lesson;
pub mod puzzle;
pub mod quiz;
pub mod ratings;
mod refusals;
pub mod review;
pub mod score;
mod status;
pub mod tournaments;

pub use game::{Names, time_control, verdict};
pub use refusals::{aided_games, failure, illegal_move, refusal, unmovable};
pub use status::Status;
