//! A move in a puzzle.

use skillratings::Outcomes;

use super::{attempt::PuzzleAttempt, daily, refute};
use crate::{
    bot::{
        controls::PuzzleControl,
        protocol::Button,
        ui::{
            Context, Handled, Output,
            picker::{self, Picked},
            typed::{self, Objection},
        },
    },
    notation::{self, MoveError},
    rules::{Route, Square},
    text::{Text, say},
};

/// Goes on from a tapped path.
pub fn pick(
    cx: &mut Context,
    mut attempt: PuzzleAttempt,
    plies: usize,
    path: &[Square],
) -> Handled {
    if !attempt.waits_at(plies) {
        return moved_on(cx, attempt);
    }
    let (language, puzzle) = (cx.language, attempt.puzzle.id);
    let longer = |path| PuzzleControl::Pick { puzzle, plies, path };
    let (scene, rules) = (attempt.bare_scene(), attempt.puzzle.line.rules());
    match picker::advance_jump_by_jump(language, scene, rules, path, longer) {
        Picked::Nothing => moved_on(cx, attempt),
        Picked::Whole(route) => play(cx, attempt, &route),
        Picked::Partly(prompt) => {
            attempt.save(cx)?;
            Ok(Output::Private(attempt.picking(cx, *prompt)))
        }
    }
}

/// Reads typed squares. What is no legal move is explained, and costs nothing.
pub fn judge(
    cx: &mut Context,
    mut attempt: PuzzleAttempt,
    plies: usize,
    squares: &[Square],
) -> Handled {
    if !attempt.waits_at(plies) {
        return moved_on(cx, attempt);
    }
    let (language, game) = (cx.language, attempt.game());
    let (position, rules) = (game.position(), game.rules());
    if typed::picks_a_piece(position, rules, squares) {
        return pick(cx, attempt, plies, squares);
    }
    let error = match notation::resolve(position, rules, squares) {
        Ok(route) => return play(cx, attempt, &route),
        Err(error) => error,
    };
    let is_ambiguous = matches!(error, MoveError::Ambiguous(_));
    let Objection { why, routes, rule } = typed::objection(language, &game, squares, error);
    attempt.save(cx)?;
    let puzzle = attempt.puzzle.id;
    // Only routes that the player has named are offered whole, and only if there is room.
    let buttons = if is_ambiguous && routes.len() <= cx.capabilities().buttons_beside(2) {
        let control =
            |it: &Route| PuzzleControl::Move { puzzle, plies, squares: it.squares().to_vec() };
        routes.iter().map(|route| Button::new(control(route), route)).collect()
    } else {
        attempt.piece_buttons(language)
    };
    let message = cx.message(Text::lines([why, attempt.task(language)]));
    let message = message.with_picture(cx.picture(attempt.scene())).with_buttons(buttons);
    Ok(Output::Private(message.with_buttons(attempt.buttons(cx).into_iter().chain(rule))))
}

fn moved_on(cx: &mut Context, attempt: PuzzleAttempt) -> Handled {
    attempt.show_under(cx, say!(cx.language, puzzle_moved_on))
}

fn play(cx: &mut Context, mut attempt: PuzzleAttempt, route: &Route) -> Handled {
    let (language, solution) = (cx.language, attempt.puzzle.line.routes());
    let rest = solution.get(attempt.progress.plies..).unwrap_or_default();
    // Moves are compared by their result, so any route will do.
    if rest.first().is_none_or(|right| right.as_move() != route.as_move()) {
        attempt.progress.has_erred = true;
        let rated = attempt.rate(cx, Outcomes::LOSS);
        attempt.save(cx)?;
        return Ok(refute::answer(cx, &attempt, route, rated));
    }
    if let Some(reply) = rest.get(1) {
        attempt.progress.plies += 2;
        let colour = !attempt.puzzle.solver();
        return attempt.show_under(cx, say!(language, puzzle_right, route, reply, colour));
    }
    (attempt.progress.plies, attempt.progress.is_over) = (solution.len(), true);
    if attempt.is_daily(cx) {
        daily::count_solver(cx, &mut attempt)?;
    }
    let solved = say!(language, puzzle_solved, route, flawless = !attempt.progress.has_erred);
    let news = Text::join([solved, attempt.rate(cx, Outcomes::WIN)], " ");
    attempt.show_under(cx, news)
}

impl PuzzleAttempt {
    fn waits_at(&self, plies: usize) -> bool {
        !self.progress.is_over && self.progress.plies == plies
    }
}
