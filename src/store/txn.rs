//! A transaction: what it has read, and what it means to write.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Serialize, de::DeserializeOwned};
use sled::IVec;

use super::{Result, Store, StoreError, key::Key, schema::Table};
use crate::model::{GameId, Timestamp};

/// Reads see the transaction's own writes. Nothing is stored until it commits.
pub struct Txn<'a> {
    pub(super) store: &'a Store,
    pub(super) reads: RefCell<Vec<Read>>,
    /// None deletes.
    pub(super) writes: BTreeMap<Vec<u8>, Option<Vec<u8>>>,
    /// The games that it gave the outbox or the AI something to do for.
    pub(super) stirred: Vec<GameId>,
    now: Timestamp,
}

/// What was asked and answered, to be asked again when committing.
pub(super) enum Read {
    One(Vec<u8>, Option<IVec>),
    Many(Scan, Vec<(IVec, IVec)>),
}

/// Some of the keys with one prefix.
pub(super) struct Scan {
    prefix: Vec<u8>,
    limit: usize,
    backwards: bool,
}

impl Scan {
    pub(super) fn run(&self, store: &Store) -> Result<Vec<(IVec, IVec)>> {
        let _no_batch = store.scans.read();
        let entries = store.tree.scan_prefix(&self.prefix);
        Ok(if self.backwards {
            entries.rev().take(self.limit).collect::<sled::Result<_>>()?
        } else {
            entries.take(self.limit).collect::<sled::Result<_>>()?
        })
    }
}

impl<'a> Txn<'a> {
    pub(super) fn new(store: &'a Store, now: Timestamp) -> Self {
        Self { store, reads: RefCell::default(), writes: BTreeMap::new(), stirred: Vec::new(), now }
    }

    /// The moment at which all of it happens.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn has_changes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// The games whose outbox or AI should be woken once this is committed.
    pub fn stirred(&self) -> &[GameId] {
        &self.stirred
    }

    pub(super) fn get<K: Key, V: DeserializeOwned>(
        &self,
        table: &Table<K, V>,
        key: &K,
    ) -> Result<Option<V>> {
        let key = table.key(key);
        if let Some(written) = self.writes.get(&key) {
            return written.as_deref().map(|bytes| decode(table, bytes)).transpose();
        }
        let found = self.store.tree.get(&key)?;
        self.reads.borrow_mut().push(Read::One(key, found.clone()));
        found.map(|bytes| decode(table, &bytes)).transpose()
    }

    pub(super) fn put<K: Key, V: Serialize>(
        &mut self,
        table: &Table<K, V>,
        key: &K,
        value: &V,
    ) -> Result<()> {
        self.writes.insert(table.key(key), Some(postcard::to_stdvec(value)?));
        Ok(())
    }

    pub(super) fn delete<K: Key, V>(&mut self, table: &Table<K, V>, key: &K) {
        self.writes.insert(table.key(key), None);
    }

    /// The first entries whose keys begin with `parts`. Unreadable ones are logged and left out.
    pub(super) fn first<K: Key, V: DeserializeOwned>(
        &self,
        table: &Table<K, V>,
        parts: &impl Key,
        limit: usize,
    ) -> Result<Vec<(K, V)>> {
        Ok(decode_all(table, self.scan(table.prefix(parts), limit, false)?))
    }

    /// The last entries whose keys begin with `parts`, the very last first.
    pub(super) fn last<K: Key, V: DeserializeOwned>(
        &self,
        table: &Table<K, V>,
        parts: &impl Key,
        limit: usize,
    ) -> Result<Vec<(K, V)>> {
        Ok(decode_all(table, self.scan(table.prefix(parts), limit, true)?))
    }

    /// Deletes every entry whose key begins with `parts`.
    pub(super) fn delete_all<K: Key, V>(
        &mut self,
        table: &Table<K, V>,
        parts: &impl Key,
    ) -> Result<()> {
        let entries = self.scan(table.prefix(parts), usize::MAX, false)?;
        self.writes.extend(entries.into_iter().map(|(key, _)| (key.to_vec(), None)));
        Ok(())
    }

    /// The next number of a counter, from 1.
    pub(super) fn count_up(&mut self, counter: &Table<(), u64>) -> Result<u64> {
        let next = self.get(counter, &())?.unwrap_or(0) + 1;
        self.put(counter, &(), &next)?;
        Ok(next)
    }

    fn scan(&self, prefix: Vec<u8>, limit: usize, backwards: bool) -> Result<Vec<(IVec, IVec)>> {
        let own: Vec<_> = self
            .writes
            .range(prefix.clone()..)
            .take_while(|(key, _)| key.starts_with(&prefix))
            .collect();
        let scan = Scan { prefix, limit: limit.saturating_add(own.len()), backwards };
        let found = scan.run(self.store)?;
        let mut merged: BTreeMap<_, _> = found.iter().cloned().collect();
        self.reads.borrow_mut().push(Read::Many(scan, found));
        for (key, value) in own {
            match value {
                Some(value) => merged.insert(key.as_slice().into(), value.as_slice().into()),
                None => merged.remove(key.as_slice()),
            };
        }
        let merged = merged.into_iter();
        Ok(if backwards {
            merged.rev().take(limit).collect()
        } else {
            merged.take(limit).collect()
        })
    }
}

fn decode<K, V: DeserializeOwned>(table: &Table<K, V>, bytes: &[u8]) -> Result<V> {
    postcard::from_bytes(bytes).map_err(|_| StoreError::Unreadable(table.name))
}

fn decode_all<K: Key, V: DeserializeOwned>(
    table: &Table<K, V>,
    entries: Vec<(IVec, IVec)>,
) -> Vec<(K, V)> {
    let read = |(key, value): (IVec, IVec)| {
        let entry =
            key.get(1..).and_then(|mut key| K::read(&mut key)).zip(decode(table, &value).ok());
        if entry.is_none() {
            tracing::error!(table = table.name, "skipped an unreadable record");
        }
        entry
    };
    entries.into_iter().filter_map(read).collect()
}
