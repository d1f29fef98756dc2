//! `/puzzle`, and the daily one.

mod choose;
mod control;
mod daily;
mod post;
mod refute;
mod sitting;
mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use post::{daily_channel, daily_post, note_daily_post, set_daily_channel, stop_daily_posts};

use self::{control::Control, sitting::Sitting};
use crate::{
    bot::{
        Action, Command, Context, Halt, Handled, Invocation, Parameter, ParameterKind, RepliedTo,
        Reply,
        exercise::{self, Exercise, Waiting},
        typed,
    },
    text::{phrase, say},
};

const DAILY: Parameter =
    Parameter::new("daily", phrase!(about_puzzle_daily), ParameterKind::Boolean);
const MOVE: Parameter = Parameter::new("move", phrase!(about_puzzle_move), ParameterKind::Text);

pub static COMMANDS: &[Command] =
    &[Command::new("puzzle", phrase!(about_puzzle), &[DAILY, MOVE], run)];

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_daily = invocation.boolean(DAILY.name) == Some(true);
    let Some(text) = invocation.text(MOVE.name) else {
        let sitting = if is_daily { daily::open(cx, None)? } else { choose::resume(cx)? };
        return sitting.show(cx);
    };
    let sitting = if is_daily { Some(daily::open(cx, None)?) } else { Sitting::in_view(cx)? };
    let sitting = sitting.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_none_open)))?;
    if sitting.attempt.is_over {
        return Err(cx.refuse(say!(cx.language, puzzle_is_over)));
    }
    typed::check_length(cx, text)?;
    let plies = sitting.attempt.plies;
    solve::judge(cx, sitting, plies, &typed::squares(text))
}

/// None if the control is not a puzzle's.
pub fn press(cx: &mut Context, id: &str) -> Option<Handled> {
    Control::read(id).map(|control| obey(cx, control))
}

fn obey(cx: &mut Context, control: Control) -> Handled {
    match control {
        Control::Next => choose::next(cx)?.show(cx),
        Control::Show { puzzle } => Sitting::named(cx, puzzle)?.show(cx),
        Control::Pick { puzzle, plies, path } => {
            solve::pick(cx, Sitting::named(cx, puzzle)?, plies, &path)
        }
        Control::Move { puzzle, plies, squares } => {
            solve::judge(cx, Sitting::named(cx, puzzle)?, plies, &squares)
        }
        Control::Solution { puzzle } => solve::reveal(cx, Sitting::named(cx, puzzle)?),
        Control::Daily { day } => daily::open(cx, day)?.show(cx),
        Control::Count { day } => {
            let server = cx.request.place.server;
            let post = server.map_or(Ok(None), |server| post::message(cx.txn, server, day))?;
            post.map(Reply::Edit).ok_or_else(|| cx.refuse(say!(cx.language, puzzle_is_gone)))
        }
    }
}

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
    let (puzzle, plies, game) = (sitting.puzzle.id, sitting.attempt.plies, sitting.game());
    let waiting =
        Waiting { exercise: Exercise::Puzzle, position: *game.position(), rules: game.rules() };
    let control = |squares| Control::Move { puzzle, plies, squares };
    let Some(squares) = exercise::claim(cx, &waiting, text, replied_to, control)? else {
        return Ok(None);
    };
    // The answer to a plain message on a server is there for all to read. Where a private board
    // can be replied to, as in the terminal, the answer is private too.
    let is_overheard = matches!(cx.request.action, Action::Say { .. })
        && cx.request.place.server.is_some()
        && !replied_to.is_some_and(is_puzzles);
    if is_overheard && sitting.is_daily(cx) {
        return Err(cx.refuse(say!(cx.language, puzzle_keep_it_secret)));
    }
    solve::judge(cx, sitting, plies, &squares).map(Some)
}

/// The puzzle that a typed move could be for. A reply to a puzzle is for that one or for nothing.
fn meant(cx: &Context, replied_to: Option<&RepliedTo>) -> Result<Option<Sitting>, Halt> {
    let Some(message) = replied_to.filter(|message| is_puzzles(message)) else {
        return Ok(Sitting::in_view(cx)?.filter(|sitting| !sitting.attempt.is_over));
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
