//! `/history`: a game, move by move.

use crate::{
    bot::{
        controls::GameControl,
        game::Match,
        game_ui::find::{self, Purpose},
        protocol::{Button, Invocation},
        ui::{Context, Handled, Handler, Output},
    },
    model::GameId,
    render::Scene,
    text::{Text, describe, phrase, say},
};

pub const COMMAND: Handler = Handler::new("history", phrase!(about_history), &[find::GAME], run);

/// The list shows this many plies on either side of the one on the board.
const AROUND: usize = 6;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    Ok(show(cx, &find::for_command(cx, invocation, Purpose::Read, "")?, usize::MAX))
}

pub fn step(cx: &mut Context, id: GameId, ply: usize) -> Handled {
    Ok(show(cx, &find::by_id(cx, id)?, ply))
}

fn show(cx: &Context, current: &Match, ply: usize) -> Output {
    let (language, game, plies) = (cx.language, current.record.id, current.plies());
    let ply = ply.min(plies);
    let then = current.game.at_ply(ply);
    let scene = Scene::of_game(&then)
        .seen_by(current.bottom_for(cx))
        .with_caption(current.caption(language, &then));
    let text = Text::lines([
        current.title(language).strong(),
        say!(language, history_at, ply, plies),
        describe::moves(
            &current.game,
            ply.saturating_sub(AROUND)..ply + AROUND,
            ply.checked_sub(1),
        ),
    ]);
    let buttons = [
        (0, say!(language, button_first)),
        (ply.saturating_sub(1), say!(language, button_previous)),
        (plies.min(ply + 1), say!(language, button_next)),
        (plies, say!(language, button_last)),
    ];
    let buttons = buttons.into_iter().enumerate().map(|(place, (target, label))| {
        Button::new(format!("{}~{place}", GameControl::History { game, ply: target }), label)
            .enabled_if(target != ply)
    });
    Output::Private(cx.message(text).with_picture(cx.picture(scene)).with_buttons(buttons))
}
