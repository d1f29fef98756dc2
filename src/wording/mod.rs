//! The service's answers in words, for every front end alike.

mod game;
mod refusals;

pub use game::{Names, verdict};
pub use refusals::{aided_games, refusal};
