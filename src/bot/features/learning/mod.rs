//! Quizzes, the rules' pages and the lessons.

pub mod typed_move;

use crate::{
    bot::{Button, Command, Context, Handled, RepliedTo},
    model::Language,
    notation::Refusal,
    rules::RuleSet,
};

pub static COMMANDS: &[Command] = &[];

/// None if the control is not one of these features'.
pub fn press(_cx: &mut Context, _id: &str, _picks: &[String]) -> Option<Handled> {
    None
}

/// None if the typed move is not meant for a lesson.
pub fn typed(_cx: &mut Context, _text: &str, _replied_to: Option<&RepliedTo>) -> Option<Handled> {
    None
}

/// A button to the page of the rule that a move broke.
pub fn rule_button(_language: Language, _refusal: &Refusal, _rules: RuleSet) -> Option<Button> {
    None
}
