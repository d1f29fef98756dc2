//! A tournament as it is loaded and saved, and its results as tables.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    model::TournamentId,
    rules::Colour,
    store::{
        self, StoreError, Txn,
        records::{Format, Pairing, PairingResult, Phase, Schedule, TournamentRecord},
    },
    tournament::{
        Bye, CrossTable, GameScore, Placing, Points, RoundEntry,
        knockout::{self, Tie},
        round_robin, swiss,
    },
};

#[derive(Clone)]
pub struct Tournament {
    pub record: TournamentRecord,
    /// New ones are added at the end.
    pub pairings: Vec<Pairing>,
    /// The record and the pairings as they are in the store, so that only what has changed is written.
    stored: (TournamentRecord, Vec<Pairing>),
}

/// What a player is ranked by, whatever the format.
#[derive(Clone, Debug)]
pub struct RankFigures {
    pub points: Points,
    /// In a round robin: direct encounter, Sonneborn-Berger and wins. In a Swiss: Buchholz cut 1
    /// and cut 2, Sonneborn-Berger and wins.
    pub tie_breaks: Vec<Points>,
}

impl Tournament {
    pub fn load(txn: &Txn, id: TournamentId) -> store::Result<Option<Self>> {
        txn.tournament(id)?.map(|record| Self::of(txn, record)).transpose()
    }

    pub fn of(txn: &Txn, record: TournamentRecord) -> store::Result<Self> {
        let pairings = txn.pairings(record.id)?;
        let is_sound = |pairing: &Pairing| {
            (1..=record.round).contains(&pairing.round)
                && pairing.entrants.white.max(pairing.entrants.black) < record.entrants.len()
        };
        if !pairings.iter().all(is_sound) {
            return Err(StoreError::Unreadable("PAIRINGS"));
        }
        Ok(Self { stored: (record.clone(), pairings.clone()), record, pairings })
    }

    pub fn save(&mut self, txn: &mut Txn) -> store::Result<()> {
        if self.record != self.stored.0 {
            txn.save_tournament(&self.record)?;
        }
        let mut stored: BTreeMap<_, _> =
            self.stored.1.iter().map(|it| ((it.round, it.board), it)).collect();
        for pairing in &self.pairings {
            if stored.remove(&(pairing.round, pairing.board)) != Some(pairing) {
                txn.save_pairing(&self.record, pairing)?;
            }
        }
        for dropped in stored.into_values() {
            txn.delete_pairing(self.record.id, dropped);
        }
        self.stored = (self.record.clone(), self.pairings.clone());
        Ok(())
    }

    /// The tournament as it stood when this round ended. It must not be saved.
    pub fn after_round(mut self, round: usize) -> Self {
        self.pairings.retain(|pairing| pairing.round <= round);
        (self.record.round, self.record.phase) = (round, Phase::Running);
        self.record.schedule = Schedule::default();
        self
    }

    pub fn format(&self) -> Format {
        self.record.terms.format
    }

    pub fn most_entrants(&self) -> usize {
        if matches!(self.format(), Format::RoundRobin { .. }) { 24 } else { 256 }
    }

    /// Whether it is a Swiss with a round still to be paired, which can be joined or sat out.
    pub fn has_swiss_round_to_come(&self) -> bool {
        self.format().is_swiss()
            && (self.record.phase == Phase::Entry
                || (self.record.phase == Phase::Running && self.record.round < self.record.rounds))
    }

    pub fn takes_entries(&self) -> bool {
        self.record.phase == Phase::Entry || self.has_swiss_round_to_come()
    }

    pub fn pairing(&self, round: usize, board: usize) -> Option<&Pairing> {
        self.pairings.iter().find(|it| (it.round, it.board) == (round, board))
    }

    /// The first of the rounds that are being played: the latest, unless all are played at once.
    pub fn first_current_round(&self) -> usize {
        if self.format().is_all_at_once() { 1 } else { self.record.round }
    }

    pub fn current_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|it| it.round >= self.first_current_round())
    }

    /// In a knockout, each game of a match has a column of its own.
    pub fn cross_table(&self) -> CrossTable {
        let is_knockout = self.format() == Format::Knockout;
        let column = |it: &Pairing| {
            (it.round, if is_knockout { it.board % knockout::MOST_GAMES } else { 0 })
        };
        let columns: BTreeSet<_> = self.pairings.iter().map(column).collect();
        let mut table = CrossTable::new(self.record.entrants.len());
        table.scoring = self.record.terms.points.scoring();
        for pairing in &self.pairings {
            let index = columns.range(..column(pairing)).count();
            for colour in Colour::BOTH {
                table.set(pairing.entrants[colour], index, entry(pairing, colour));
            }
        }
        for (index, entrant) in self.record.entrants.iter().enumerate() {
            let left_over = if entrant.is_bye_void { Bye::Zero } else { Bye::Pairing };
            for (round, bye) in [(entrant.pairing_bye, left_over), (entrant.half_bye, Bye::Half)] {
                if let Some(round) = round.filter(|it| (1..=self.record.round).contains(it)) {
                    table.set(index, round - 1, RoundEntry::Bye(bye));
                }
            }
        }
        table
    }

    /// The matches of each round. It is empty unless this is a knockout.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        let players =
            if self.format() == Format::Knockout { self.record.entrants.len() } else { 0 };
        let scoring = self.record.terms.points.scoring();
        knockout::bracket(players, |round, tie, game| {
            let pairing = self.pairing(round + 1, tie * knockout::MOST_GAMES + game)?;
            pairing.result.map(|_| Colour::BOTH.map(|colour| scoring.of(entry(pairing, colour))))
        })
    }

    /// A knockout ranks by how far each player has come.
    pub fn ranking(&self) -> Vec<Placing<RankFigures>> {
        let (table, whole) = (self.cross_table(), |count| Points::from_halves(2 * count));
        match self.format() {
            Format::RoundRobin { .. } => converted(round_robin::standings(&table), |_, it| {
                let encounter = it.direct_encounter.first().copied().unwrap_or_default();
                (it.points, vec![encounter, it.sonneborn_berger, whole(it.wins)])
            }),
            Format::Swiss { .. } => converted(swiss::standings(&table), |_, it| {
                (
                    it.points,
                    vec![it.buchholz_cut1, it.buchholz_cut2, it.sonneborn_berger, whole(it.wins)],
                )
            }),
            Format::Knockout => {
                let ties = self.bracket().concat();
                let won = |player| ties.iter().filter(|tie| tie.winner == Some(player)).count();
                converted(Placing::rank((0..table.players()).map(won)), |player, _| {
                    (table.scoring.total(table.row(player)), Vec::new())
                })
            }
        }
    }
}

/// A pairing, as one of its sides has it in the cross table.
fn entry(pairing: &Pairing, colour: Colour) -> RoundEntry {
    let opponent = pairing.entrants[!colour];
    match pairing.result {
        None => RoundEntry::Pending { opponent, colour },
        Some(PairingResult::Played(winner)) => {
            RoundEntry::Game { opponent, colour, score: GameScore::of(colour, winner) }
        }
        Some(PairingResult::Forfeit(winner)) => {
            RoundEntry::Forfeit { opponent, colour: Some(colour), is_won: winner == Some(colour) }
        }
    }
}

fn converted<F>(
    placings: Vec<Placing<F>>,
    convert: impl Fn(usize, F) -> (Points, Vec<Points>),
) -> Vec<Placing<RankFigures>> {
    let converted = placings.into_iter().map(|Placing { rank, player, figures }| {
        let (points, tie_breaks) = convert(player, figures);
        Placing { rank, player, figures: RankFigures { points, tie_breaks } }
    });
    converted.collect()
}
