//! The state of one game, and how it changes. Whether a caller may ask for a change is decided
//! before this is reached.

mod ending;
mod state;
mod time;
mod voting;

pub use state::{Match, NewGame};
pub use time::{LIVE_CHALLENGES_STAY, challenge_lifetime};
