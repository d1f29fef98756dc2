//! `/plan` tries lines in a running game, and in a finished one on the analysis board.

use crate::{
    chat::{
        features::{play::plan, study::analysis},
        game_ui::find::{self, Purpose},
        protocol::Invocation,
        ui::{Context, Handled, Handler},
    },
    text::phrase,
};

pub const COMMAND: Handler = Handler::new("plan", phrase!(about_plan), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let game = find::for_command(cx, invocation, Purpose::Read, "")?;
    if game.end().is_some() { analysis::plan(cx, &game) } else { plan::open(cx, game) }
}
