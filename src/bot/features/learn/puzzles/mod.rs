//! `/puzzle`, and the daily one.

mod attempt;
mod choose;
mod claim;
mod daily;
mod filter;
mod post;
mod refute;
mod reveal;
mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use claim::{typed, waiting};
pub use post::{daily_post, note_daily_post, stop_daily_posts};

use self::attempt::PuzzleAttempt;
use crate::{
    bot::{
        controls::PuzzleControl,
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, Output, typed},
    },
    text::{Text, phrase, say},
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
            _ if is_daily => daily::open(cx, None)?.show(cx),
            Some(choice) => {
                filter::save(cx, &choice)?;
                choose::next(cx)
            }
            None => choose::resume(cx),
        };
    };
    let attempt = if is_daily { Some(daily::open(cx, None)?) } else { PuzzleAttempt::in_view(cx)? };
    let attempt = attempt.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_none_open)))?;
    if attempt.progress.is_over {
        return Err(cx.refuse(say!(cx.language, puzzle_is_over)));
    }
    typed::check_length(cx, text)?;
    let plies = attempt.progress.plies;
    solve::judge(cx, attempt, plies, &typed::squares(text))
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: PuzzleControl, picked: &str) -> Handled {
    match control {
        PuzzleControl::Next => choose::next(cx),
        PuzzleControl::Choose => filter::menu(cx, Text::default()),
        PuzzleControl::Set { parameter, value } => {
            filter::set(cx, &parameter, value.as_deref().unwrap_or(picked))
        }
        PuzzleControl::Show { puzzle } => PuzzleAttempt::named(cx, puzzle)?.show(cx),
        PuzzleControl::Pick { puzzle, plies, path } => {
            solve::pick(cx, PuzzleAttempt::named(cx, puzzle)?, plies, &path)
        }
        PuzzleControl::Move { puzzle, plies, squares } => {
            solve::judge(cx, PuzzleAttempt::named(cx, puzzle)?, plies, &squares)
        }
        PuzzleControl::Solution { puzzle } => {
            reveal::solution(cx, PuzzleAttempt::named(cx, puzzle)?)
        }
        PuzzleControl::Daily { day } => daily::open(cx, day)?.show(cx),
        PuzzleControl::Count { day } => {
            let server = cx.request.place.server;
            let post = server.map_or(Ok(None), |server| post::message(cx.txn, server, day))?;
            post.map(Output::Replace).ok_or_else(|| cx.refuse(say!(cx.language, puzzle_is_gone)))
        }
    }
}
