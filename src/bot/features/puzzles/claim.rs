//! Which typed moves are meant for a puzzle.

use super::{control::Control, sitting::Sitting, solve};
use crate::{
    bot::{
        Context, Halt, Handled, RepliedTo, Reply,
        exercise::{self, Exercise, Waiting},
    },
    store::{self, damage},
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
) -> Result<Option<Reply>, Halt> {
    let Some(sitting) = meant(cx, replied_to)? else { return Ok(None) };
    let (puzzle, plies, waiting) = (sitting.puzzle.id, sitting.attempt.plies, waiting_at(&sitting));
    let control = |squares| Control::Move { puzzle, plies, squares };
    let Some(squares) = exercise::claim(cx, &waiting, text, replied_to, control)? else {
        return Ok(None);
    };
    // The answer to a plain message on a server is there for all to read. Where a private board
    // can be replied to, as in the terminal, the answer is private too.
    let is_overheard = cx.request.is_said_on_server() && !replied_to.is_some_and(is_puzzles);
    if is_overheard && sitting.is_daily(cx) {
        return Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret)));
    }
    solve::judge(cx, sitting, plies, &squares).map(Some)
}

/// The puzzle that a typed move could be for. A reply to a puzzle is for that one or for nothing.
fn meant(cx: &Context, replied_to: Option<&RepliedTo>) -> Result<Option<Sitting>, Halt> {
    let Some(message) = replied_to.filter(|message| is_puzzles(message)) else {
        return Ok(open(cx)?);
    };
    match message.controls.iter().find_map(|id| Control::read(id)?.puzzle()) {
        Some(puzzle) => match Sitting::named(cx, puzzle)? {
            sitting if sitting.attempt.is_over => Err(cx.refuse(say!(cx.language, puzzle_is_over))),
            sitting => Ok(Some(sitting)),
        },
        None if message.controls.contains(&Control::Next.to_string()) => {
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
fn open(cx: &Context) -> store::Result<Option<Sitting>> {
    Ok(damage::or_default(Sitting::in_view(cx))?.filter(|sitting| !sitting.attempt.is_over))
}

fn waiting_at(sitting: &Sitting) -> Waiting {
    let game = sitting.game();
    Waiting { exercise: Exercise::Puzzle, position: *game.position(), rules: game.rules() }
}
