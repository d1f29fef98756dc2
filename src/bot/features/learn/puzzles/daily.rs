//! The day's puzzle, its solvers and their streaks.

use super::attempt::PuzzleAttempt;
use crate::{
    bot::ui::{Context, Halt},
    learn::puzzles::{Collection, Puzzle, PuzzleId},
    model::Language,
    store::{
        self, Txn, damage,
        puzzles::{Attempt, Daily, Streak},
    },
    text::{Text, say},
};

/// An unreadable one counts as missing, or nobody could have a puzzle that day.
pub fn record(txn: &Txn, day: u64) -> store::Result<Option<Daily>> {
    damage::or_default(txn.daily(day))
}

/// A day's record and puzzle. Today's is settled by the first who asks.
pub fn of(txn: &mut Txn, day: u64) -> store::Result<Option<(Daily, &'static Puzzle)>> {
    let (collection, stored) = (Collection::embedded(), record(txn, day)?);
    let known = stored.and_then(|daily| Some((daily, collection.get(PuzzleId(daily.puzzle))?)));
    if known.is_some() || day != txn.now().days() {
        return Ok(known);
    }
    let Some(puzzle) = collection.of_day(day) else { return Ok(None) };
    let daily = Daily { puzzle: puzzle.id.0, solvers: 0, flawless: 0 };
    txn.save_daily(day, daily)?;
    Ok(Some((daily, puzzle)))
}

/// The caller at a day's puzzle. Only today's counts for a streak.
pub fn open(cx: &mut Context, day: Option<u64>) -> Result<PuzzleAttempt, Halt> {
    let today = cx.txn.now().days();
    let day = day.unwrap_or(today);
    let (_, puzzle) =
        of(cx.txn, day)?.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_is_gone)))?;
    let mut attempt = PuzzleAttempt::begin(cx, puzzle)?;
    if day == today && !attempt.is_daily(cx) {
        // Whoever has met this puzzle before can keep their streak, but is not rated twice.
        let is_rated = attempt.progress.is_rated;
        attempt.progress = Attempt { day: Some(day), is_rated, ..Attempt::default() };
    }
    Ok(attempt)
}

/// Counts the player among today's solvers.
pub fn count_solver(cx: &mut Context, attempt: &mut PuzzleAttempt) -> store::Result<()> {
    let (today, streak) = (cx.txn.now().days(), attempt.solver.streak);
    if let Some((mut daily, _)) = of(cx.txn, today)? {
        daily.solvers += 1;
        daily.flawless += u32::from(!attempt.progress.has_erred);
        cx.txn.save_daily(today, daily)?;
    }
    let days = streak.on(today) + u32::from(streak.last_day != today);
    attempt.solver.streak = Streak { last_day: today, days };
    let server = cx.request.place.server;
    cx.enrol_on(server)?;
    server.map_or(Ok(()), |it| cx.txn.save_streak_on(it, attempt.player, attempt.solver.streak))
}

/// How many have solved it, on every server together.
pub fn tally(language: Language, Daily { solvers, flawless, .. }: Daily) -> Text {
    say!(language, puzzle_solvers, solvers, flawless)
}
