//! `/board`, flipping it, and its menu.

use crate::{
    chat::{
        game_ui::{
            View,
            find::{self, Purpose},
            in_place,
        },
        protocol::Invocation,
        ui::{Context, Handled, Handler, Output},
    },
    model::GameId,
    rules::Colour,
    service::{
        GameView, Refusal, games,
        settings::{self, ListChange},
    },
    store::records::{BoardStyle, Preferences},
    text::{phrase, say},
    wording::Names,
};

pub const COMMAND: Handler = Handler::new("board", phrase!(about_board), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let id = find::for_command(cx, invocation, Purpose::Read, "")?.id;
    // Whoever looks at their own tournament game has come to it.
    let game = games::check_in(cx, id)?;
    show(cx, &game)
}

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let game = games::check_in(cx, id)?;
    if in_place::is_used(cx, &game)? {
        in_place::answer_tap(cx, &game, false)?;
    }
    show(cx, &game)
}

pub fn use_keyboard(cx: &mut Context, id: GameId) -> Handled {
    let preferences = Preferences { board: BoardStyle::Keyboard, ..cx.preferences() };
    settings::change_own(cx, preferences, ListChange::default())?;
    press(cx, id)
}

pub fn more(cx: &mut Context, id: GameId) -> Handled {
    let game = games::check_in(cx, id)?;
    match game.seat() {
        Ok(colour) if !game.awaits_ai() => {
            in_place::answer(cx, &game, in_place::view(cx, &game)?.menu(cx.bot, cx.txn, colour))
        }
        _ => show(cx, &game),
    }
}

/// Tells a player who has to wait for the first move that the bot knows them to be there.
pub fn check_in(cx: &mut Context, id: GameId) -> Handled {
    let game = games::check_in(cx, id)?;
    let (opponent, is_mover) = (game.name(cx.language, !game.seat()?), game.is_own_turn());
    Ok(Output::NewPrivate(cx.message(say!(cx.language, checked_in, opponent, is_mover))))
}

/// A player's board stays that way for the rest of the game.
pub fn flip(cx: &mut Context, id: GameId, bottom: Colour) -> Handled {
    let game = games::view(cx, id)?;
    if game.own_side.is_none() {
        return Ok(Output::Private(
            View::private(&game, cx).seen_by(bottom).message(cx.bot, cx.txn),
        ));
    }
    let flipped = games::flip(cx, id, bottom)?;
    show(cx, &flipped)
}

fn show(cx: &mut Context, game: &GameView) -> Handled {
    if game.awaits_ai() && in_place::is_used(cx, game)? {
        return Err(Refusal::MovedOn(game.id).into());
    }
    cx.leave_exercise()?;
    in_place::answer_with_board(cx, game)
}
