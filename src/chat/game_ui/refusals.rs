//! The chat's answer when the service refuses.

use super::{View, in_place};
use crate::{
    chat::ui::{Context, Handled, Output},
    service::{GameView, Refusal, games},
    text::Text,
    wording,
};

/// A refusal that is about the state of a game comes with its board.
pub fn explain(cx: &Context, refusal: &Refusal) -> Handled {
    let why = wording::refusal(cx.language, refusal);
    match *refusal {
        Refusal::MovedOn(id) => present_board(cx, &games::view(cx, id)?, why),
        Refusal::AlreadyPlaying(id) => Ok(Output::NewPrivate(
            View::private(&games::view(cx, id)?, cx).message(cx.bot, cx.txn).under(why),
        )),
        _ => Ok(Output::NewPrivate(cx.message(why))),
    }
}

fn present_board(cx: &Context, game: &GameView, why: Text) -> Handled {
    let board = in_place::view(cx, game)?.message(cx.bot, cx.txn);
    Ok(if !in_place::is_used(cx, game)? {
        Output::Private(board.under(why))
    } else if game.awaits_ai() || (game.is_live() && game.own_side != Some(game.turn())) {
        // A second tap must not overwrite the AI's answer, or what a live opponent has begun to pick.
        Output::Silence
    } else {
        Output::Replace(board)
    })
}
