//! Learning from one's mistakes: a review's bad moves as puzzles, which any good move solves.

use std::time::Duration;

use super::{
    show::show,
    view::{Reader, View, go},
};
use crate::{
    bot::{
        controls::{AnalysisControl, Cursor, Mode},
        features::study::{board::Board, findings},
        protocol::{Button, Message, Step, Style},
        ui::{Context, Halt, Handled, Output},
    },
    engine::Engine,
    learn::review::{Slip, Trial},
    render::{Scene, TraceKind},
    rules::Route,
    text::{Text, say},
};

const TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Best,
    AsGood,
    Worse,
    AsInTheGame,
    Shown,
}

pub fn solution(cx: &mut Context, board: Board) -> Handled {
    let Some(slip) = allowed_slip(cx, &board)? else { return show(cx, board, Text::default()) };
    Ok(Output::Private(verdict(&board, Reader::of(cx), &slip, Outcome::Shown, &slip.better)))
}

/// Only a move that the review has no word on needs the engine.
pub fn judge(cx: &mut Context, board: Board, route: &Route) -> Handled {
    let Some(slip) = allowed_slip(cx, &board)? else { return show(cx, board, Text::default()) };
    let (reader, tried) = (Reader::of(cx), route.clone());
    let known = [Outcome::AsInTheGame, Outcome::Best]
        .into_iter()
        .zip(findings::lines_of(&board.main, &slip));
    for (outcome, line) in known {
        if line.first().is_some_and(|first| first.as_move() == tried.as_move()) {
            return Ok(Output::Private(verdict(&board, reader, &slip, outcome, &line)));
        }
    }
    let view = View::new(&board, reader);
    let scene = view.bare_scene().with_trace(view.trace(TraceKind::Questioned, route));
    let waiting = view
        .framed(say!(cx.language, analysis_thinking), scene)
        .with_buttons([go(board.at, say!(cx.language, button_back))]);
    let working = cx.work_on(move |engine: &mut Engine, time: Duration| {
        let trial = Trial::of(engine, &board.game(), &tried, time.min(TIME));
        let outcome = if trial.as_ref().is_some_and(|it| it.is_as_good) {
            Outcome::AsGood
        } else {
            Outcome::Worse
        };
        let line = trial.map_or_else(|| vec![tried.clone()], |it| it.analysis.line);
        Step::Done(verdict(&board, reader, &slip, outcome, &line))
    })?;
    Ok(if cx.request.is_from_private() { Output::Private(waiting) } else { working })
}

fn allowed_slip(cx: &Context, board: &Board) -> Result<Option<Slip>, Halt> {
    board.objection(cx)?.map_or(Ok(board.slip().cloned()), |why| Err(cx.refuse(why)))
}

/// `line` begins with the move that is judged.
fn verdict(
    board: &Board,
    reader: Reader,
    slip: &Slip,
    outcome: Outcome,
    line: &[Route],
) -> Message {
    let (language, at, view) = (reader.language, board.at, View::new(board, reader));
    let listed = findings::line(&view.game, line);
    let text = match outcome {
        Outcome::Best => say!(language, practice_best, line = listed),
        Outcome::AsGood => say!(language, practice_as_good, line = listed),
        Outcome::Worse => say!(language, practice_worse, line = listed),
        Outcome::AsInTheGame => say!(language, practice_as_in_the_game, line = listed),
        Outcome::Shown => say!(language, review_better_line, line = listed),
    };
    let is_open = matches!(outcome, Outcome::Worse | Outcome::AsInTheGame);
    let arrow = line
        .first()
        .map(|it| view.trace(if is_open { TraceKind::Mistake } else { TraceKind::Proposed }, it));
    let scene = arrow.into_iter().fold(view.bare_scene(), Scene::with_trace);
    let next = view.next_error(slip);
    if is_open {
        let retry = go(at, say!(language, puzzle_button_retry)).styled(Style::Primary);
        let solution =
            Button::new(AnalysisControl::Solution { at }, say!(language, practice_button_solution));
        return view.framed(text, scene).with_buttons([retry, solution].into_iter().chain(next));
    }
    let end = if next.is_none() { say!(language, practice_done) } else { Text::default() };
    let analyse = go(Cursor { mode: Mode::Engine, ..at }, say!(language, analysis_button_analyse));
    let buttons = next.map(|it| it.styled(Style::Primary)).into_iter().chain([analyse]);
    view.framed(Text::lines([text, end]), scene).with_buttons(buttons)
}
