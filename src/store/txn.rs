//! Transactions. Each reads from a snapshot. One that writes commits only if all that it has read is
//! still unchanged, which is optimistic concurrency control.

use std::{cell::RefCell, collections::BTreeSet, mem};

use parking_lot::RwLockReadGuard;
use sled::IVec;

use super::{
    GameChange, Result, Store, StoreError,
    codec::{self, TableValue},
    damage,
    key::{self, TableKey},
    scan::{Changes, RawEntry, Scan},
    schema::Table,
    tombstones::Tombstone,
    tree::{FlushPoint, Snapshot, Tree},
};
use crate::model::{GameId, Now, StudyId, Timestamp};

/// Reads see the transaction's own writes. Nothing is stored until it commits.
pub struct Txn<'a> {
    pub(super) store: &'a Store,
    pub(super) tree: RwLockReadGuard<'a, Tree>,
    snapshot: Snapshot,
    reads: RefCell<Vec<Read>>,
    /// The keys at which it has met an unreadable record, which it may not overwrite.
    unreadable: RefCell<BTreeSet<Vec<u8>>>,
    pub(super) writes: Changes,
    /// The games in which it has given the outbox or the AI something to do.
    pub(super) dirty_games: Vec<GameId>,
    pub(super) wakes_ai: bool,
    /// The players that it has forgotten.
    pub(super) tombstones: Vec<Tombstone>,
    /// What is to be published once it has committed.
    pub game_changes: Vec<GameChange>,
    /// The same for studies. It may name one too many, whose readers then only look again.
    pub changed_studies: Vec<StudyId>,
    pub(super) now: Now,
}

/// What a transaction had changed at one point.
pub struct Savepoint {
    writes: Changes,
    dirty_games: Vec<GameId>,
    tombstones: usize,
    game_changes: usize,
}

/// The outcome of a transaction, of which nobody may learn before [`Store::flush`] hands it out.
#[must_use]
pub struct Unflushed<T, E> {
    result: Result<T, E>,
    point: FlushPoint,
    has_forgotten: bool,
}

impl<T, E> Unflushed<T, E> {
    pub fn is_ok(&self) -> bool {
        self.result.is_ok()
    }
}

/// A read and its result, which is compared with the latest data when committing.
enum Read {
    One(Vec<u8>, Option<IVec>),
    Many(Scan, Vec<RawEntry>),
}

impl Read {
    fn overlaps(&self, changes: &Changes) -> bool {
        match self {
            Self::One(key, _) => changes.contains_key(key),
            Self::Many(scan, _) => changes.range(scan.bounds()).next().is_some(),
        }
    }
}

impl Store {
    /// Runs `work` once, on the store as it is now, whatever is committed meanwhile. It takes no lock
    /// that a writer needs. When this returns, all that it saw is on disk.
    pub fn read<T, E: From<StoreError>>(
        &self,
        now: impl Into<Now>,
        work: impl FnOnce(&Txn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.recover()?;
        let txn = Txn::new(self, now);
        let result = work(&txn);
        self.flush(txn.finish(result, None))
    }

    /// Runs `work` as one transaction. When this returns, all that it wrote or saw is on disk.
    /// If `work` fails, nothing is written. It must not begin another transaction.
    ///
    /// Work that fails or writes nothing is a [read](Self::read). Work that has written runs a
    /// second time if something that it read has changed meanwhile. It then holds the writer's lock,
    /// and so cannot be overtaken again.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        now: impl Into<Now>,
        work: impl FnMut(&mut Txn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.flush(self.transact_unflushed(now, work)?)
    }

    /// The first half of [`Self::transact`], which does not wait for the disk.
    pub fn transact_unflushed<T, E>(
        &self,
        now: impl Into<Now>,
        mut work: impl FnMut(&mut Txn) -> Result<T, E>,
    ) -> Result<Unflushed<T, E>> {
        self.recover()?;
        let mut txn = Txn::new(self, now);
        let (mut result, mut commit) = (work(&mut txn), None);
        if result.is_ok() && txn.has_changes() {
            let _only_writer = self.writer.lock();
            if txn.is_overtaken()? {
                txn.start_over();
                result = work(&mut txn);
            }
            if result.is_ok() && txn.has_changes() {
                commit = Some(txn.commit()?);
            }
        }
        Ok(txn.finish(result, commit))
    }

    /// Waits until a transaction's commit is on disk, or else all that it has read.
    pub fn flush<T, E: From<StoreError>>(&self, unflushed: Unflushed<T, E>) -> Result<T, E> {
        let Unflushed { result, point, has_forgotten } = unflushed;
        if !point.is_reached() {
            self.tree.read().flush(&point)?;
        }
        if has_forgotten {
            self.folder.tombstones.sync().map_err(StoreError::in_folder(self.folder()))?;
        }
        result
    }
}

impl<'a> Txn<'a> {
    pub(super) fn new(store: &'a Store, now: impl Into<Now>) -> Self {
        let (tree, now) = (store.tree.read(), now.into());
        let (reads, unreadable, writes, dirty_games, wakes_ai, tombstones) = Default::default();
        let snapshot = tree.snapshot();
        Self {
            store,
            tree,
            snapshot,
            reads,
            unreadable,
            writes,
            dirty_games,
            wakes_ai,
            tombstones,
            game_changes: Vec::new(),
            changed_studies: Vec::new(),
            now,
        }
    }

    pub(super) fn start_over(&mut self) {
        (
            self.reads,
            self.unreadable,
            self.writes,
            self.dirty_games,
            self.wakes_ai,
            self.tombstones,
        ) = Default::default();
        self.game_changes.clear();
        self.changed_studies.clear();
        self.snapshot = self.tree.snapshot();
    }

    /// Call it with the writer's lock held.
    fn commit(&mut self) -> Result<u64> {
        let folder = &self.store.folder;
        self.store.check_open()?;
        folder.check_room()?;
        // They go first, so that no crash leaves a player forgotten without one.
        if !self.tombstones.is_empty() {
            folder
                .tombstones
                .add(&self.tombstones)
                .map_err(StoreError::in_folder(folder.path()))?;
        }
        self.tree.commit(mem::take(&mut self.writes))
    }

    fn finish<T, E>(self, result: Result<T, E>, commit: Option<u64>) -> Unflushed<T, E> {
        let seen = || if self.has_read_unflushed() { self.snapshot.commits } else { 0 };
        let point = self.tree.flush_point(commit.unwrap_or_else(seen));
        Unflushed { result, point, has_forgotten: commit.is_some() && !self.tombstones.is_empty() }
    }

    fn has_read_unflushed(&self) -> bool {
        let reads = self.reads.borrow();
        self.tree.has_unflushed(|changes| reads.iter().any(|read| read.overlaps(changes)))
    }

    /// Whether a later commit has changed anything that it has read.
    fn is_overtaken(&self) -> Result<bool> {
        if self.tree.commits() == self.snapshot.commits {
            return Ok(false);
        }
        for read in self.reads.borrow().iter() {
            let has_changed = match read {
                Read::One(key, seen) => self.tree.get(key, None)? != *seen,
                Read::Many(scan, seen) => self.tree.scan(scan, None)? != *seen,
            };
            if has_changed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The time of day, which is the same throughout the transaction.
    pub fn now(&self) -> Timestamp {
        self.now.wall
    }

    pub fn savepoint(&self) -> Savepoint {
        Savepoint {
            writes: self.writes.clone(),
            dirty_games: self.dirty_games.clone(),
            tombstones: self.tombstones.len(),
            game_changes: self.game_changes.len(),
        }
    }

    /// Undoes what has been changed since, for a refusal that is not to end the whole transaction.
    pub fn roll_back(&mut self, to: Savepoint) {
        (self.writes, self.dirty_games) = (to.writes, to.dirty_games);
        self.tombstones.truncate(to.tombstones);
        self.game_changes.truncate(to.game_changes);
    }

    pub fn has_changes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// The games whose outbox or AI should be woken once this is committed.
    pub fn dirty_games(&self) -> &[GameId] {
        &self.dirty_games
    }

    /// Whether the AI has something to do in any of the dirty games.
    pub fn wakes_ai(&self) -> bool {
        self.wakes_ai
    }

    /// An unreadable record is an error. So is overwriting it later in this transaction, which
    /// keeps a caller that has gone on with defaults from storing them.
    pub(super) fn get<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        key: &K,
    ) -> Result<Option<V>> {
        let found = self.decode_at(table, key);
        if let Err(StoreError::Unreadable(_)) = found {
            self.unreadable.borrow_mut().insert(table.key(key));
        }
        found
    }

    /// For bookkeeping that the next write makes true again, such as which message shows a game.
    /// An unreadable record counts as missing, and may be overwritten.
    pub(super) fn get_or_discard<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        key: &K,
    ) -> Result<Option<V>> {
        damage::or_default(self.decode_at(table, key))
    }

    /// Whether there is a record, readable or not.
    pub(super) fn contains<K: TableKey, V>(&self, table: &Table<K, V>, key: &K) -> Result<bool> {
        Ok(self.bytes_at(table.key(key))?.is_some())
    }

    pub(super) fn decode_at<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        key: &K,
    ) -> Result<Option<V>> {
        self.bytes_at(table.key(key))?.map(|bytes| decode(table, &bytes)).transpose()
    }

    fn bytes_at(&self, key: Vec<u8>) -> Result<Option<IVec>> {
        if let Some(written) = self.writes.get(&key) {
            return Ok(written.as_deref().map(IVec::from));
        }
        let found = self.tree.get(&key, Some(&self.snapshot))?;
        self.reads.borrow_mut().push(Read::One(key, found.clone()));
        Ok(found)
    }

    pub(super) fn put<K: TableKey, V: TableValue>(
        &mut self,
        table: &Table<K, V>,
        key: &K,
        value: &V,
    ) -> Result<()> {
        let key = table.key(key);
        if self.unreadable.get_mut().contains(&key) {
            return Err(StoreError::Unreadable(table.name));
        }
        self.writes.insert(key, Some(codec::encode(value)?));
        Ok(())
    }

    /// The one way to overwrite an unreadable record. None deletes it.
    pub(super) fn replace_unreadable(&mut self, key: &[u8], value: Option<Vec<u8>>) {
        self.unreadable.get_mut().remove(key);
        self.writes.insert(key.to_vec(), value);
    }

    /// For a change that must not be refused. A record that was found unreadable stays as it is.
    pub(super) fn put_unless_unreadable<K: TableKey, V: TableValue>(
        &mut self,
        table: &Table<K, V>,
        key: &K,
        value: &V,
    ) -> Result<()> {
        damage::or_default(self.put(table, key, value))
    }

    pub(super) fn delete<K: TableKey, V>(&mut self, table: &Table<K, V>, key: &K) {
        self.writes.insert(table.key(key), None);
    }

    /// The first entries whose keys begin with `parts`. Unreadable ones are logged and left out.
    pub(super) fn first<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        parts: &impl TableKey,
        limit: usize,
    ) -> Result<Vec<(K, V)>> {
        Ok(decode_all(table, self.scan(table.prefix(parts), limit, false)?))
    }

    /// The values of all keys that begin with `parts`, for a list that is wrong if one is missing.
    pub(super) fn all<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        parts: &impl TableKey,
    ) -> Result<Vec<V>> {
        let entries = self.scan(table.prefix(parts), usize::MAX, false)?;
        entries.iter().map(|(_, value)| decode(table, value)).collect()
    }

    /// The first keys that begin with `parts`, whether or not their values can be read.
    pub(super) fn first_keys<K: TableKey, V>(
        &self,
        table: &Table<K, V>,
        parts: &impl TableKey,
        limit: usize,
    ) -> Result<Vec<K>> {
        let entries = self.scan(table.prefix(parts), limit, false)?;
        Ok(entries.iter().filter_map(|(key, _)| key::decode(key)).collect())
    }

    /// The last entries whose keys begin with `parts`, the very last first.
    pub(super) fn last<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        parts: &impl TableKey,
        limit: usize,
    ) -> Result<Vec<(K, V)>> {
        Ok(decode_all(table, self.scan(table.prefix(parts), limit, true)?))
    }

    /// A page of the keys that begin with `parts`. It starts just past `(parts, rest)`, or else at one
    /// end.
    pub(super) fn keys_beyond<Parts: TableKey, Rest: TableKey>(
        &self,
        table: &Table<(Parts, Rest)>,
        parts: &Parts,
        rest: Option<&Rest>,
        backwards: bool,
        limit: usize,
    ) -> Result<Vec<(Parts, Rest)>> {
        let prefix = table.prefix(parts);
        let beyond = rest.map(|rest| {
            let mut key = prefix.clone();
            rest.write(&mut key);
            key
        });
        let entries = self.run(&Scan { prefix, beyond, limit, backwards })?;
        Ok(entries.iter().filter_map(|(key, _)| key::decode(key)).collect())
    }

    /// Deletes every entry whose key begins with `parts`.
    pub(super) fn delete_all<K: TableKey, V>(
        &mut self,
        table: &Table<K, V>,
        parts: &impl TableKey,
    ) -> Result<()> {
        self.delete_first(table, parts, usize::MAX).map(drop)
    }

    /// Deletes the first entries whose keys begin with `parts`, and returns how many they were.
    pub(super) fn delete_first<K: TableKey, V>(
        &mut self,
        table: &Table<K, V>,
        parts: &impl TableKey,
        limit: usize,
    ) -> Result<usize> {
        let entries = self.scan(table.prefix(parts), limit, false)?;
        self.writes.extend(entries.iter().map(|(key, _)| (key.to_vec(), None)));
        Ok(entries.len())
    }

    /// Deletes the index entries that a record no longer has, and adds its new ones.
    pub(super) fn replace_index_keys(
        &mut self,
        before: &BTreeSet<Vec<u8>>,
        now: &BTreeSet<Vec<u8>>,
    ) {
        self.writes.extend(before.difference(now).map(|key| (key.clone(), None)));
        self.writes.extend(now.difference(before).map(|key| (key.clone(), Some(Vec::new()))));
    }

    /// The next number of a counter, from 1.
    pub(super) fn next_number(&mut self, counter: &Table<(), u64>) -> Result<u64> {
        let next = self.get(counter, &())?.unwrap_or(0) + 1;
        self.put(counter, &(), &next)?;
        Ok(next)
    }

    fn scan(&self, prefix: Vec<u8>, limit: usize, backwards: bool) -> Result<Vec<RawEntry>> {
        self.run(&Scan { prefix, beyond: None, limit, backwards })
    }

    fn run(&self, scan: &Scan) -> Result<Vec<RawEntry>> {
        scan.with_changes(&self.writes, |scan| {
            let found = self.tree.scan(scan, Some(&self.snapshot))?;
            self.reads.borrow_mut().push(Read::Many(scan.clone(), found.clone()));
            Ok(found)
        })
    }
}

fn decode<K, V: TableValue>(table: &Table<K, V>, bytes: &[u8]) -> Result<V> {
    codec::decode(bytes).ok_or(StoreError::Unreadable(table.name))
}

fn decode_all<K: TableKey, V: TableValue>(
    table: &Table<K, V>,
    entries: Vec<RawEntry>,
) -> Vec<(K, V)> {
    let read = |(key, value): RawEntry| {
        let entry = key::decode(&key).zip(decode(table, &value).ok());
        if entry.is_none() {
            tracing::error!(table = table.name, "skipped an unreadable record");
        }
        entry
    };
    entries.into_iter().filter_map(read).collect()
}
