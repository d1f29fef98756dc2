//! The review of a finished game.

use crate::{
    bot::{Button, Command, Context, Handled, game::Match},
    model::Language,
};

pub static COMMANDS: &[Command] = &[];

/// None if the control is not a review's.
pub fn press(_cx: &mut Context, _id: &str) -> Option<Handled> {
    None
}

/// The button under a result, unless the game is too short to review.
pub fn button(_language: Language, _finished: &Match) -> Option<Button> {
    None
}
