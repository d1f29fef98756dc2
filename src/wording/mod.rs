//! The service's answers in words, for every front end alike.

mod game;
mod refusals;
pub mod tournaments;

pub use game::{Names, verdict};
pub use refusals::{aided_games, refusal};
