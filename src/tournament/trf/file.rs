//! What a file holds, and its next round.

use super::{
    error::{MAX_BYTES, MOST_PAIRED, MOST_ROUNDS, PairingError, TrfError},
    kind::TrfKind,
};
use crate::{
    rules::Colour,
    tournament::{
        CrossTable, Pair, PairingTerms, Points, SwissRound, pair_swiss_with, round_robin,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trf {
    pub kind: TrfKind,
    pub planned_rounds: Option<usize>,
    /// By start number, and in the order of the table.
    pub players: Vec<TrfPlayer>,
    pub table: CrossTable,
    /// For the next round.
    pub terms: PairingTerms,
    /// What was read but is not followed, by line.
    pub warnings: Vec<TrfError>,
    /// The first reason why the next round cannot be paired, though the players can be ranked.
    pub(super) obstacle: Option<TrfError>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrfPlayer {
    pub number: usize,
    pub name: String,
    /// The rating and the rank are written to a file, but never read from one.
    pub rating: Option<u16>,
    pub rank: Option<usize>,
}

impl Trf {
    pub const MAX_BYTES: usize = MAX_BYTES;

    pub fn new(kind: TrfKind, players: Vec<TrfPlayer>, table: CrossTable) -> Self {
        let (planned_rounds, terms, warnings, obstacle) = Default::default();
        Self { kind, planned_rounds, players, table, terms, warnings, obstacle }
    }

    /// The next round. In a round robin, the bye is the player who rests.
    pub fn pair(&self) -> Result<SwissRound, PairingError> {
        if let Some(obstacle) = &self.obstacle {
            return Err(PairingError::Obstacle(obstacle.clone()));
        }
        let (next, players) = (self.table.rounds() + 1, self.players.len());
        let last = self.planned_rounds.unwrap_or(match self.kind {
            TrfKind::RoundRobin { cycles } => {
                MOST_ROUNDS.min(cycles * round_robin::rounds(players))
            }
            _ => MOST_ROUNDS,
        });
        if next > last {
            Err(PairingError::NoRoundRemains(last))
        } else if players > MOST_PAIRED {
            Err(PairingError::TooManyPlayers)
        } else if self.kind.is_round_robin() {
            let pairs = self.berger_pairs(next - 1);
            let rests =
                |&player: &usize| pairs.iter().all(|it| it.white != player && it.black != player);
            Ok(SwissRound { bye: (0..players).find(rests), pairs })
        } else {
            pair_swiss_with(&self.table, &self.terms, self.planned_rounds == Some(next))
                .ok_or(PairingError::NoneIsLegal(next))
        }
    }

    /// A player's points in the rounds that have been paired.
    pub fn points(&self, player: usize) -> Points {
        self.table.points_after(player, self.table.rounds())
    }

    /// Everyone, the top seed first.
    pub(super) fn seeds(&self) -> Vec<usize> {
        self.terms.seeds(self.players.len())
    }

    pub(super) fn berger_pairs(&self, round: usize) -> Vec<Pair> {
        let (seeds, is_swapped) = (self.seeds(), self.terms.first_colour == Some(Colour::Black));
        let seated = |Pair { white, black }| Pair { white: seeds[white], black: seeds[black] };
        let pairs = round_robin::pairs(seeds.len(), round).into_iter().map(seated);
        pairs.map(|pair| if is_swapped { pair.swapped() } else { pair }).collect()
    }
}
