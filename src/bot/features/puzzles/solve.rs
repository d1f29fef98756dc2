//! A move in a puzzle, and giving up.

use std::time::Duration;

use skillratings::Outcomes;

use super::{control::Control, daily, refute, sitting::Sitting, view};
use crate::{
    bot::{
        Attachment, Button, Context, Handled, Message, Step,
        picker::{self, Picked},
        picture,
        typed::{self, Objection},
    },
    engine::Engine,
    notation, render,
    rules::{Route, Square},
    text::{Text, say},
};

/// Three rows of buttons. Where more moves are possible, the pieces are offered.
const MOST_ROUTES: usize = 15;

/// Goes on from a tapped path.
pub fn pick(cx: &mut Context, mut sitting: Sitting, plies: usize, path: &[Square]) -> Handled {
    if !sitting.waits_at(plies) {
        return moved_on(cx, sitting);
    }
    let (language, puzzle) = (cx.language, sitting.puzzle.id);
    let longer = |path| Control::Pick { puzzle, plies, path };
    match picker::advance(language, sitting.bare_scene(), sitting.puzzle.line.rules(), path, longer)
    {
        Picked::Nothing => moved_on(cx, sitting),
        Picked::Whole(route) => play(cx, sitting, &route),
        Picked::Partly(prompt) => {
            sitting.save(cx)?;
            Ok(cx.privately(prompt.message(cx, Control::Show { puzzle })))
        }
    }
}

/// Reads typed squares. What is no legal move is explained, and costs nothing.
pub fn judge(cx: &mut Context, mut sitting: Sitting, plies: usize, squares: &[Square]) -> Handled {
    if !sitting.waits_at(plies) {
        return moved_on(cx, sitting);
    }
    let (language, game) = (cx.language, sitting.game());
    let (position, rules) = (game.position(), game.rules());
    if typed::picks_a_piece(position, rules, squares) {
        return pick(cx, sitting, plies, squares);
    }
    let Objection { why, routes, rule } = match notation::resolve(position, rules, squares) {
        Ok(route) => return play(cx, sitting, &route),
        Err(error) => typed::objection(language, &game, squares, error),
    };
    sitting.save(cx)?;
    let puzzle = sitting.puzzle.id;
    let buttons = if position.must_capture() && routes.len() <= MOST_ROUTES {
        let control = |it: &Route| Control::Move { puzzle, plies, squares: it.squares().to_vec() };
        routes.iter().map(|route| Button::new(control(route), route)).collect()
    } else {
        sitting.piece_buttons(language)
    };
    let message = cx.message(why).with_picture(cx.picture(sitting.scene())).with_buttons(buttons);
    Ok(cx.privately(message.with_buttons(sitting.buttons(cx).into_iter().chain(rule))))
}

fn moved_on(cx: &mut Context, sitting: Sitting) -> Handled {
    sitting.show_under(cx, say!(cx.language, puzzle_moved_on))
}

fn play(cx: &mut Context, mut sitting: Sitting, route: &Route) -> Handled {
    let (language, solution) = (cx.language, sitting.puzzle.line.routes());
    let rest = solution.get(sitting.attempt.plies..).unwrap_or_default();
    // Moves are compared by their result, so any route will do.
    if rest.first().is_none_or(|right| right.as_move() != route.as_move()) {
        sitting.attempt.has_erred = true;
        let rated = sitting.rate(cx, Outcomes::LOSS);
        sitting.save(cx)?;
        return refute::answer(cx, &sitting, route, rated);
    }
    if let Some(reply) = rest.get(1) {
        sitting.attempt.plies += 2;
        let colour = !sitting.puzzle.solver();
        return sitting.show_under(cx, say!(language, puzzle_right, route, reply, colour));
    }
    (sitting.attempt.plies, sitting.attempt.is_over) = (solution.len(), true);
    if sitting.is_daily(cx) {
        daily::count_solver(cx, &mut sitting)?;
    }
    let solved = say!(language, puzzle_solved, route, flawless = !sitting.attempt.has_erred);
    let news = Text::join([solved, sitting.rate(cx, Outcomes::WIN)], " ");
    sitting.show_under(cx, news)
}

/// Shows the solution as an animation. Before the end, that is to give up.
pub fn reveal(cx: &mut Context, mut sitting: Sitting) -> Handled {
    let (language, puzzle) = (cx.language, sitting.puzzle);
    let rated = sitting.rate(cx, Outcomes::LOSS);
    sitting.attempt.is_over = true;
    sitting.save(cx)?;
    let text = Text::lines([view::solution(language, puzzle), rated]);
    let message = cx.message(text).with_buttons(sitting.onward_buttons(cx));
    if cx.check_engine_time().is_err() {
        return Ok(cx.privately(message));
    }
    let theme = picture::theme(cx.preferences().board);
    let description = say!(language, alt_animation, plies = puzzle.line.routes().len());
    cx.work_on(move |_: &mut Engine, _: Duration| {
        let drawn = render::gif(&puzzle.line, puzzle.solver(), theme)
            .inspect_err(|error| tracing::error!(%error, "could not draw a solution"));
        let attachment = drawn.ok().map(|bytes| Attachment {
            name: "dama-puzzle.gif".into(),
            bytes,
            description: Some(description.to_string()),
        });
        Step::Done(Message { attachment, ..message.clone() })
    })
}

impl Sitting {
    fn waits_at(&self, plies: usize) -> bool {
        !self.attempt.is_over && self.attempt.plies == plies
    }
}
