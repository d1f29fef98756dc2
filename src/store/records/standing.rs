use serde::{Deserialize, Serialize};

use crate::model::Timestamp;

/// How a player has done on one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rating: Rating,
    pub rated_games: u32,
    pub last_rated: Option<Timestamp>,
    pub against_people: Tally,
    pub against_ai: Tally,
}

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500.0, deviation: 500.0, volatility: 0.06 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}
