//! A move on an analysis board, tapped or typed.

use std::slice;

use super::{
    show::{self, show},
    view::{AnalysisScreen, COMMENT_SHOWN, go},
};
use crate::{
    chat::{
        controls::{AnalysisControl, Control},
        game_ui::exercise::{self, Waiting},
        protocol::{RepliedTo, Step},
        ui::{
            Context, Handled, HandlerError, Output,
            picker::{self, Input, Picked},
            typed,
        },
    },
    render::TraceKind,
    rules::Route,
    service::{
        Error, Refusal,
        analysis::{self, Effort, Mode, PracticeMove, homework},
    },
    store::{self, records::Exercise},
    text::{Text, say},
    wording,
};

/// What is no legal move is explained under the board.
pub fn take(cx: &mut Context, screen: AnalysisScreen, input: Input) -> Handled {
    let (language, at, position) = (cx.language, screen.at, screen.game.position());
    let picked = picker::read(position, screen.game.rules(), input);
    cx.refuses_move = matches!(picked, Picked::Illegal(_));
    let news = match (picked, at.mode) {
        _ if screen.game.outcome().is_some() => say!(language, analysis_no_move_left),
        (Picked::Whole(route), _) if screen.board.task().is_some() => {
            return solve(cx, &screen, &route);
        }
        (Picked::Whole(_), Mode::Versus(_, ai)) if ai == position.turn() => Text::default(),
        (Picked::Whole(route), Mode::Practice) => return practise(cx, screen, &route),
        (Picked::Whole(route), _) => return enter(cx, screen, &[route]),
        (Picked::Partly(partial), _) if !input.squares().is_empty() => {
            let prompt = partial
                .prompt(language, screen.bare_scene(), |path| AnalysisControl::Pick { at, path });
            let message = screen.framed(prompt.text, prompt.scene).with_buttons(prompt.buttons);
            let cancel = picker::cancel_button(language, AnalysisControl::Go { at });
            return Ok(Output::Private(message.with_buttons([cancel])));
        }
        (Picked::Illegal(error), _) => wording::illegal_move(language, position, &error),
        (Picked::Partly(_) | Picked::Nothing, _) => Text::default(),
    };
    show(cx, screen, news)
}

/// Plays the first move of a line, and keeps the rest to step through.
pub fn enter(cx: &mut Context, screen: AnalysisScreen, routes: &[Route]) -> Handled {
    let (screen, news) = match analysis::play(cx, screen.at.place(), routes) {
        Err(Error::Refused(Refusal::VariationIsFull)) if routes.is_empty() => {
            (screen, Text::default())
        }
        Err(Error::Refused(why @ Refusal::VariationIsFull)) => {
            (screen, wording::refusal(cx.language, &why))
        }
        played => (screen.with_board(played?), Text::default()),
    };
    exercise::note_board(cx, screen.at)?;
    show(cx, screen, news)
}

/// A move in homework.
fn solve(cx: &mut Context, screen: &AnalysisScreen, route: &Route) -> Handled {
    let (verdict, board) = homework::solve(cx, screen.at.place(), route)?;
    let news = verdict.map(|it| wording::studies::verdict(cx.language, &it, route, COMMENT_SHOWN));
    show(cx, screen.with_board(board), news.unwrap_or_default())
}

/// A move that is tried in place of one that the review has flagged.
fn practise(cx: &mut Context, screen: AnalysisScreen, route: &Route) -> Handled {
    let search = match analysis::practise(cx, screen.at.place(), route.squares())? {
        None => return enter(cx, screen, slice::from_ref(route)),
        Some(PracticeMove::Judged(verdict, line)) => {
            return Ok(Output::Private(screen.judged(Some(verdict), &line)));
        }
        Some(PracticeMove::Unknown(search)) => search,
    };
    let scene = screen.bare_scene().with_trace(screen.trace(TraceKind::Questioned, route));
    let back = go(screen.at, say!(cx.language, button_back));
    let waiting = screen.framed(say!(cx.language, analysis_thinking), scene).with_buttons([back]);
    Ok(show::work(cx, waiting, move |_, _| {
        let (verdict, line) = search.search();
        Step::Done(screen.judged(Some(verdict), &line))
    }))
}

/// The better line, for a player who gives up looking for it.
pub fn solution(cx: &mut Context, screen: AnalysisScreen) -> Handled {
    match analysis::help(cx, screen.at.place(), Mode::Plain, Effort::Usual)?.explanation {
        Some(lines) => Ok(Output::Private(screen.judged(None, &lines.better))),
        None => show(cx, screen, Text::default()),
    }
}

/// None if the typed move is not meant for an analysis board.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let answered = replied_to.into_iter().flat_map(Control::all_of).find_map(|it| match it {
        Control::Analysis(control) => control.shown(),
        _ => None,
    });
    let (squares, screen) = if let Some(at) = answered {
        typed::check_length(cx, text)?;
        let screen = AnalysisScreen::load(cx, at)?;
        // A player who has only looked back in their own running game means to move in that game.
        let is_own = screen.board.played.as_ref().is_some_and(|it| it.own_side.is_some());
        let is_for_game = is_own && screen.board.is_running() && screen.is_passive();
        ((!is_for_game).then(|| typed::squares(text)), screen)
    } else {
        let Some(screen) = in_focus(cx)? else { return Ok(None) };
        let (waiting, at) = (Waiting::at(Exercise::Analysis, &screen.game), screen.at);
        let control = |squares| AnalysisControl::Try { at, squares };
        (exercise::claim(cx, &waiting, text, replied_to, control)?, screen)
    };
    squares.map(|squares| take(cx, screen, Input::Typed(&squares))).transpose()
}

/// The position that the caller has before them.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(in_focus(cx)?.map(|screen| Waiting::at(Exercise::Analysis, &screen.game)))
}

/// A board that is gone takes no moves, so that they still reach the player's games.
fn in_focus(cx: &Context) -> store::Result<Option<AnalysisScreen>> {
    Ok(exercise::board_in_focus(cx)?.and_then(|at| AnalysisScreen::load(cx, at).ok()))
}
