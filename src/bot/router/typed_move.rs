//! A typed move goes to the lesson or puzzle that claims it, and otherwise to a game.

use crate::{
    bot::{
        features::{
            learn::{
                course,
                exercise::{self, Waiting},
                puzzles, quiz,
            },
            play::moves,
        },
        game_ui::find,
        protocol::{Invocation, Parameter, ParameterKind, RepliedTo, Suggestion},
        ui::{Context, Halt, Handled, Handler, typed},
    },
    store::{self, learning::Exercise},
    text::phrase,
};

const MOVE: Parameter =
    Parameter::new("move", phrase!(about_move_move), ParameterKind::Suggested).required();

pub const COMMAND: Handler =
    Handler::new(moves::NAME, phrase!(about_move), &[MOVE, find::GAME], run).suggesting(suggest);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let text = invocation.text(MOVE.name).unwrap_or_default();
    if invocation.text(find::GAME.name).is_none()
        && let Some(handled) = in_exercise(cx, text, None)
    {
        return handled;
    }
    moves::run(cx, invocation, text)
}

/// None if no puzzle, question or lesson takes the text.
pub fn in_exercise(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Option<Handled> {
    puzzles::typed(cx, text, replied_to)
        .or_else(|| quiz::typed(cx, text, replied_to?))
        .or_else(|| course::typed(cx, text, replied_to).transpose())
}

/// The moves of the lesson or puzzle in use, and where none of those fits, the game's.
fn suggest(cx: &mut Context, invocation: &Invocation, _: &str) -> Result<Vec<Suggestion>, Halt> {
    let text = invocation.text(MOVE.name).unwrap_or_default();
    typed::check_length(cx, text)?;
    if invocation.text(find::GAME.name).is_none()
        && let Some(waiting) = waiting_exercise(cx)?
    {
        let suggestions = typed::suggestions(&waiting.position, waiting.rules, text);
        if !suggestions.is_empty() {
            return Ok(suggestions);
        }
    }
    moves::suggest(cx, invocation, text)
}

fn waiting_exercise(cx: &Context) -> store::Result<Option<Waiting>> {
    match exercise::in_focus(cx)? {
        Some(Exercise::Lesson) => course::waiting(cx),
        Some(Exercise::Puzzle) => puzzles::waiting(cx),
        None => Ok(None),
    }
}
