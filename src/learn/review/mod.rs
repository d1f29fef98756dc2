//! The review of a finished game: how it stood after each move, and where it turned.

mod reviewer;

pub use reviewer::Reviewer;

use crate::{
    engine::Score,
    rules::{Colour, Route},
};

/// A lead of this many hundredths of a man is three quarters of the way to a won game.
const SCALE: f32 = 300.0;

/// What a review found.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    /// The worst moves of both sides, in the order they were played.
    pub slips: Vec<Slip>,
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub colour: Colour,
    /// How much of its side's advantage it cost, from 0 to 2.
    pub loss: f32,
    /// How bad that is.
    pub grade: Grade,
    /// What the engine would have played.
    pub better: Route,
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

    fn of(loss: f32) -> Option<Self> {
        let least_losses = [0.15, 0.3, 0.55];
        Self::ALL.into_iter().zip(least_losses).rfind(|&(_, least)| loss >= least).map(|it| it.0)
    }
}

/// A score on a scale that ends at a won game, so that a man matters less the more one leads by.
fn advantage(score: Score) -> f32 {
    (score.centimen() as f32 / SCALE).tanh()
}
