//! The bot in a terminal: one channel on one server, where people take turns at the keyboard.

mod choices;
mod complete;
mod inbox;
mod keyboard;
mod legend;
mod people;
mod screen;
mod session;
mod styled;

pub use inbox::PLACE;
pub use people::People;
pub use session::run;
