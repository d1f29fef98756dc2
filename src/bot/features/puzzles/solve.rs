//! A move in a puzzle.

use skillratings::Outcomes;

use super::{control::Control, daily, refute, sitting::Sitting};
use crate::{
    bot::{
        Button, Context, Handled,
        picker::{self, Picked},
        typed::{self, Objection},
    },
    notation,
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
    let message = cx.message(Text::lines([why, sitting.progress(language)]));
    let message = message.with_picture(cx.picture(sitting.scene())).with_buttons(buttons);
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

impl Sitting {
    fn waits_at(&self, plies: usize) -> bool {
        !self.attempt.is_over && self.attempt.plies == plies
    }
}
