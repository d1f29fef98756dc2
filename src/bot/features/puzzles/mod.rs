//! `/puzzle`, and the daily one.

mod choose;
mod claim;
mod control;
mod daily;
mod post;
mod refute;
mod reveal;
mod sitting;
mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use claim::{typed, waiting};
pub use post::{daily_channel, daily_post, note_daily_post, set_daily_channel, stop_daily_posts};

use self::{control::Control, sitting::Sitting};
use crate::{
    bot::{Command, Context, Handled, Invocation, Parameter, ParameterKind, Reply, typed},
    rules::Square,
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

/// The path of a control that picks a piece or a target.
pub fn tapped_path(id: &str) -> Option<Vec<Square>> {
    if let Control::Pick { path, .. } = Control::read(id)? { Some(path) } else { None }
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
        Control::Solution { puzzle } => reveal::solution(cx, Sitting::named(cx, puzzle)?),
        Control::Daily { day } => daily::open(cx, day)?.show(cx),
        Control::Count { day } => {
            let server = cx.request.place.server;
            let post = server.map_or(Ok(None), |server| post::message(cx.txn, server, day))?;
            post.map(Reply::Edit).ok_or_else(|| cx.refuse(say!(cx.language, puzzle_is_gone)))
        }
    }
}
