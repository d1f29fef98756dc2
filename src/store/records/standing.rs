use std::cmp::Ordering;

use minicbor::{Decode, Encode};

use crate::model::Timestamp;

/// Games by days and games with a clock take different skills, so each kind has its own ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Slow,
    Live,
}

impl Pool {
    pub const BOTH: [Self; 2] = [Self::Slow, Self::Live];
}

/// How a player has done on one server or beyond all servers, in one pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub struct Standing {
    #[n(0)]
    pub rating: Rating,
    #[n(1)]
    pub rated_games: u32,
    #[n(2)]
    pub last_rated: Option<Timestamp>,
    #[n(3)]
    pub against_people: Tally,
    #[n(4)]
    pub against_ai: Tally,
}

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Rating {
    #[n(0)]
    pub value: f64,
    #[n(1)]
    pub deviation: f64,
    #[n(2)]
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500.0, deviation: 500.0, volatility: 0.06 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Tally {
    #[n(0)]
    pub wins: u32,
    #[n(1)]
    pub draws: u32,
    #[n(2)]
    pub losses: u32,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self { wins, draws, losses } = other;
        Self { wins: self.wins + wins, draws: self.draws + draws, losses: self.losses + losses }
    }
}

impl Tally {
    /// The count of wins, draws or losses, by how the player did against the opponent.
    pub fn count_of(&mut self, result: Ordering) -> &mut u32 {
        match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}
