//! Tournaments, their pairings, and which of them have something to do.

use std::collections::BTreeSet;

use super::{
    Result, Txn, damage,
    records::{Fixture, ForfeitCause, Pairing, PairingResult, TournamentRecord},
    schema::{
        LAST_TOURNAMENT, OPEN_TOURNAMENTS, PAIRINGS, TITLES, TOURNAMENTS, TOURNAMENTS_DUE,
        TOURNAMENTS_OF_PLAYER, TOURNAMENTS_OF_SERVER,
    },
};
use crate::model::{Platform, PlayerId, ServerId, Timestamp, TournamentId};

const AT_ONCE: Timestamp = Timestamp(0);

impl Txn<'_> {
    pub fn new_tournament_id(&mut self) -> Result<TournamentId> {
        self.next_number(&LAST_TOURNAMENT).map(TournamentId)
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<TournamentRecord>> {
        self.get(&TOURNAMENTS, &id)
    }

    /// Also marks the tournament as due, so that its worker acts on the change.
    pub fn save_tournament(&mut self, tournament: &TournamentRecord) -> Result<()> {
        let before = self.tournament(tournament.id)?.map(|it| index_keys(&it)).unwrap_or_default();
        self.replace_index_keys(&before, &index_keys(tournament));
        self.put(&TOURNAMENTS, &tournament.id, tournament)?;
        self.set_tournament_due(tournament.server.platform, tournament.id, Some(AT_ONCE))
    }

    /// By round and board.
    pub fn pairings(&self, id: TournamentId) -> Result<Vec<Pairing>> {
        self.all(&PAIRINGS, &id)
    }

    pub fn save_pairing(&mut self, tournament: &TournamentRecord, pairing: &Pairing) -> Result<()> {
        self.put(&PAIRINGS, &(tournament.id, pairing.round as u64, pairing.board as u64), pairing)?;
        self.set_tournament_due(tournament.server.platform, tournament.id, Some(AT_ONCE))
    }

    pub fn delete_pairing(&mut self, id: TournamentId, pairing: &Pairing) {
        self.delete(&PAIRINGS, &(id, pairing.round as u64, pairing.board as u64));
    }

    /// Tells a tournament that one of its games has ended. A result that it already has stands.
    pub fn report_result(
        &mut self,
        fixture: Fixture,
        result: Option<PairingResult>,
        forfeit: Option<ForfeitCause>,
    ) -> Result<()> {
        let key = (fixture.tournament, fixture.round as u64, fixture.board as u64);
        // No game's end is refused for its tournament's sake. A repair reads the result from the game.
        let Some(pairing) = damage::or_default(self.get(&PAIRINGS, &key))? else { return Ok(()) };
        let pairing =
            if pairing.result.is_some() { pairing } else { Pairing { result, forfeit, ..pairing } };
        let pairing = Pairing { is_running: false, ..pairing };
        match damage::or_default(self.tournament(fixture.tournament))? {
            Some(tournament) => self.save_pairing(&tournament, &pairing),
            None => self.put(&PAIRINGS, &key, &pairing),
        }
    }

    /// With None, its worker leaves the tournament alone until it changes.
    pub fn set_tournament_due(
        &mut self,
        platform: Platform,
        id: TournamentId,
        due: Option<Timestamp>,
    ) -> Result<()> {
        let Some(due) = due else {
            self.delete(&TOURNAMENTS_DUE, &(platform, id));
            return Ok(());
        };
        self.put(&TOURNAMENTS_DUE, &(platform, id), &due)
    }

    pub fn due_tournaments(&self, platform: Platform) -> Result<Vec<TournamentId>> {
        let waiting = self.first(&TOURNAMENTS_DUE, &platform, usize::MAX)?.into_iter();
        Ok(waiting.filter(|&(_, due)| due <= self.now()).map(|((_, id), _)| id).collect())
    }

    /// Marks a server's open tournaments as due, so that they notice a change such as a new bar.
    pub fn wake_tournaments(&mut self, server: ServerId) -> Result<()> {
        (self.first_keys(&OPEN_TOURNAMENTS, &server, usize::MAX)?.into_iter())
            .try_for_each(|(_, id)| self.set_tournament_due(server.platform, id, Some(AT_ONCE)))
    }

    /// A server's tournaments that are neither finished nor cancelled.
    pub fn open_tournaments(&self, server: ServerId) -> Result<Vec<TournamentRecord>> {
        let index = self.last(&OPEN_TOURNAMENTS, &server, usize::MAX)?;
        self.readable_tournaments(index.into_iter().map(|(key, ())| key.1))
    }

    /// The newest first.
    pub fn tournaments_on(&self, server: ServerId, limit: usize) -> Result<Vec<TournamentRecord>> {
        let index = self.last(&TOURNAMENTS_OF_SERVER, &server, limit)?;
        self.readable_tournaments(index.into_iter().map(|(key, ())| key.1))
    }

    /// The tournaments that a player has entered, organised, been invited to or been removed from, the newest first.
    pub fn tournaments_of(&self, player: PlayerId, limit: usize) -> Result<Vec<TournamentRecord>> {
        let index = self.last(&TOURNAMENTS_OF_PLAYER, &player, limit)?;
        self.readable_tournaments(index.into_iter().map(|(key, ())| key.1))
    }

    /// The tournaments that a player has won on a server, the newest first.
    pub fn titles(&self, player: PlayerId, server: ServerId) -> Result<Vec<TournamentId>> {
        let index = self.last(&TITLES, &(player, server), usize::MAX)?;
        Ok(index.into_iter().map(|(key, ())| key.2).collect())
    }

    pub(super) fn forget_in_tournaments(&mut self, player: PlayerId) -> Result<()> {
        for mut tournament in self.tournaments_of(player, usize::MAX)? {
            if let Some(entrant) = tournament.entrant_of(player) {
                let pairings = damage::or_default(self.pairings(tournament.id))?.into_iter();
                for mut pairing in
                    pairings.filter(|it| it.readiness.is_some() && it.colour_of(entrant).is_some())
                {
                    pairing.forget_readiness_of(entrant);
                    self.save_pairing(&tournament, &pairing)?;
                }
            }
            tournament.forget(player);
            self.save_tournament(&tournament)?;
        }
        // An unreadable tournament has left its index entries behind.
        self.delete_all(&TOURNAMENTS_OF_PLAYER, &player)?;
        self.delete_all(&TITLES, &player)
    }

    pub(super) fn delete_server_tournaments(&mut self, server: ServerId) -> Result<()> {
        for (_, id) in self.first_keys(&TOURNAMENTS_OF_SERVER, &server, usize::MAX)? {
            if let Some(tournament) = damage::or_default(self.tournament(id))? {
                tournament.people().try_for_each(|player| self.delete_nickname(player, server))?;
                self.replace_index_keys(&index_keys(&tournament), &BTreeSet::new());
            }
            self.delete(&TOURNAMENTS, &id);
            self.delete(&TOURNAMENTS_DUE, &(server.platform, id));
            self.delete_all(&PAIRINGS, &id)?;
        }
        self.delete_all(&OPEN_TOURNAMENTS, &server)?;
        self.delete_all(&TOURNAMENTS_OF_SERVER, &server)
    }

    fn readable_tournaments(
        &self,
        ids: impl Iterator<Item = TournamentId>,
    ) -> Result<Vec<TournamentRecord>> {
        ids.filter_map(|id| damage::or_default(self.tournament(id)).transpose()).collect()
    }
}

pub(super) fn index_keys(tournament: &TournamentRecord) -> BTreeSet<Vec<u8>> {
    let &TournamentRecord { id, server, .. } = tournament;
    let winners = tournament.winners.iter().filter_map(|&it| tournament.entrants.get(it)?.player);
    let mut keys = BTreeSet::from([TOURNAMENTS_OF_SERVER.key(&(server, id))]);
    keys.extend((!tournament.is_over()).then(|| OPEN_TOURNAMENTS.key(&(server, id))));
    keys.extend(tournament.people().map(|player| TOURNAMENTS_OF_PLAYER.key(&(player, id))));
    keys.extend(winners.map(|player| TITLES.key(&(player, server, id))));
    keys
}
