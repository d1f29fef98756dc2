//! `/board`, flipping it, and its menu.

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
    rules::Colour,
    text::{phrase, say},
};

pub const COMMAND: Handler = Handler::new("board", phrase!(about_board), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let mut current = find::for_command(cx, invocation, Purpose::Read, "")?;
    current.note_caller(cx)?;
    show(cx, &current)
}

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let mut current = find::by_id(cx, id)?;
    current.note_caller(cx)?;
    if current.is_played_in_place(cx)? {
        current.answer_tap(cx, false)?;
    }
    show(cx, &current)
}

pub fn more(cx: &mut Context, id: GameId) -> Handled {
    let mut current = find::by_id(cx, id)?;
    current.note_caller(cx)?;
    match current.colour_of_caller(cx) {
        Some(colour) if current.record.is_playing() && !current.record.awaits_ai() => {
            current.answer(cx, current.view_for(cx)?.menu(cx.txn, colour))
        }
        _ => show(cx, &current),
    }
}

/// Tells a player who has to wait for the first move that the bot knows them to be there.
pub fn check_in(cx: &mut Context, mut current: Match) -> Handled {
    let colour = current.seat(cx)?;
    current.note_caller(cx)?;
    let opponent = current.name(cx.language, !colour);
    Ok(Output::Aside(cx.message(say!(
        cx.language,
        checked_in,
        opponent,
        is_mover = colour == current.turn()
    ))))
}

/// A player's board stays that way for the rest of the game.
pub fn flip(cx: &mut Context, id: GameId, bottom: Colour) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let Some(colour) = current.colour_of_caller(cx) else {
        return Ok(Output::Private(View::private(&current, cx).seen_by(bottom).message(cx.txn)));
    };
    current.record.sides[colour].is_flipped = bottom != colour;
    cx.txn.save_game(&current.record)?;
    show(cx, &current)
}

fn show(cx: &mut Context, current: &Match) -> Handled {
    if current.record.awaits_ai() && current.is_played_in_place(cx)? {
        return Err(find::moved_on(cx, current));
    }
    cx.leave_exercise()?;
    current.answer(cx, current.view_for(cx)?.message(cx.txn))
}
