//! `/board`.

use crate::{
    bot::{
        Command, Context, Handled, Invocation, exercise,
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
    let current = find::for_command(cx, invocation, Purpose::Read, "")?;
    show(cx, &current)
}

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let current = find::by_id(cx, id)?;
    show(cx, &current)
}

fn show(cx: &mut Context, current: &Match) -> Handled {
    exercise::note_leaving(cx)?;
    Ok(cx.privately(View::private(current, cx).message(cx.txn)))
}
