//! From a typed move to the feature that takes it.

use super::{learning, make_move, plan, press, puzzles};
use crate::{
    bot::{
        Context, Handled, RepliedTo,
        control::Control,
        exercise::{self, Exercise, Waiting},
    },
    notation,
    rules::Square,
    store,
};

/// A plain message is a move: in a plan, puzzle or lesson if one claims it, and otherwise in a game.
pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(id) = replied_to.and_then(|message| target_named(text, message)) {
        return press(cx, id, &[]);
    }
    replied_to
        .and_then(|message| plan::typed(cx, text, message))
        .or_else(|| exercise(cx, text, replied_to))
        .unwrap_or_else(|| make_move::say(cx, text, replied_to))
}

/// The button of a half-picked move whose target is the one square that was typed.
fn target_named<'a>(text: &str, message: &'a RepliedTo) -> Option<&'a String> {
    let [square] = notation::squares_in(text)[..] else { return None };
    let leads_there = |path: Vec<Square>| path.len() > 1 && path.ends_with(&[square]);
    message.controls.iter().find(|id| tapped_path(id).is_some_and(leads_there))
}

fn tapped_path(id: &str) -> Option<Vec<Square>> {
    match Control::read(id) {
        Some(Control::Pick { path, .. } | Control::Plan { path, .. }) => Some(path),
        _ => learning::tapped_path(id).or_else(|| puzzles::tapped_path(id)),
    }
}

/// None if no puzzle, lesson or question takes the text.
pub fn exercise(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Handled> {
    puzzles::typed(cx, text, replied_to).or_else(|| learning::typed(cx, text, replied_to))
}

/// The lesson or puzzle that a move typed now is offered to first.
pub fn waiting_exercise(cx: &Context) -> store::Result<Option<Waiting>> {
    match exercise::in_focus(cx)? {
        Some(Exercise::Lesson) => learning::waiting(cx),
        Some(Exercise::Puzzle) => puzzles::waiting(cx),
        None => Ok(None),
    }
}
