//! Which puzzle a player gets.

use super::{
    attempt::{self, PuzzleAttempt},
    daily,
    filter::{self, Filter},
};
use crate::{
    bot::ui::{Context, Halt, Handled},
    learn::puzzles::Collection,
    store::puzzles::PuzzleChoice,
    text::say,
};

/// The next puzzle is one of this many unseen ones, the nearest to the player's rating.
const SHORTLIST: usize = 10;

/// The puzzle that the caller is at, or if that is over, a new one of any kind.
pub fn resume(cx: &mut Context) -> Handled {
    let begun =
        PuzzleAttempt::in_view(cx)?.filter(|it| !it.progress.is_over && it.progress.plies > 0);
    if let Some(attempt) = begun.or(current(cx)?) {
        return attempt.show(cx);
    }
    filter::save(cx, &PuzzleChoice::default())?;
    fresh(cx)
}

/// A puzzle of the kind that the caller has chosen. One of that kind cannot be left before it is
/// solved or failed, or a player could pick the easy ones.
pub fn next(cx: &mut Context) -> Handled {
    let filter = Filter::of(cx, &filter::stored(cx)?)?;
    match current(cx)?.filter(|it| !it.progress.has_erred && filter.admits(it.puzzle)) {
        Some(attempt) => attempt.show(cx),
        None => fresh(cx),
    }
}

fn current(cx: &Context) -> Result<Option<PuzzleAttempt>, Halt> {
    Ok(PuzzleAttempt::find(cx, |solver| solver.current)?
        .filter(|attempt| !attempt.progress.is_over))
}

fn fresh(cx: &mut Context) -> Handled {
    let player = cx.enrol()?.id;
    let filter = Filter::of(cx, &filter::stored(cx)?)?;
    let rating = cx.txn.solver(player)?.rating.value as u16;
    let todays =
        daily::of(cx.session.txn, cx.session.txn.now().days())?.map(|(_, puzzle)| puzzle.id);
    let mut shortlist = Vec::new();
    for puzzle in Collection::embedded().around(rating).into_iter().filter(|it| filter.admits(it)) {
        if shortlist.len() == SHORTLIST {
            break;
        } else if Some(puzzle.id) != todays && attempt::progress(cx, player, puzzle)?.is_none() {
            shortlist.push(puzzle);
        }
    }
    let Some(puzzle) = cx.chance.choice(shortlist) else {
        let has_any = Collection::embedded().around(rating).into_iter().any(|it| filter.admits(it));
        let why = if has_any {
            say!(cx.language, puzzle_all_seen)
        } else {
            say!(cx.language, puzzle_none_of_kind)
        };
        return filter::menu(cx, why);
    };
    let mut attempt = PuzzleAttempt::begin(cx, puzzle)?;
    attempt.solver.current = Some(puzzle.id.0);
    attempt.show(cx)
}
