//! A puzzle, and once it is over its solution to step through.

use super::{Context, Note, Outcome, Page, Step};
use crate::{
    learn::puzzles::PuzzleId,
    service::{
        Result,
        puzzles::{self, PuzzleVerdict, PuzzleView},
    },
    text::{Text, say},
    web::{
        action::BoardAction,
        protocol::Act,
        route::Route,
        screen::{Arrow, ArrowKind, Block, Board, Button, Style, Tone},
    },
    wording::{self, puzzle as words},
};

/// A solution is shown after `ply` plies, or else as far as the player came.
pub fn show(cx: &Context, puzzle: &PuzzleView, ply: Option<usize>) -> Page {
    let (language, base) = (cx.language, cx.path(&Route::Puzzle(puzzle.id, None)));
    let ply = ply.filter(|_| puzzle.is_over());
    let game =
        puzzle.solution.zip(ply).map_or(puzzle.game.clone(), |(it, ply)| it.line.at_ply(ply));
    let (plies, here) = (game.routes().len(), Route::Puzzle(puzzle.id, Some(puzzle.plies())));
    let mut board = Board::new(base.clone(), language, &game, puzzle.task.solver);

    let next =
        Button::doing(cx.action_at(&here, BoardAction::Next), &say!(language, puzzle_button_next));
    let (status, mut buttons, moves) = if let Some(solution) = puzzle.solution {
        board.arrows.extend(Arrow::along(solution.line.routes().get(plies), ArrowKind::Good));
        let moves = Block::moves(&solution.line, base, plies);
        (words::solution(language, solution), vec![next.styled(Style::Primary)], Some(moves))
    } else {
        board.offer_moves(game.rules(), cx.action_at(&here, BoardAction::Move));
        let label = say!(language, puzzle_button_solution, gives_up = true);
        let give_up = Button::doing(cx.action_at(&here, BoardAction::Reveal), &label);
        let buttons = [give_up].into_iter().chain(puzzle.has_erred.then_some(next)).collect();
        (words::goal(language, puzzle.task, plies), buttons, None)
    };
    if puzzle.daily.is_none() && !puzzle.has_solved_daily {
        buttons.push(cx.button_to(&Route::DailyPuzzle, &say!(language, puzzle_button_daily)));
    }
    let about = Text::lines([words::title(language, puzzle), words::daily_news(language, puzzle)]);
    let status = [Block::text(status, Tone::Status)].into_iter();
    let rest = [
        Block::buttons(buttons),
        Block::text(about, Tone::Plain),
        Block::text(words::rules(language, puzzle.task), Tone::Quiet),
    ];
    let (route, title) = (Route::Puzzle(puzzle.id, ply), say!(language, web_puzzles));
    cx.page(&route, &title, Some(board), status.chain(moves).chain(rest))
}

/// After a wrong move the board stays as it was, and arrows show the move and its refutation.
pub fn play(cx: &mut Context, id: PuzzleId, plies: usize, act: &Act) -> Result<Outcome> {
    let (language, before) = (cx.language, puzzles::view(cx, id)?.game);
    if before.routes().len() != plies {
        return Ok(Outcome::at(Route::Puzzle(id, None)));
    }
    let route = act.route_in(&before)?;
    let played = puzzles::play(cx, id, plies, route.squares())?;
    let (verdict, rated) =
        (words::verdict(language, &route, &played), words::new_rating(language, played.rated));
    let outcome = |note| Outcome { note: Some(note), ..Outcome::at(Route::Puzzle(id, None)) };
    let PuzzleVerdict::Wrong(refutation) = played.verdict else {
        return Ok(outcome(Note::right(Text::lines([verdict, rated]))));
    };
    let wrong = move |why, answer: Option<&_>| {
        Note::wrong(Text::lines([verdict.clone(), why, rated.clone()]), &route, answer)
    };
    let refutation = match refutation {
        Ok(refutation) => refutation,
        Err(why) => return Ok(outcome(wrong(wording::refusal(language, &why), None))),
    };
    let at_once = outcome(wrong(Text::default(), None));
    let search = move |engine: &mut _, time| {
        let found = refutation.search(engine, time);
        let why = words::refutation(language, refutation.game(), found.as_ref());
        Step::Done(wrong(why, found.as_ref().map(|it| &it.best)))
    };
    Ok(Outcome { work: Some((cx.user(), Box::new(search))), ..at_once })
}

pub fn reveal(cx: &mut Context, id: PuzzleId) -> Result<Outcome> {
    let (.., rated) = puzzles::reveal(cx, id)?;
    let note = rated.map(|_| Note::new(words::new_rating(cx.language, rated), Tone::Plain));
    Ok(Outcome { note, ..Outcome::at(Route::Puzzle(id, None)) })
}

pub fn next(cx: &mut Context) -> Result<Outcome> {
    Ok(Outcome::at(Route::Puzzle(puzzles::next(cx)?.id, None)))
}
