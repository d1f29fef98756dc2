//! A tournament that repeats every week, and the table that adds up its evenings.

use std::collections::BTreeMap;

use super::{SeasonRow, create, schedule::WEEK, state::Tournament};
use crate::{
    model::{PlayerId, TournamentId},
    service::namesakes,
    store::{
        self, Txn, damage,
        records::{Announcement, Exit, Phase, TournamentRecord},
    },
    tournament::Placing,
};

/// A season ends by itself after a year, which also bounds the work of adding it up.
const MOST_EVENINGS: usize = 52;

impl Tournament {
    /// Opens next week's tournament, with nobody entered.
    pub fn open_next_evening(&mut self, txn: &mut Txn) -> store::Result<()> {
        let old = &self.record;
        let mut evenings = [&old.earlier_evenings[..], &[old.id]].concat();
        let is_final = evenings.len() >= MOST_EVENINGS;
        if is_final {
            evenings.clear();
        }
        let record = TournamentRecord {
            name: old.name.clone(),
            season: old.season + u32::from(is_final),
            organiser: old.organiser,
            zone: old.zone.clone(),
            zone_giver: old.zone_giver,
            earlier_evenings: evenings,
            ..create::blank_record(txn, old.server, old.channel, old.language, old.terms)?
        };
        self.hand_over_to(txn, record)?;
        self.announce(Announcement::SeasonTable { is_final });
        Ok(())
    }

    /// Saves the tournament that follows this one. A weekly one starts at the next usual time.
    pub fn hand_over_to(&mut self, txn: &mut Txn, record: TournamentRecord) -> store::Result<()> {
        let mut next = Self::of(txn, record)?;
        if self.record.terms.is_weekly && self.record.schedule.first_date.is_some() {
            next.plan_start(txn.now(), Some(self.next_date(txn, WEEK, txn.now())?));
        }
        self.record.next_season = Some(next.record.id);
        txn.save_tournament(&next.record)
    }

    /// Makes this evening, which has not started, the first of a new season.
    pub fn begin_new_season(&mut self, txn: &mut Txn) -> store::Result<()> {
        let last = self.record.earlier_evenings.last().map(|&id| Self::load(txn, id));
        if let Some(mut last) = damage::or_default(last.unwrap_or(Ok(None)))? {
            last.announce(Announcement::SeasonTable { is_final: true });
            last.save(txn)?;
        }
        self.record.earlier_evenings.clear();
        self.record.season += 1;
        Ok(())
    }

    /// Adds up the finished evenings until this one. It is worked out each time, so that it follows
    /// corrections, and leaves out whoever has been forgotten.
    pub fn season_table(&self, txn: &Txn) -> store::Result<Vec<SeasonRow>> {
        let mut rows = BTreeMap::<PlayerId, SeasonRow>::new();
        let load = |&id: &TournamentId| damage::or_default(Self::load(txn, id)).transpose();
        for evening in self.record.earlier_evenings.iter().filter_map(load) {
            evening?.add_to(&mut rows);
        }
        self.add_to(&mut rows);
        for (&id, row) in &mut rows {
            let player = txn.player(id)?;
            row.name =
                player.map(|it| it.name_on(Some(self.record.server)).into()).unwrap_or_default();
        }
        namesakes::number(rows.iter_mut().map(|(&id, row)| (id, &mut row.name)));
        let rows: Vec<_> = rows.into_values().collect();
        let placings = Placing::rank(rows.iter().map(|row| (row.points, row.wins))).into_iter();
        Ok(placings.map(|it| SeasonRow { rank: it.rank, ..rows[it.player].clone() }).collect())
    }

    fn add_to(&self, rows: &mut BTreeMap<PlayerId, SeasonRow>) {
        if self.record.phase != Phase::Finished {
            return;
        }
        for Placing { player: index, figures, .. } in self.ranking() {
            let entrant = self.record.entrants[index];
            if let Some(player) = entrant.player.filter(|_| entrant.exit != Some(Exit::Expelled)) {
                let row = rows.entry(player).or_default();
                row.points = row.points + figures.points;
                row.evenings += 1;
                row.wins += usize::from(self.record.winners.contains(&index));
            }
        }
    }
}
