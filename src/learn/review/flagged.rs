//! A bad move as a summary names it: its grade, and the combination behind it.

use super::{BadMove, Grade};
use crate::{
    learn::{puzzles::Motif, shot::lead},
    rules::{Colour, Game, Route},
};

/// A [`BadMove`] without the engine's lines.
#[derive(Clone, Debug)]
pub struct FlaggedMove {
    pub ply: usize,
    pub colour: Colour,
    pub loss: f32,
    pub grade: Option<Grade>,
    /// The themes of the combination that could have been played instead.
    pub missed: Option<Vec<Motif>>,
    /// The themes of the combination that it gave the opponent.
    pub allowed: Option<Vec<Motif>>,
}

impl BadMove {
    /// What may be said of it without giving the engine's lines away. `game` is the reviewed one.
    pub fn flagged(&self, game: &Game) -> FlaggedMove {
        let (Self { ply, colour, .. }, grade, before) = (self, self.grade(), game.at_ply(self.ply));
        let combination = |from: &Game, line: &[Route], by: Colour| {
            let themes = Motif::of_combination(from, line, lead(before.position(), by))?;
            // A small loss cannot be a combination's, and a quiet line needs a larger one to be believed.
            let least =
                if themes == [Motif::QuietMove] { Grade::Mistake } else { Grade::Inaccuracy };
            (grade >= Some(least)).then_some(themes)
        };
        let missed = combination(&before, &self.better, *colour);
        let allowed = combination(&game.at_ply(ply + 1), &self.punishment, !*colour);
        FlaggedMove { ply: *ply, colour: *colour, loss: self.loss, grade, missed, allowed }
    }
}
