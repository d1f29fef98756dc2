//! A typed move goes to the analysis board, lesson, endgame or puzzle that claims it, and otherwise
//! to a game.

use crate::{
    chat::{
        controls::GameControl,
        features::{
            learn::{course, endgames, puzzles, quiz},
            play::moves,
            study::{analysis, openings},
        },
        game_ui::{
            exercise::{self, Waiting},
            find,
        },
        protocol::{Button, Invocation, Parameter, ParameterKind, RepliedTo, Style, Suggestion},
        ui::{Context, Handled, Handler, HandlerError, Output, picker, typed},
    },
    rules::Square,
    store::{self, learning::Exercise},
    text::{phrase, say},
};

const MOVE: Parameter =
    Parameter::new("move", phrase!(about_move_move), ParameterKind::Suggested).required();

pub const COMMAND: Handler =
    Handler::new(moves::NAME, phrase!(about_move), &[MOVE, find::GAME], run)
        .suggesting(suggest)
        .prompting(prompt);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let text = invocation.text(MOVE.name).unwrap_or_default();
    if invocation.text(find::GAME.name).is_none()
        && let Some(handled) = in_exercise(cx, text, None)
    {
        return handled;
    }
    moves::run(cx, invocation, text)
}

/// Asks for the move of the lesson or puzzle in use, or else of the game.
fn prompt(cx: &mut Context, invocation: &Invocation) -> Handled {
    if invocation.text(find::GAME.name).is_none()
        && let Some(Waiting { position, rules, .. }) = waiting_exercise(cx)?
    {
        let piece = |squares| GameControl::PlayInExercise { squares };
        let pieces = picker::piece_buttons(cx.language, &position, rules, piece);
        let question = cx.message(say!(cx.language, typed_ask_for_move)).with_buttons(pieces);
        return Ok(Output::NewPrivate(question));
    }
    moves::prompt(cx, invocation)
}

/// None if no opening explorer, analysis board, puzzle, question or lesson takes the text.
pub fn in_exercise(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Option<Handled> {
    (replied_to.and_then(|message| openings::typed(cx, text, message)))
        .or_else(|| analysis::typed(cx, text, replied_to).transpose())
        .or_else(|| puzzles::typed(cx, text, replied_to).transpose())
        .or_else(|| endgames::typed(cx, text, replied_to).transpose())
        .or_else(|| quiz::typed(cx, text, replied_to?))
        .or_else(|| course::typed(cx, text, replied_to).transpose())
}

/// The moves of the lesson or puzzle in use, and where none of those fits, the game's.
fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    _: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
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

/// Asks whether to play a move that stands among other words, in the lesson or puzzle in use.
pub fn ask_in_exercise(cx: &Context, squares: &[Square]) -> Result<Option<Output>, HandlerError> {
    let routes = waiting_exercise(cx)?
        .map(|it| typed::moves_among(&it.position, it.rules, squares))
        .unwrap_or_default();
    let buttons = routes.iter().take(cx.capabilities().buttons_per_row).map(|route| {
        let play = GameControl::PlayInExercise { squares: route.squares().to_vec() };
        Button::new(play, say!(cx.language, button_play_route, route)).styled(Style::Accept)
    });
    Ok(routes.first().map(|_| {
        Output::NewPrivate(cx.message(say!(cx.language, is_that_a_move)).with_buttons(buttons))
    }))
}

fn waiting_exercise(cx: &Context) -> store::Result<Option<Waiting>> {
    match exercise::in_focus(cx)? {
        Some(Exercise::Lesson) => course::waiting(cx),
        Some(Exercise::Endgame) => endgames::waiting(cx),
        Some(Exercise::Puzzle) => puzzles::waiting(cx),
        Some(Exercise::Analysis) => analysis::waiting(cx),
        None => Ok(None),
    }
}
