//! `/board`.

use crate::{
    bot::{
        Command, Context, Handled, Invocation, Reply,
        game::{
            Match, View,
            find::{self, Purpose},
        },
    },
    model::GameId,
    text::phrase,
};

pub const COMMAND: Command = Command::new("board", phrase!(about_board), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    Ok(show(cx, &find::for_command(cx, invocation, Purpose::Read, "")?))
}

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    Ok(show(cx, &find::by_id(cx, id)?))
}

fn show(cx: &Context, current: &Match) -> Reply {
    cx.privately(View::private(current, cx).message(cx.txn))
}
