//! `/board`.

use crate::{
    bot::{
        game::Match,
        game_ui::{
            View,
            find::{self, Purpose},
        },
        protocol::Invocation,
        ui::{Context, Handled, Handler, Output},
    },
    model::GameId,
    text::phrase,
};

pub const COMMAND: Handler = Handler::new("board", phrase!(about_board), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Read, "")?;
    show(cx, &current)
}

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let current = find::by_id(cx, id)?;
    show(cx, &current)
}

fn show(cx: &mut Context, current: &Match) -> Handled {
    cx.leave_exercise()?;
    Ok(Output::Private(View::private(current, cx).message(cx.txn)))
}
