//! What the features share about games: finding one, its message, and showing a change.

pub mod ai_game;
mod buttons;
mod clocks;
mod closed;
pub mod exercise;
pub mod find;
pub mod in_place;
pub mod invitation;
pub mod links;
pub mod notices;
pub mod publish;
pub mod refusals;
pub mod tournaments;
mod view;
pub mod vote;

pub use buttons::move_control;
pub use view::{View, bottom_for};
