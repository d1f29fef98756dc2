//! `dama repair`: the only code that replaces an unreadable record.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use super::{
    Result, Store, StoreError, Txn, backup,
    check::check_record,
    codec::{self, encode},
    damage,
    error::BackupError,
    files,
    folder::FORMAT,
    games,
    key::TableKey,
    records::{GameRecord, Pairing, Pool, ScheduledJob, ServerRecord, TournamentRecord},
    schema::{
        self, AI_TALLIES, ALARMS, AWAITING_AI, FIXTURES_IN_CHANNEL, GAMES, HEAD_TO_HEAD,
        HEARTBEATS, LAST_GAME, LAST_NIGHT, LAST_PLAYER, LAST_QUESTION, LAST_TOURNAMENT, LIVE_GAMES,
        LIVE_STANDINGS, OPEN_IN_CHANNEL, OPEN_OF_PLAYER, OPEN_TOURNAMENTS, PAIRINGS,
        PLAYER_OF_USER, PLAYERS, QUESTIONS, QUIZ_NIGHTS, RUNNING_ON_SERVER, SERVERS, STANDINGS,
        SUBSCRIPTIONS, TOURNAMENTS, Table,
    },
    tournaments,
};
use crate::model::{GameId, Timestamp};

/// What was done about a faulty record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// It was worked out from other records.
    Rebuilt,
    /// It was taken from the backup, and is as old as that.
    Restored,
    /// It was deleted, or set to its defaults.
    Reset,
    /// It was left as it is.
    None,
}

#[derive(Debug, Default)]
pub struct RepairReport {
    /// The description of each fault, and what was done about it.
    pub faults: Vec<(String, Remedy)>,
    /// The backup of the store as it was before.
    pub backup: Option<PathBuf>,
}

impl Store {
    /// Gives each faulty record the first remedy that applies: rebuilding it, taking it `from` a
    /// backup, and if it `may_reset`, that.
    pub fn repair(
        &self,
        now: Timestamp,
        from: Option<&Path>,
        may_reset: bool,
    ) -> Result<RepairReport> {
        let faults = self.check(FORMAT)?.faults;
        let keys = faults.iter().map(|fault| fault.key.as_slice()).collect();
        let copies = from.map(|file| sound_copies(file, &keys)).transpose()?.unwrap_or_default();
        if faults.is_empty() {
            return Ok(RepairReport::default());
        }
        let file = self.folder.repair_backup(now);
        files::create_folder(files::parent(&file)).map_err(StoreError::in_writing(&file))?;
        self.back_up(&file, now, &mut || true)?;

        let mut report = RepairReport { faults: Vec::new(), backup: Some(file) };
        // In the order of their keys, games come before the ratings that are rebuilt from them.
        for fault in &faults {
            let copy = copies.get(&fault.key).map(Vec::as_slice);
            let remedy = self.transact(now, |txn| txn.mend(&fault.key, copy, may_reset))?;
            report.faults.push((fault.description.clone(), remedy));
        }
        // A tournament that meets an unreadable record stands still until it is woken.
        self.transact(now, |txn| {
            (txn.first_keys(&OPEN_TOURNAMENTS, &(), usize::MAX)?.into_iter())
                .try_for_each(|(server, id)| txn.set_tournament_due(server.platform, id, Some(now)))
        })?;
        Ok(report)
    }
}

/// What a backup holds for these keys, unless it is faulty there too.
fn sound_copies(file: &Path, keys: &BTreeSet<&[u8]>) -> Result<BTreeMap<Vec<u8>, Vec<u8>>> {
    let mut copies = BTreeMap::new();
    let summary = backup::read(file, |entries| {
        for &(key, value) in entries {
            if keys.contains(key) && check_record(FORMAT, key, value).is_ok() {
                copies.insert(key.to_vec(), value.to_vec());
            }
        }
        Ok(())
    })?;
    if summary.format < FORMAT {
        return Err(StoreError::Backup {
            file: file.to_owned(),
            flaw: BackupError::TooOld(summary.format),
        });
    }
    Ok(copies)
}

impl Txn<'_> {
    fn mend(&mut self, key: &[u8], copy: Option<&[u8]>, may_reset: bool) -> Result<Remedy> {
        let (value, remedy) = if let Some(value) = damage::or_default(self.rebuilt(key))? {
            (Some(value), Remedy::Rebuilt)
        } else if let Some(copy) = copy
            && let Some(value) = damage::or_default(self.restored(key, copy))?
        {
            (Some(value), Remedy::Restored)
        } else if may_reset {
            (self.reset(key)?, Remedy::Reset)
        } else {
            return Ok(Remedy::None);
        };
        self.replace_unreadable(key, value);
        if let Some(id) = GAMES.parse(key).filter(|_| remedy == Remedy::Restored) {
            self.game(id)?.map(|game| self.anonymise(game)).transpose()?;
        }
        if let Some(server) = SUBSCRIPTIONS.parse(key) {
            self.schedule(self.now(), ScheduledJob::PostPuzzle(server))?;
        }
        SERVERS.parse(key).map(|server| self.schedule_purge(server)).transpose()?;
        Ok(remedy)
    }

    /// The value of a record that follows from others.
    fn rebuilt(&self, key: &[u8]) -> Result<Option<Vec<u8>>> {
        let table = schema::table_of(key).filter(|table| table.read_key(key).is_some());
        let value = if let Some((player, server)) = STANDINGS.parse(key) {
            encode(&self.standing(player, server, Pool::Slow)?)
        } else if let Some((player, server)) = LIVE_STANDINGS.parse(key) {
            encode(&self.standing(player, server, Pool::Live)?)
        } else if let Some((player, server, other)) = HEAD_TO_HEAD.parse(key) {
            encode(&self.head_to_head(player, server, other)?)
        } else if let Some(key) = AI_TALLIES.parse(key) {
            encode(&self.ai_tally(key)?)
        } else if let Some(platform) = HEARTBEATS.parse(key) {
            encode(&self.last_heartbeat(platform))
        } else if let Some(user) = PLAYER_OF_USER.parse(key) {
            let players = self.first(&PLAYERS, &(), usize::MAX)?;
            let Some((id, _)) = players.iter().find(|(_, it)| it.user == user) else {
                return Ok(None);
            };
            encode(id)
        } else if let Some((_, counted)) = COUNTERS.iter().find(|(counter, _)| key == [*counter]) {
            encode(&self.last_number(*counted)?)
        } else if table.is_some_and(schema::AnyTable::is_index) {
            encode(&())
        } else {
            return Ok(None);
        };
        value.map(Some)
    }

    /// The highest key of a table whose keys are numbers.
    fn last_number(&self, tag: u8) -> Result<u64> {
        Ok(self.first_keys(&Table::<u64>::new(tag, ""), &(), usize::MAX)?.pop().unwrap_or(0))
    }

    /// A backup's copy of a record, brought in line with what has happened since. None if it would
    /// undo something that other records hold.
    fn restored(&mut self, key: &[u8], copy: &[u8]) -> Result<Option<Vec<u8>>> {
        if GAMES.parse(key).is_some() {
            codec::decode(copy).map_or(Ok(None), |game| self.restored_game(&game))
        } else if TOURNAMENTS.parse(key).is_some() {
            codec::decode(copy).map_or(Ok(None), |it| self.restored_tournament(it))
        } else if let Some(key) = PAIRINGS.parse(key) {
            let tournament = self.tournament(key.0)?;
            let both = tournament.zip(codec::decode(copy));
            both.map(|(tournament, pairing)| self.restored_pairing(&tournament, pairing))
                .transpose()
        } else {
            Ok(Some(copy.to_vec()))
        }
    }

    fn restored_game(&mut self, game: &GameRecord) -> Result<Option<Vec<u8>>> {
        // One that has ended since the backup must not be played out and rated a second time.
        let is_listed_open = |player| self.contains(&OPEN_OF_PLAYER, &(player, game.id));
        let listed = game.players().map(is_listed_open).collect::<Result<Vec<_>>>()?;
        if game.end().is_none() && listed.contains(&false) {
            return Ok(None);
        }
        self.unlist_game(game.id)?;
        self.replace_index_keys(&BTreeSet::new(), &games::index_keys(game));
        encode(game).map(Some)
    }

    fn restored_tournament(&mut self, mut tournament: TournamentRecord) -> Result<Option<Vec<u8>>> {
        let pairings = self.first_keys(&PAIRINGS, &tournament.id, usize::MAX)?;
        if pairings.iter().any(|&(_, round, _)| round > tournament.round as u64) {
            return Ok(None);
        }
        for player in tournament.people().collect::<BTreeSet<_>>() {
            if !self.contains(&PLAYERS, &player)? {
                tournament.forget(player);
            }
        }
        self.replace_index_keys(&BTreeSet::new(), &tournaments::index_keys(&tournament));
        encode(&tournament).map(Some)
    }

    /// Its game may have begun or ended since the backup.
    fn restored_pairing(&self, of: &TournamentRecord, mut pairing: Pairing) -> Result<Vec<u8>> {
        let listed = self.first_keys(&FIXTURES_IN_CHANNEL, &(of.channel, of.id), usize::MAX)?;
        let games = self.readable_games(listed.into_iter().map(|key| key.2).chain(pairing.game))?;
        let board = Some((pairing.round, pairing.board));
        // A round that was paired again has had earlier games on the same boards.
        let on_board = games.iter().filter(|it| it.fixture.map(|it| (it.round, it.board)) == board);
        if let Some(game) = on_board.max_by_key(|it| it.id) {
            (pairing.game, pairing.is_running) = (Some(game.id), game.end().is_none());
            pairing.result = pairing.result.or(game.end().and_then(|end| end.pairing_result()));
        }
        encode(&pairing)
    }

    /// The defaults of a record that others refer to. None deletes it.
    fn reset(&mut self, key: &[u8]) -> Result<Option<Vec<u8>>> {
        if let Some(id) = PLAYERS.parse(key) {
            return self.placeholder(id)?.as_ref().map(encode).transpose();
        }
        if let Some(id) = GAMES.parse(key) {
            self.unlist_game(id)?;
            self.delete_voters(id)?;
        }
        TOURNAMENTS.parse(key).map(|id| self.delete_all(&PAIRINGS, &id)).transpose()?;
        SERVERS.parse(key).map(|_| encode(&ServerRecord::default())).transpose()
    }

    /// Takes a game out of the indexes of open games, without reading its record.
    fn unlist_game(&mut self, id: GameId) -> Result<()> {
        self.delete(&AWAITING_AI, &id);
        self.unlist(&OPEN_IN_CHANNEL, id)?;
        self.unlist(&OPEN_OF_PLAYER, id)?;
        self.unlist(&RUNNING_ON_SERVER, id)?;
        self.unlist(&LIVE_GAMES, id)?;
        self.unlist_waiting(id)?;
        self.unlist_vote_game(id)?;
        self.unlist(&ALARMS, id)
    }

    pub(super) fn unlist<K: TableKey>(
        &mut self,
        index: &Table<(K, GameId)>,
        id: GameId,
    ) -> Result<()> {
        for key in self.first_keys(index, &(), usize::MAX)?.iter().filter(|key| key.1 == id) {
            self.delete(index, key);
        }
        Ok(())
    }
}

/// Each counter, and the table whose keys it counts.
const COUNTERS: [(u8, u8); 5] = [
    (LAST_NIGHT.tag, QUIZ_NIGHTS.tag),
    (LAST_GAME.tag, GAMES.tag),
    (LAST_PLAYER.tag, PLAYERS.tag),
    (LAST_TOURNAMENT.tag, TOURNAMENTS.tag),
    (LAST_QUESTION.tag, QUESTIONS.tag),
];
