//! From a plain message to the feature that takes it.

use super::{buttons, typed_move};
use crate::{
    bot::{
        controls::Control,
        features::play::{moves, plan},
        protocol::RepliedTo,
        ui::{Context, Handled},
    },
    notation,
    rules::Square,
};

/// A plain message is a move: in a plan, puzzle or lesson if one claims it, and otherwise in a game.
pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(control) = replied_to.and_then(|message| target_named(text, message)) {
        return buttons::obey(cx, control, &[]);
    }
    replied_to
        .and_then(|message| plan::typed(cx, text, message))
        .or_else(|| typed_move::in_exercise(cx, text, replied_to))
        .unwrap_or_else(|| moves::say(cx, text, replied_to))
}

/// The button of a half-picked move whose target is the one square that was typed.
fn target_named(text: &str, message: &RepliedTo) -> Option<Control> {
    let [square] = notation::squares_in(text)[..] else { return None };
    let leads_there = |path: &[Square]| path.len() > 1 && path.ends_with(&[square]);
    Control::all_of(message).find(|control| control.tapped_path().is_some_and(leads_there))
}
