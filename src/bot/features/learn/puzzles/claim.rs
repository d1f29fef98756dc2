//! Which typed moves are meant for a puzzle.

use super::{attempt::PuzzleAttempt, solve};
use crate::{
    bot::{
        controls::PuzzleControl,
        game_ui::exercise::{self, Waiting},
        protocol::RepliedTo,
        ui::{Context, Halt, Handled, Output},
    },
    store::{self, damage, learning::Exercise},
    text::say,
};

/// None if the typed move is not meant for a puzzle.
pub fn typed(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Handled> {
    claim(cx, text, replied_to).transpose()
}

fn claim(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, Halt> {
    let Some(attempt) = meant(cx, replied_to)? else { return Ok(None) };
    let (puzzle, plies, waiting) =
        (attempt.puzzle.id, attempt.progress.plies, waiting_at(&attempt));
    let control = |squares| PuzzleControl::Move { puzzle, plies, squares };
    let Some(squares) = exercise::claim(cx, &waiting, text, replied_to, control)? else {
        return Ok(None);
    };
    // The answer to a plain message in public is there for all to read.
    if cx.request.is_said_in_public() && attempt.is_daily(cx) {
        return Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret)));
    }
    solve::judge(cx, attempt, plies, &squares).map(Some)
}

/// The puzzle that a typed move could be for. A reply to a puzzle is for that one or for nothing.
fn meant(cx: &Context, replied_to: Option<&RepliedTo>) -> Result<Option<PuzzleAttempt>, Halt> {
    let Some(message) = replied_to.filter(|message| is_puzzles(message)) else {
        return Ok(open(cx)?);
    };
    match message.controls.iter().find_map(|id| PuzzleControl::read(id)?.puzzle()) {
        Some(puzzle) => match PuzzleAttempt::named(cx, puzzle)? {
            attempt if attempt.progress.is_over => {
                Err(cx.refuse(say!(cx.language, puzzle_is_over)))
            }
            attempt => Ok(Some(attempt)),
        },
        None if message.controls.contains(&PuzzleControl::Next.to_string()) => {
            Err(cx.refuse(say!(cx.language, puzzle_is_over)))
        }
        None => Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret))),
    }
}

fn is_puzzles(message: &RepliedTo) -> bool {
    exercise::shown_in(message) == Some(Exercise::Puzzle)
}

/// The puzzle that the caller has before them, unless it is over.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(open(cx)?.as_ref().map(waiting_at))
}

/// An unreadable solver has none, so that typed moves still reach their games.
fn open(cx: &Context) -> store::Result<Option<PuzzleAttempt>> {
    Ok(damage::or_default(PuzzleAttempt::in_view(cx))?.filter(|attempt| !attempt.progress.is_over))
}

fn waiting_at(attempt: &PuzzleAttempt) -> Waiting {
    let game = attempt.game();
    Waiting { exercise: Exercise::Puzzle, position: *game.position(), rules: game.rules() }
}
