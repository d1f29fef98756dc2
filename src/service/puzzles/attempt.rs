//! A player at a puzzle: how far they have come, and what it does to their rating.

use std::{mem, time::Duration};

use skillratings::Outcomes;

use super::daily::{self, DailySolvers};
use crate::{
    engine::{Analysis, Engine, Search},
    learn::puzzles::{Collection, Puzzle, PuzzleId, PuzzleTask},
    model::{PlayerId, Timestamp, Zone},
    notation,
    rules::{Game, Route, Square},
    service::{
        Length, Permit, Refusal, Result, Session, access, fair_play, quota, rating,
        refusal::ensure, zones,
    },
    store::{
        self, damage,
        records::{Attempt, PuzzleKey, Rating, RatingChange, Solver},
    },
};

/// A puzzle's rating is only an estimate, so it counts as an opponent with this Glicko deviation.
const PUZZLE_DEVIATION: f64 = 150.0;
const REFUTATION_TIME: Duration = Duration::from_millis(200);

/// A puzzle as its solver may see it.
#[derive(Clone, Debug)]
pub struct PuzzleView {
    pub id: PuzzleId,
    pub task: PuzzleTask,
    /// The puzzle's own rating.
    pub difficulty: u16,
    /// The solution as far as it has been played.
    pub game: Game,
    pub has_erred: bool,
    /// The whole line and its themes, once the puzzle is solved or given up.
    pub solution: Option<&'static Puzzle>,
    /// Its solvers so far, if it is today's daily puzzle.
    pub daily: Option<DailySolvers>,
    /// The start of its date in UTC, if it has just been opened as another day's daily puzzle.
    pub other_date: Option<Timestamp>,
    /// The solver's puzzle rating.
    pub rating: Rating,
    /// On how many days in a row they have solved the daily puzzle.
    pub streak: u32,
    pub has_solved_daily: bool,
    /// When their next daily puzzle comes.
    pub next_daily: Timestamp,
    /// Whether that is by a zone of theirs or their server's, and not by UTC.
    pub has_zone: bool,
}

/// What a legal move has led to.
pub struct PuzzleMove {
    pub puzzle: PuzzleView,
    pub verdict: PuzzleVerdict,
    pub rated: Option<RatingChange>,
}

pub enum PuzzleVerdict {
    /// The defence has answered with this move.
    Right(Route),
    Solved,
    /// The mistake counts even if the engine may not refute it, or else a guess would cost nothing.
    Wrong(Result<Box<Refutation>, Refusal>),
}

/// An allowed search for the answer to a wrong move.
pub struct Refutation {
    game: Game,
    _permit: Permit,
}

/// The puzzle that the caller was shown last. It may be over.
pub fn current(session: &Session) -> store::Result<Option<PuzzleView>> {
    PuzzleAttempt::find(session, |solver| solver.in_view)?.map(|it| it.view(session)).transpose()
}

/// A puzzle that the caller has been given.
pub fn view(session: &Session, id: PuzzleId) -> Result<PuzzleView> {
    Ok(PuzzleAttempt::named(session, id)?.view(session)?)
}

/// The same, which also becomes their [`current`] one unless it is over.
pub fn open(session: &mut Session, id: PuzzleId) -> Result<PuzzleView> {
    PuzzleAttempt::named(session, id)?.save(session)
}

/// Opens a day's puzzle, or today's. Only today's counts for a streak.
pub fn open_daily(session: &mut Session, day: Option<u64>) -> Result<PuzzleView> {
    let solver = session.player_id().map(|player| session.txn.solver(player)).transpose()?;
    let today = daily::today(session, solver.unwrap_or_default().streak)?;
    let day = day.unwrap_or(today);
    let (_, puzzle) = daily::of(session.txn, day, today)?.ok_or(Refusal::NoSuchPuzzle)?;
    let mut attempt = PuzzleAttempt::begin(session, puzzle)?;
    if day == today && attempt.progress.day != Some(today) {
        // Whoever has met this puzzle before can keep their streak, but is not rated twice.
        let is_rated = attempt.progress.is_rated;
        attempt.progress = Attempt { day: Some(day), is_rated, ..Attempt::default() };
    }
    let other_date = (day != today).then(|| Zone::UTC.start_of(day));
    Ok(PuzzleView { other_date, ..attempt.save(session)? })
}

/// Judges a move after the `plies` that the caller saw. An illegal one is refused and costs nothing.
pub fn play(
    session: &mut Session,
    id: PuzzleId,
    plies: usize,
    squares: &[Square],
) -> Result<PuzzleMove> {
    let mut attempt = PuzzleAttempt::named(session, id)?;
    let seen = attempt.view(session)?;
    ensure(seen.waits_at(plies), Refusal::PuzzleMovedOn)?;
    let route = notation::resolve(seen.game.position(), seen.game.rules(), squares)
        .map_err(Refusal::IllegalMove)?;
    // Moves are compared by their result, so any route of the right one will do.
    let is_played = |right: &Route| right.as_move() == route.as_move();
    let (verdict, rated) = match &attempt.puzzle.line.routes()[plies..] {
        [right, reply, ..] if is_played(right) => {
            attempt.progress.plies += 2;
            (PuzzleVerdict::Right(reply.clone()), None)
        }
        [last] if is_played(last) => {
            (attempt.progress.plies, attempt.progress.is_over) = (plies + 1, true);
            attempt.count_daily(session)?;
            (PuzzleVerdict::Solved, attempt.rate(Outcomes::WIN))
        }
        _ => {
            attempt.progress.has_erred = true;
            let (rated, game) =
                (attempt.rate(Outcomes::LOSS), seen.game.continued([route.squares()]));
            // The one mistake that costs rating points is explained whatever engine time is left.
            let reserve =
                if rated.is_some() { quota::reserve_beyond_share } else { quota::reserve_engine };
            let permit = fair_play::objection(session, &game)?
                .map_or_else(|| reserve(session, Length::Short), Err);
            (
                PuzzleVerdict::Wrong(permit.map(|it| Box::new(Refutation { game, _permit: it }))),
                rated,
            )
        }
    };
    Ok(PuzzleMove { puzzle: attempt.save(session)?, verdict, rated })
}

/// Shows the solution. A puzzle that is not over yet is given up.
pub fn reveal(
    session: &mut Session,
    id: PuzzleId,
) -> Result<(&'static Puzzle, PuzzleView, Option<RatingChange>)> {
    let mut attempt = PuzzleAttempt::named(session, id)?;
    let rated = attempt.rate(Outcomes::LOSS);
    attempt.progress.is_over = true;
    Ok((attempt.puzzle, attempt.save(session)?, rated))
}

impl PuzzleView {
    pub fn plies(&self) -> usize {
        self.game.routes().len()
    }

    pub fn is_over(&self) -> bool {
        self.solution.is_some()
    }

    /// Whether it waits for the move that follows so many plies.
    pub fn waits_at(&self, plies: usize) -> bool {
        !self.is_over() && self.plies() == plies
    }
}

impl Refutation {
    /// The line up to and with the wrong move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes `time` at most. None if the wrong move has ended the game.
    pub fn search(&self, engine: &mut Engine, time: Duration) -> Option<Analysis> {
        engine.analyse(&self.game, &Search::new().time(time.min(REFUTATION_TIME)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct PuzzleAttempt {
    player: PlayerId,
    pub solver: Solver,
    pub puzzle: &'static Puzzle,
    pub progress: Attempt,
}

impl PuzzleAttempt {
    /// The caller at a puzzle, which they may be new to.
    pub fn begin(session: &mut Session, puzzle: &'static Puzzle) -> Result<Self> {
        session.check_not_guest()?;
        access::check_not_barred(session, session.caller.origin.server)?;
        let player = session.enrol()?.id;
        let progress = progress(session, player, puzzle)?.unwrap_or_default();
        Ok(Self { player, solver: session.txn.solver(player)?, puzzle, progress })
    }

    /// The caller at a puzzle that they have been given, if it is still in the collection.
    pub fn find(
        session: &Session,
        which: impl FnOnce(&Solver) -> Option<PuzzleKey>,
    ) -> store::Result<Option<Self>> {
        let Some(player) = session.player_id() else { return Ok(None) };
        let solver = session.txn.solver(player)?;
        let puzzle = which(&solver).and_then(|key| Collection::embedded().get(PuzzleId(key)));
        let Some(puzzle) = puzzle else { return Ok(None) };
        let progress = progress(session, player, puzzle)?;
        Ok(progress.map(|progress| Self { player, solver, puzzle, progress }))
    }

    fn named(session: &Session, id: PuzzleId) -> Result<Self> {
        Ok(Self::find(session, |_| Some(id.0))?.ok_or(Refusal::NoSuchPuzzle)?)
    }

    /// Changes the player's rating, unless this puzzle already has.
    fn rate(&mut self, outcome: Outcomes) -> Option<RatingChange> {
        if mem::replace(&mut self.progress.is_rated, true) {
            return None;
        }
        let (before, value) = (self.solver.rating, self.puzzle.rating.into());
        let puzzle = Rating { value, deviation: PUZZLE_DEVIATION, ..Rating::default() };
        (self.solver.rating, _) = rating::play(before, puzzle, outcome);
        Some(RatingChange { before, after: self.solver.rating })
    }

    /// If it is today's daily puzzle, counts the player among its solvers and extends their streak.
    fn count_daily(&mut self, session: &mut Session) -> store::Result<()> {
        let (now, zone, streak) =
            (session.txn.now(), zones::calendar(session)?, self.solver.streak);
        let today = streak.today(now, &zone);
        if self.progress.day != Some(today) {
            return Ok(());
        }
        if let Some((mut daily, _)) = daily::of(session.txn, today, today)? {
            daily.solvers += 1;
            daily.flawless += u32::from(!self.progress.has_erred);
            session.txn.save_daily(today, daily)?;
        }
        self.solver.streak = streak.extended(now, &zone);
        let server = session.caller.origin.server;
        session.enrol_on(server)?;
        server.map_or(Ok(()), |it| session.txn.save_streak_on(it, self.player, self.solver.streak))
    }

    /// Stores it as the player's current puzzle. To look back at one that is over does not change
    /// which one that is.
    pub fn save(mut self, session: &mut Session) -> Result<PuzzleView> {
        if !self.progress.is_over {
            self.solver.in_view = Some(self.puzzle.id.0);
        }
        session.txn.save_solver(self.player, &self.solver)?;
        session.txn.save_attempt(self.player, self.puzzle.id.0, self.progress)?;
        Ok(self.view(session)?)
    }

    fn view(&self, session: &Session) -> store::Result<PuzzleView> {
        let (Self { solver, puzzle, progress, .. }, now) = (*self, session.txn.now());
        let known = zones::of_calendar(session)?;
        let (has_zone, zone) = (known.is_some(), known.unwrap_or(Zone::UTC));
        let today = solver.streak.today(now, &zone);
        Ok(PuzzleView {
            id: puzzle.id,
            task: puzzle.task(),
            difficulty: puzzle.rating,
            game: puzzle.line.at_ply(progress.plies),
            has_erred: progress.has_erred,
            solution: progress.is_over.then_some(puzzle),
            daily: (progress.day == Some(today))
                .then(|| daily::tally(session.txn, today))
                .transpose()?,
            other_date: None,
            rating: solver.rating,
            streak: solver.streak.on(now, &zone),
            next_daily: solver.streak.tomorrow(now, &zone),
            has_zone,
            has_solved_daily: solver.streak.last_day == today,
        })
    }
}

/// None if the player has not seen the puzzle. An unreadable record counts as a finished puzzle.
pub(super) fn progress(
    session: &Session,
    player: PlayerId,
    puzzle: &Puzzle,
) -> store::Result<Option<Attempt>> {
    let finished = Attempt { is_over: true, is_rated: true, ..Attempt::default() };
    damage::or_else(session.txn.attempt(player, puzzle.id.0), || Ok(Some(finished)))
}
