//! `/history`: a game on the analysis board, without the engine.

use super::{analysis, board::Board};
use crate::{
    bot::{
        controls::Mode,
        game_ui::find::{self, Purpose},
        protocol::Invocation,
        ui::{Context, Handled, Handler},
    },
    text::{Text, phrase},
};

pub const COMMAND: Handler = Handler::new("history", phrase!(about_history), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let played = find::for_command(cx, invocation, Purpose::Read, "")?;
    analysis::show(cx, Board::of_game(cx, played, Mode::Plain)?, Text::default())
}
