//! `/puzzle`, its buttons, and the moves that are typed for it.

mod filter;
mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use view::{daily_post, inline_result};

use crate::{
    chat::{
        controls::PuzzleControl,
        game_ui::exercise::{self, Waiting},
        protocol::{Invocation, Parameter, ParameterKind, RepliedTo},
        ui::{Context, Handled, Handler, HandlerError, Output, picker::Input, typed},
    },
    service::{
        self, Error, Refusal, Session,
        puzzles::{self, PuzzleView},
    },
    store::{self, damage, learning::Exercise},
    text::{Text, phrase, say},
    wording,
};

const DAILY: Parameter =
    Parameter::new("daily", phrase!(about_puzzle_daily), ParameterKind::Boolean);
const MOVE: Parameter = Parameter::new("move", phrase!(about_puzzle_move), ParameterKind::Text);

pub const COMMAND: Handler = Handler::new(
    "puzzle",
    phrase!(about_puzzle),
    &[DAILY, MOVE, filter::THEME, filter::DIFFICULTY, filter::RULES],
    run,
);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_daily = invocation.boolean(DAILY.name) == Some(true);
    let Some(text) = invocation.text(MOVE.name) else {
        return match filter::given(invocation) {
            _ if is_daily => show(cx, |cx| puzzles::open_daily(cx, None)),
            Some(filter) => {
                puzzles::set_filter(cx, filter)?;
                show(cx, puzzles::next)
            }
            None => show(cx, puzzles::resume),
        };
    };
    let puzzle =
        if is_daily { Some(puzzles::open_daily(cx, None)?) } else { puzzles::current(cx)? };
    let puzzle = puzzle.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_none_open)))?;
    let puzzle = unfinished(cx, puzzle)?;
    typed::check_length(cx, text)?;
    let squares =
        typed::completed(cx, puzzle.game.position(), puzzle.game.rules(), &typed::squares(text));
    solve::take_move(cx, puzzle.id, puzzle.plies(), Input::Typed(&squares))
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: PuzzleControl, picked: &str) -> Handled {
    match control {
        PuzzleControl::Next => show(cx, puzzles::next),
        PuzzleControl::Choose => filter::menu(cx, Text::default()),
        PuzzleControl::Set { parameter, value } => {
            filter::set(cx, &parameter, value.as_deref().unwrap_or(picked))
        }
        PuzzleControl::Show { puzzle } => show(cx, |cx| puzzles::open(cx, puzzle)),
        PuzzleControl::Pick { puzzle, plies, path } => {
            solve::take_move(cx, puzzle, plies, Input::Tapped(&path))
        }
        PuzzleControl::Move { puzzle, plies, squares } => {
            solve::take_move(cx, puzzle, plies, Input::Typed(&squares))
        }
        PuzzleControl::Solution { puzzle } => solve::reveal(cx, puzzle),
        PuzzleControl::Daily { day } => show(cx, |cx| puzzles::open_daily(cx, day)),
        PuzzleControl::Count { day } => {
            Ok(Output::Replace(daily_post(&puzzles::daily_post(cx, day)?)))
        }
    }
}

/// Shows the puzzle that `open` gives. If none passes the caller's filter, it offers to change that.
fn show(
    cx: &mut Context,
    open: impl FnOnce(&mut Session) -> service::Result<PuzzleView>,
) -> Handled {
    let puzzle = match open(cx) {
        Err(Error::Refused(why @ (Refusal::NoPuzzleOfKind | Refusal::AllPuzzlesSeen))) => {
            return filter::menu(cx, wording::refusal(cx.language, &why));
        }
        opened => opened?,
    };
    exercise::note_use(cx, Exercise::Puzzle)?;
    Ok(Output::Private(view::board(cx, &puzzle, Text::default())))
}

/// None if the typed move is not meant for a puzzle.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let Some(meant) = meant(cx, replied_to)? else { return Ok(None) };
    let (puzzle, plies) = (meant.id, meant.plies());
    let control = |squares| PuzzleControl::Move { puzzle, plies, squares };
    let waiting = Waiting::at(Exercise::Puzzle, &meant.game);
    let Some(squares) = exercise::claim(cx, &waiting, text, replied_to, control)? else {
        return Ok(None);
    };
    // The answer to a plain message in public is there for all to read.
    if cx.request.is_said_in_public() && meant.daily.is_some() {
        return Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret)));
    }
    solve::take_move(cx, puzzle, plies, Input::Typed(&squares)).map(Some)
}

/// The puzzle that a typed move could be for. A reply to a puzzle is for that one or for nothing.
fn meant(cx: &Context, replied_to: Option<&RepliedTo>) -> Result<Option<PuzzleView>, HandlerError> {
    let Some(message) = replied_to.filter(|it| exercise::shown_in(it) == Some(Exercise::Puzzle))
    else {
        return Ok(current(cx)?);
    };
    match message.controls.iter().find_map(|id| PuzzleControl::read(id)?.puzzle()) {
        Some(puzzle) => unfinished(cx, puzzles::view(cx, puzzle)?).map(Some),
        None if message.controls.contains(&PuzzleControl::Next.to_string()) => {
            Err(cx.refuse(say!(cx.language, puzzle_is_over)))
        }
        None => Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret))),
    }
}

fn unfinished(cx: &Context, puzzle: PuzzleView) -> Result<PuzzleView, HandlerError> {
    if puzzle.is_over() { Err(cx.refuse(say!(cx.language, puzzle_is_over))) } else { Ok(puzzle) }
}

/// The position of the caller's current puzzle, unless that is over.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(current(cx)?.map(|puzzle| Waiting::at(Exercise::Puzzle, &puzzle.game)))
}

/// An unreadable record counts as no puzzle, so that typed moves still reach the player's games.
fn current(cx: &Context) -> store::Result<Option<PuzzleView>> {
    Ok(damage::or_default(puzzles::current(cx))?.filter(|puzzle| !puzzle.is_over()))
}
