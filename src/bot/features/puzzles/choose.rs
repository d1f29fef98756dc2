//! Which puzzle a player gets.

use super::{
    daily,
    sitting::{self, Sitting},
};
use crate::{
    bot::{Context, Halt},
    learn::puzzles::Collection,
    text::say,
};

/// The next puzzle is one of this many unseen ones, the nearest to the player's rating.
const SHORTLIST: usize = 10;

/// The puzzle that the caller is at, or a new one if that is over.
pub fn resume(cx: &mut Context) -> Result<Sitting, Halt> {
    let begun = Sitting::in_view(cx)?.filter(|it| !it.attempt.is_over && it.attempt.plies > 0);
    begun.or(current(cx)?).map_or_else(|| fresh(cx), Ok)
}

/// Like [`resume`], but also leaves a puzzle that was failed. One cannot be left before that, or
/// a player could pick the easy ones.
pub fn next(cx: &mut Context) -> Result<Sitting, Halt> {
    current(cx)?.filter(|sitting| !sitting.attempt.has_erred).map_or_else(|| fresh(cx), Ok)
}

fn current(cx: &Context) -> Result<Option<Sitting>, Halt> {
    Ok(Sitting::find(cx, |solver| solver.current)?.filter(|sitting| !sitting.attempt.is_over))
}

fn fresh(cx: &mut Context) -> Result<Sitting, Halt> {
    let player = cx.enrol()?.id;
    let rating = cx.txn.solver(player)?.rating.value as u16;
    let todays = daily::of(cx.txn, cx.txn.now().days())?.map(|(_, puzzle)| puzzle.id);
    let mut shortlist = Vec::new();
    for puzzle in Collection::embedded().around(rating) {
        if shortlist.len() == SHORTLIST {
            break;
        } else if Some(puzzle.id) != todays && sitting::attempt(cx, player, puzzle)?.is_none() {
            shortlist.push(puzzle);
        }
    }
    let puzzle = cx.chance.choice(shortlist);
    let puzzle = puzzle.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_all_seen)))?;
    let mut sitting = Sitting::begin(cx, puzzle)?;
    sitting.solver.current = Some(puzzle.id.0);
    Ok(sitting)
}
