//! The service's answers in words, for every front end alike.

pub mod analysis;
pub mod endgame;
mod game;
pub mod lesson;
pub mod opening;
mod pairing;
pub mod pdn;
pub mod puzzle;
pub mod quiz;
pub mod ratings;
mod refusals;
pub mod review;
pub mod score;
mod status;
pub mod studies;
pub mod time;
pub mod tournaments;
pub mod vote;

pub use game::{Names, time_control, verdict};
pub use pairing::{basic_terms, pace, quick_message, waiting, waiting_label};
pub use refusals::{aided_games, channel_links, failure, illegal_move, refusal, unmovable};
pub use status::Status;
