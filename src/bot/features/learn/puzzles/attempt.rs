//! A player at a puzzle: how far they have come, and what it does to their rating.

use skillratings::Outcomes;

use crate::{
    bot::{
        game_ui::{exercise, ratings},
        ui::{Context, Halt, Handled, Output},
    },
    learn::puzzles::{Collection, Puzzle, PuzzleId},
    model::PlayerId,
    rules::Game,
    service::{access, rating},
    store::{
        self, damage,
        learning::Exercise,
        puzzles::{Attempt, PuzzleKey, Solver},
        records::Rating,
    },
    text::{Text, say},
};

/// A puzzle's rating is an estimate, so it counts as that of an opponent who is not well known.
const PUZZLE_DEVIATION: f64 = 150.0;

#[derive(Clone, Copy)]
pub struct PuzzleAttempt {
    pub player: PlayerId,
    pub solver: Solver,
    pub puzzle: &'static Puzzle,
    pub progress: Attempt,
}

impl PuzzleAttempt {
    /// The caller at a puzzle, which they may be new to.
    pub fn begin(cx: &mut Context, puzzle: &'static Puzzle) -> Result<Self, Halt> {
        access::check_not_barred(cx, cx.request.place.server)?;
        let player = cx.enrol()?.id;
        let progress = progress(cx, player, puzzle)?.unwrap_or_default();
        Ok(Self { player, solver: cx.txn.solver(player)?, puzzle, progress })
    }

    /// The caller at a puzzle that they have been shown, if it is still in the collection.
    pub fn find(
        cx: &Context,
        which: impl FnOnce(&Solver) -> Option<PuzzleKey>,
    ) -> store::Result<Option<Self>> {
        let Some(player) = cx.player_id() else { return Ok(None) };
        let solver = cx.txn.solver(player)?;
        let puzzle = which(&solver).and_then(|key| Collection::embedded().get(PuzzleId(key)));
        let Some(puzzle) = puzzle else { return Ok(None) };
        let progress = progress(cx, player, puzzle)?;
        Ok(progress.map(|progress| Self { player, solver, puzzle, progress }))
    }

    pub fn in_view(cx: &Context) -> store::Result<Option<Self>> {
        Self::find(cx, |solver| solver.in_view)
    }

    /// The caller at the puzzle that a control names.
    pub fn named(cx: &Context, id: PuzzleId) -> Result<Self, Halt> {
        Self::find(cx, |_| Some(id.0))?.ok_or_else(|| cx.refuse(say!(cx.language, puzzle_is_gone)))
    }

    /// The line as far as it has been played.
    pub fn game(&self) -> Game {
        self.puzzle.line.at_ply(self.progress.plies)
    }

    /// Whether it is today's daily puzzle.
    pub fn is_daily(&self, cx: &Context) -> bool {
        self.progress.day == Some(cx.txn.now().days())
    }

    /// Changes the rating if this puzzle has not yet, and says how.
    pub fn rate(&mut self, cx: &Context, outcome: Outcomes) -> Text {
        if std::mem::replace(&mut self.progress.is_rated, true) {
            return Text::default();
        }
        let value = self.puzzle.rating.into();
        let puzzle = Rating { value, deviation: PUZZLE_DEVIATION, ..Rating::default() };
        let before = self.solver.rating;
        (self.solver.rating, _) = rating::play(before, puzzle, outcome);
        let change = ratings::show_change(before, self.solver.rating);
        say!(cx.language, puzzle_new_rating, rating = ratings::show(self.solver.rating), change)
    }

    /// Stores it as the puzzle that the player has before them. A look back at one that is over
    /// leaves typed moves with the one they are at.
    pub fn save(&mut self, cx: &mut Context) -> store::Result<()> {
        if !self.progress.is_over {
            self.solver.in_view = Some(self.puzzle.id.0);
        }
        cx.txn.save_solver(self.player, &self.solver)?;
        cx.txn.save_attempt(self.player, self.puzzle.id.0, self.progress)?;
        exercise::note_use(cx, Exercise::Puzzle)
    }

    pub fn show(self, cx: &mut Context) -> Handled {
        self.show_under(cx, Text::default())
    }

    pub fn show_under(mut self, cx: &mut Context, news: Text) -> Handled {
        self.save(cx)?;
        Ok(Output::Private(self.message(cx, news)?))
    }
}

/// None if the player has not seen the puzzle. One whose record is unreadable is behind them.
pub fn progress(cx: &Context, player: PlayerId, puzzle: &Puzzle) -> store::Result<Option<Attempt>> {
    let lost = Attempt { is_over: true, is_rated: true, ..Attempt::default() };
    damage::or_else(cx.txn.attempt(player, puzzle.id.0), || Ok(Some(lost)))
}
