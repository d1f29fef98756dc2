//! What the features share about games: finding one, who may act in it, its message, and publishing
//! a change.

mod access;
mod adaptive;
pub mod ai_game;
mod buttons;
pub mod exercise;
pub mod fair_play;
pub mod find;
mod in_place;
mod names;
mod new_game;
mod notices;
mod private_chats;
mod publish;
pub mod quota;
pub mod ratings;
mod seat;
mod time;
pub mod tournaments;
mod view;

pub use names::link_to_board;
pub use new_game::Location;
pub use notices::UNTIL_SHOWN;
pub use view::View;
