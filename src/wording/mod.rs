//! The service's answers in words, for every front end alike.

mod game;
pub mod ratings;
mod refusals;
mod status;
pub mod tournaments;

pub use game::{Names, time_control, verdict};
pub use refusals::{aided_games, failure, refusal};
pub use status::Status;
