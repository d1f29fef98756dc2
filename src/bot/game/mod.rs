//! The game core: creating, moving, offering, ending and rating.
//!
//! Each change takes a transaction, saves the game in it and returns the [`Event`]s that came of
//! it. Nothing here knows a caller, a language or a message.

pub mod adaptive;
mod clock;
mod deadlines;
mod ending;
mod event;
mod fixture;
mod moves;
mod offers;
pub mod rating;
mod start;
mod state;
pub mod time_off;

pub use event::{Event, Events};
pub use offers::OfferRefused;
pub use start::NewGame;
pub use state::Match;
