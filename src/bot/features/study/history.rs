//! `/history`: a game on the analysis board, without the engine.

use super::{analysis, board::Board};
use crate::{
    bot::{
        controls::Mode,
        game_ui::find::{self, Purpose},
        protocol::Invocation,
        ui::{Context, Handled, Handler},
    },
    model::GameId,
    text::{Text, phrase},
};

pub const COMMAND: Handler = Handler::new("history", phrase!(about_history), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let played = find::for_command(cx, invocation, Purpose::Read, "")?;
    analysis::show(cx, Board::of_game(cx, played, Mode::Plain)?, Text::default())
}

/// For the buttons of release 0.1.0.
pub fn step(cx: &mut Context, id: GameId, ply: usize) -> Handled {
    let mut board = Board::of_game(cx, find::by_id(cx, id)?, Mode::Plain)?;
    board.at.ply = board.at.ply.min(ply);
    analysis::show(cx, board, Text::default())
}
