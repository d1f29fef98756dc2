//! The review of a game: how it stood after each move, where it turned, and why.

mod doubt;
#[cfg(feature = "bot")]
mod flagged;
mod reviewer;
#[cfg(test)]
mod tests;

use std::ops::Range;

#[cfg(feature = "bot")]
pub use flagged::FlaggedMove;
pub use reviewer::{Alternative, Reviewer};

use crate::{
    engine::Score,
    rules::{Colour, Game, Route},
};

/// A lead of this many hundredths of a man is three quarters of the way to a won game.
const SCALE: f32 = 300.0;
/// An advantage beyond this is no longer level.
pub const EDGE: f32 = 0.2;
/// An advantage beyond this should win.
pub const DECISIVE: f32 = 0.7;
/// A smaller loss is within what two searches of one position differ by.
const NOISE: f32 = 0.04;
/// A game that is lost over this many plies or more has slipped away.
const SLOW_PLIES: usize = 10;
/// A side that lost slowly has its small losses named too, until it has this many bad moves.
const FEWEST_BAD_MOVES_OF_A_SLIDE: usize = 4;

/// What a review found. The grades and the accuracy follow from the graph, so they cannot contradict it.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    /// White's and Black's, in percent. A side that never had a choice that mattered has none.
    pub accuracy: [Option<u8>; 2],
    /// Every move that has a grade, and a slide's small losses, in the order they were played.
    pub bad_moves: Vec<BadMove>,
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq)]
pub struct BadMove {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub colour: Colour,
    /// How much of its side's advantage it cost, from 0 to 2.
    pub loss: f32,
    /// What the engine would have played, and what follows.
    pub better: Vec<Route>,
    /// The engine's line after the move.
    pub punishment: Vec<Route>,
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// From a level position, it costs about half a man.
    Inaccuracy,
    /// It costs about a man.
    Mistake,
    /// It costs about two men or more.
    Blunder,
}

impl Grade {
    /// From the mildest to the worst.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a move that costs this much of its side's advantage.
    pub fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())
    }

    fn least_loss(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.15,
            Self::Mistake => 0.3,
            Self::Blunder => 0.55,
        }
    }
}

impl BadMove {
    /// None for a small loss, which is named only because the game slipped away there.
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.loss)
    }
}

impl Review {
    /// Reads the verdicts off a graph. `line` gives the best play after so many plies.
    fn of(game: &Game, advantages: Vec<f32>, line: impl Fn(usize) -> Vec<Route>) -> Self {
        let mut review = Self { advantages, accuracy: [None; 2], bad_moves: Vec::new() };
        for colour in Colour::BOTH {
            review.accuracy[colour as usize] = review.accuracy_of(game, colour);
            let bad_move = |(ply, loss)| BadMove {
                ply,
                colour,
                loss,
                better: line(ply),
                punishment: line(ply + 1),
            };
            let own = game.history().enumerate().filter(|(_, (from, _))| from.turn() == colour);
            let losses = own.map(|(ply, _)| (ply, review.loss(colour, ply)));
            let (graded, mut slips): (Vec<_>, Vec<_>) =
                losses.partition(|&(_, loss)| Grade::of(loss).is_some());
            let room = FEWEST_BAD_MOVES_OF_A_SLIDE.saturating_sub(graded.len());
            review.bad_moves.extend(graded.into_iter().map(bad_move));

            let slide = review.slide(colour).unwrap_or_default();
            slips.retain(|(ply, loss)| slide.contains(ply) && *loss >= NOISE);
            slips.sort_by(|one, other| other.1.total_cmp(&one.1));
            review.bad_moves.extend(slips.into_iter().take(room).map(bad_move));
        }
        review.bad_moves.sort_by_key(|bad| bad.ply);
        review
    }

    /// How `colour` stood after `plies`.
    pub fn advantage(&self, colour: Colour, plies: usize) -> f32 {
        self.advantages.get(plies).map_or(0.0, |&advantage| sign(colour) * advantage)
    }

    /// The plies over which `colour` went from level to lost for good, if that came slowly and no
    /// blunder accounts for it.
    pub fn slide(&self, colour: Colour) -> Option<Range<usize>> {
        let stood = |plies| self.advantage(colour, plies);
        let end = self.advantages.len().checked_sub(1).filter(|&end| stood(end) < -2.0 * EDGE)?;
        let last_level = (0..end).rfind(|&plies| stood(plies) >= -EDGE / 2.0)?;
        let last_hope = (last_level..end).rfind(|&plies| stood(plies) >= -DECISIVE)?;
        let plies = last_level..last_hope + 1;
        let is_sudden = |bad: &BadMove| {
            bad.colour == colour && plies.contains(&bad.ply) && bad.grade() == Some(Grade::Blunder)
        };
        (plies.len() >= SLOW_PLIES && !self.bad_moves.iter().any(is_sudden)).then_some(plies)
    }

    /// How far the graph falls for `colour` with the move of this ply.
    fn loss(&self, colour: Colour, ply: usize) -> f32 {
        self.advantage(colour, ply) - self.advantage(colour, ply + 1)
    }

    /// Halfway between the mean and the harmonic mean of the moves' scores, so that one blunder
    /// weighs more than its share. Forced moves, and those of a lost game, tell nothing.
    fn accuracy_of(&self, game: &Game, colour: Colour) -> Option<u8> {
        /// A blunder scores less than 20 of 100.
        const STEEPNESS: f32 = 3.0;
        const LOWEST: f32 = 10.0;
        const HOPELESS: f32 = -0.9;
        let choices = game.history().enumerate().filter(|(ply, (position, _))| {
            position.turn() == colour
                && position.legal_moves(game.rules()).len() > 1
                && self.advantage(colour, *ply) > HOPELESS
        });
        let score = |(ply, _)| (100.0 * (-STEEPNESS * self.loss(colour, ply)).exp()).max(LOWEST);
        let scores: Vec<f32> = choices.map(score).collect();
        let count = scores.len() as f32;
        let mean = scores.iter().sum::<f32>() / count;
        let harmonic_mean = count / scores.iter().map(|score| score.recip()).sum::<f32>();
        (!scores.is_empty()).then(|| mean.midpoint(harmonic_mean).round() as u8)
    }
}

/// A score on a scale that ends at a won game, so that a man matters less the more one leads by.
pub fn advantage(score: Score) -> f32 {
    advantage_of(score.centimen())
}

fn advantage_of(centimen: i32) -> f32 {
    (centimen as f32 / SCALE).tanh()
}

/// Whether a move with the `other` score loses next to nothing against the best.
pub fn is_as_good(best: Score, other: Score) -> bool {
    advantage(best) - advantage(other) <= 2.0 * NOISE
}

fn sign(colour: Colour) -> f32 {
    if colour == Colour::White { 1.0 } else { -1.0 }
}
