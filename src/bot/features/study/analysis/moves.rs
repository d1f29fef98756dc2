//! A move on an analysis board, tapped or typed.

use std::slice;

use super::{
    practice,
    show::show,
    view::{Reader, View},
};
use crate::{
    bot::{
        controls::{AnalysisControl, Control, Mode},
        features::study::board::{self, Board},
        game_ui::exercise::{self, Waiting},
        protocol::RepliedTo,
        ui::{
            Context, Halt, Handled, Output,
            picker::{self, Picked},
            typed,
        },
    },
    notation,
    rules::{Route, Square},
    store::{self, records::Exercise},
    text::{Text, say},
};

/// Goes on from a tapped path.
pub fn pick(cx: &mut Context, board: Board, path: &[Square]) -> Handled {
    let (at, view) = (board.at, View::new(&board, Reader::of(cx)));
    let longer = |path| AnalysisControl::Pick { at, path };
    match picker::advance(cx.language, view.bare_scene(), view.game.rules(), path, longer) {
        Picked::Whole(route) => play(cx, board, &route),
        Picked::Partly(prompt) if !path.is_empty() => {
            let cancel = picker::cancel_button(cx.language, AnalysisControl::Go { at });
            let message = view.framed(prompt.text, prompt.scene);
            Ok(Output::Private(message.with_buttons(prompt.buttons).with_buttons([cancel])))
        }
        Picked::Partly(_) | Picked::Nothing => show(cx, board, Text::default()),
    }
}

/// Reads typed squares. What is no legal move is explained under the board.
pub fn judge(cx: &mut Context, board: Board, squares: &[Square]) -> Handled {
    let game = board.game();
    if game.outcome().is_some() {
        return show(cx, board, say!(cx.language, analysis_no_move_left));
    }
    if typed::picks_a_piece(game.position(), game.rules(), squares) {
        return pick(cx, board, squares);
    }
    match notation::resolve(game.position(), game.rules(), squares) {
        Ok(route) => play(cx, board, &route),
        Err(error) => show(cx, board, typed::objection(cx.language, &game, squares, error).why),
    }
}

fn play(cx: &mut Context, board: Board, route: &Route) -> Handled {
    match board.at.mode {
        Mode::Practice if board.slip().is_some() => practice::judge(cx, board, route),
        Mode::Versus(_, ai) if ai == board.game().position().turn() => {
            show(cx, board, Text::default())
        }
        _ => enter(cx, board, slice::from_ref(route)),
    }
}

/// Plays the first move of a line, and keeps the rest to step through.
pub fn enter(cx: &mut Context, mut board: Board, routes: &[Route]) -> Handled {
    let is_full = !board.play(routes) && !routes.is_empty();
    board.take_focus(cx)?;
    show(
        cx,
        board,
        if is_full { say!(cx.language, analysis_line_is_full) } else { Text::default() },
    )
}

/// None if the typed move is not meant for an analysis board.
pub fn typed(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Handled> {
    let claimed = claim(cx, text, replied_to).transpose()?;
    Some(claimed.and_then(|(board, squares)| judge(cx, board, &squares)))
}

fn claim(
    cx: &Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<(Board, Vec<Square>)>, Halt> {
    let answered =
        replied_to.into_iter().flat_map(Control::all_of).find_map(|control| match control {
            Control::Analysis(control) => control.shown(),
            _ => None,
        });
    if let Some(at) = answered {
        typed::check_length(cx, text)?;
        let board = Board::load(cx, at)?;
        // Who has only looked back in their running game means that game.
        let is_own = board.played.as_ref().is_some_and(|it| it.own_side.is_some());
        let is_for_game = is_own && board.is_running() && board.is_passive();
        return Ok((!is_for_game).then(|| (board, typed::squares(text))));
    }
    let Some(board) = in_focus(cx)? else { return Ok(None) };
    let control = |squares| AnalysisControl::Try { at: board.at, squares };
    let squares = exercise::claim(cx, &waiting_at(&board), text, replied_to, control)?;
    Ok(squares.map(|squares| (board, squares)))
}

/// The position that the caller has before them.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(in_focus(cx)?.as_ref().map(waiting_at))
}

/// A board that is gone takes no moves, so that they still reach their games.
fn in_focus(cx: &Context) -> store::Result<Option<Board>> {
    Ok(board::in_focus(cx)?.and_then(|at| Board::load(cx, at).ok()))
}

fn waiting_at(board: &Board) -> Waiting {
    Waiting {
        exercise: Exercise::Analysis,
        position: *board.game().position(),
        rules: board.line.rules(),
    }
}
