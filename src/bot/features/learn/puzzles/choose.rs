//! Which puzzle a player gets.

use super::{
    attempt::{self, PuzzleAttempt},
    daily,
};
use crate::{
    bot::ui::{Context, Halt},
    learn::puzzles::Collection,
    text::say,
};

/// The next puzzle is one of this many unseen ones, the nearest to the player's rating.
const SHORTLIST: usize = 10;

/// The puzzle that the caller is at, or a new one if that is over.
pub fn resume(cx: &mut Context) -> Result<PuzzleAttempt, Halt> {
    let begun =
        PuzzleAttempt::in_view(cx)?.filter(|it| !it.progress.is_over && it.progress.plies > 0);
    begun.or(current(cx)?).map_or_else(|| fresh(cx), Ok)
}

/// Like [`resume`], but also leaves a puzzle that was failed. One cannot be left before that, or
/// a player could pick the easy ones.
pub fn next(cx: &mut Context) -> Result<PuzzleAttempt, Halt> {
    current(cx)?.filter(|attempt| !attempt.progress.has_erred).map_or_else(|| fresh(cx), Ok)
}

fn current(cx: &Context) -> Result<Option<PuzzleAttempt>, Halt> {
    Ok(PuzzleAttempt::find(cx, |solver| solver.current)?
        .filter(|attempt| !attempt.progress.is_over))
}

fn fresh(cx: &mut Context) -> Result<PuzzleAttempt, Halt> {
    let player = cx.enrol()?.id;
    let rating = cx.txn.solver(player)?.rating.value as u16;
    let todays = daily::of(cx.txn, cx.txn.now().days())?.map(|(_, puzzle)| puzzle.id);
    let mut shortlist = Vec::new();
    for puzzle in Collection::embedded().around(rating) {
        if shortlist.len() == SHORTLIST {
            break;
        } else if Some(puzzle.id) != todays && attempt::progress(cx, player, puzzle)?.is_none() {
            shortlist.push(puzzle);
        }
    }
    let puzzle = cx.chance.choice(shortlist);
    let puzzle = puzzle.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_all_seen)))?;
    let mut attempt = PuzzleAttempt::begin(cx, puzzle)?;
    attempt.solver.current = Some(puzzle.id.0);
    Ok(attempt)
}
