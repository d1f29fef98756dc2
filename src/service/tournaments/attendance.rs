//! Who has come to their games. Only those who have get points without playing, or a title.

use super::state::Tournament;
use crate::{
    rules::Colour,
    store::records::{ForfeitCause, Format, Pairing, PairingResult},
};

impl Tournament {
    /// How many games each entrant has not come to, or has left before both had moved.
    pub fn forfeits(&self) -> Vec<usize> {
        let mut forfeits = vec![0_usize; self.record.entrants.len()];
        for pairing in self.pairings.iter().filter(|it| !it.is_adjudicated) {
            let losers: &[Colour] = match (pairing.forfeit, pairing.result) {
                (Some(ForfeitCause::Walkover(winner)), _)
                | (_, Some(PairingResult::Forfeit(Some(winner)))) => &[!winner],
                (Some(ForfeitCause::NoShow), _) => &Colour::BOTH,
                _ => &[],
            };
            for &loser in losers {
                forfeits[pairing.entrants[loser]] += 1;
            }
        }
        let inherited = self.record.entrants.iter().map(|it| it.inherited_forfeits);
        forfeits
            .into_iter()
            .zip(inherited)
            .map(|(all, others)| all.saturating_sub(others))
            .collect()
    }

    pub fn has_come_to_a_game(&self, entrant: usize) -> bool {
        self.pairings.iter().any(|pairing| has_come(pairing, entrant) == Some(true))
    }

    /// Brings the byes and walkovers up to date with who has come. In a knockout, the later rounds
    /// rest on a walkover, so it stays as it was awarded.
    pub fn review_unplayed_points(&mut self) {
        for entrant in 0..self.record.entrants.len() {
            let bye = self.record.entrants[entrant].pairing_bye;
            self.record.entrants[entrant].is_bye_void =
                bye.is_some_and(|round| self.is_away(entrant, round));
        }
        for index in
            (0..self.pairings.len()).filter(|_| self.record.terms.format != Format::Knockout)
        {
            if let Some(ForfeitCause::Walkover(colour)) = self.pairings[index].forfeit {
                self.pairings[index].result = Some(self.walkover(&self.pairings[index], colour));
            }
        }
    }

    /// The result of a pairing in which only this side's player is left.
    pub fn walkover(&self, pairing: &Pairing, colour: Colour) -> PairingResult {
        let is_away = self.is_away(pairing.entrants[colour], pairing.round);
        PairingResult::Forfeit((!is_away).then_some(colour))
    }

    /// Whether an entrant has missed a game next to this round, and come to neither the one before
    /// nor the one after.
    fn is_away(&self, entrant: usize, round: usize) -> bool {
        let games =
            || self.pairings.iter().filter_map(|it| Some((it.round, has_come(it, entrant)?)));
        let before = games().rfind(|&(its_round, _)| its_round <= round);
        let after = games().find(|&(its_round, _)| its_round > round);
        before.into_iter().chain(after).map(|(_, has_come)| has_come).max() == Some(false)
    }
}

/// Whether an entrant came to a pairing's game. None if it is not theirs, has no result yet, or
/// did not need them to come.
fn has_come(pairing: &Pairing, entrant: usize) -> Option<bool> {
    let (colour, result) = (pairing.colour_of(entrant)?, pairing.result?);
    match (pairing.forfeit, result) {
        (Some(ForfeitCause::Walkover(_)), _) => None,
        (Some(ForfeitCause::NoShow), _) => Some(result.winner() == Some(colour)),
        (None, PairingResult::Played(_)) => Some(true),
        (None, PairingResult::Forfeit(winner)) => winner.map(|winner| winner == colour),
    }
}
