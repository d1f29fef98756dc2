//! sled's tree, with the commits that are on their way into it.
//!
//! A batch and a flush cost far more than the writes in them. So a commit only joins the pending
//! changes, where other transactions see it, and whoever flushes next writes them all as one batch.

use std::{
    mem,
    ops::Bound,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
};

use parking_lot::{Mutex, RwLock};
use sled::IVec;

use super::{
    Result, StoreError,
    changes::{Changes, RawEntry, Scan},
    database::Database,
    generation::Generation,
};

pub struct Tree {
    pub generation: Generation,
    /// None while it cannot be opened again.
    database: Option<Database>,
    /// Its lock also keeps iterators and batches apart, which sled needs.
    state: RwLock<State>,
    /// How many of the commits are on disk.
    flushed: AtomicU64,
    flushing_turn: Mutex<()>,
    has_failed: AtomicBool,
}

#[derive(Default)]
struct State {
    pending: Changes,
    commits: u64,
    watches: Vec<Arc<Watch>>,
}

impl Tree {
    pub fn new(database: Database, generation: Generation) -> Self {
        let (state, flushed, flushing_turn, has_failed) = Default::default();
        Self { generation, database: Some(database), state, flushed, flushing_turn, has_failed }
    }

    pub fn is_sound(&self) -> bool {
        !self.has_failed.load(SeqCst)
    }

    /// Goes back to what is on disk. Snapshots that are being read fail.
    pub fn reopen(&mut self) -> Result<()> {
        self.database = None;
        *self = Self::new(self.generation.open()?, self.generation.clone());
        Ok(())
    }

    /// Carries on in other files with the same entries, and returns the old ones.
    pub fn move_to(&mut self, database: Database, generation: Generation) -> Option<Database> {
        self.generation = generation;
        self.database.replace(database)
    }

    pub fn into_database(self) -> Result<Database> {
        self.database.ok_or(StoreError::Broken)
    }

    pub fn commits(&self) -> u64 {
        self.state.read().commits
    }

    pub fn get(&self, key: &[u8]) -> Result<Option<IVec>> {
        let state = self.state.read();
        match state.pending.get(key) {
            Some(value) => Ok(value.as_deref().map(IVec::from)),
            None => Ok(self.database()?.get(key)?),
        }
    }

    pub fn scan(&self, scan: &Scan) -> Result<Vec<RawEntry>> {
        let state = self.state.read();
        let (database, prefix) = (self.database()?, scan.prefix.as_slice());
        let entries = match scan.beyond.as_deref() {
            None => database.scan_prefix(prefix),
            Some(key) if scan.backwards => database.range(prefix..key),
            Some(key) => database.range::<&[u8], _>((Bound::Excluded(key), Bound::Unbounded)),
        };
        let has_prefix = |entry: &sled::Result<RawEntry>| {
            entry.as_ref().map_or(true, |(key, _)| key.starts_with(prefix))
        };
        Ok(scan.through(&state.pending, |limit| {
            if scan.backwards {
                entries.rev().take(limit).collect()
            } else {
                entries.take_while(has_prefix).take(limit).collect()
            }
        })?)
    }

    pub fn commit(&self, changes: Changes) {
        let mut state = self.state.write();
        state.pending.extend(changes);
        state.commits += 1;
    }

    /// Waits until every commit so far is on disk. Those who wait together share one flush.
    pub fn flush(&self) -> Result<()> {
        let wanted = self.commits();
        if self.flushed.load(SeqCst) >= wanted {
            return Ok(());
        }
        let _only_flusher = self.flushing_turn.lock();
        if self.flushed.load(SeqCst) < wanted {
            self.flushed.store(self.or_fail(|| self.write_pending())?, SeqCst);
        }
        Ok(())
    }

    pub fn checkpoint(&self) -> Result<()> {
        let _only_flusher = self.flushing_turn.lock();
        self.or_fail(|| self.database()?.checkpoint())
    }

    /// Marks the tree as failed if `write` returns an error, and also if sled panics.
    fn or_fail<T>(&self, write: impl FnOnce() -> Result<T>) -> Result<T> {
        let failure = FailureMark(&self.has_failed);
        let written = write()?;
        mem::forget(failure);
        Ok(written)
    }

    /// Returns how many commits are on disk afterwards.
    fn write_pending(&self) -> Result<u64> {
        let database = self.database()?;
        let mut state = self.state.write();
        // A watch that only the tree holds has lost its reader.
        state.watches.retain(|watch| Arc::strong_count(watch) > 1);
        let mut batch = sled::Batch::default();
        for (key, value) in mem::take(&mut state.pending) {
            for watch in &state.watches {
                watch.note(&key, database)?;
            }
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        database.apply_batch(batch)?;
        let commits = state.commits;
        drop(state);
        database.sync()?;
        Ok(commits)
    }

    /// Has every change from now on noted, for as long as the watch is kept.
    pub fn watch(&self) -> Arc<Watch> {
        let watch = Arc::<Watch>::default();
        self.state.write().watches.push(watch.clone());
        watch
    }

    /// Reads sled's tree between two batches, provided that `watch` has missed none.
    pub fn read_watched<T>(
        &self,
        watch: &Arc<Watch>,
        read: impl FnOnce(&sled::Tree) -> sled::Result<T>,
    ) -> Result<T> {
        let state = self.state.read();
        if !state.watches.iter().any(|kept| Arc::ptr_eq(kept, watch)) {
            return Err(StoreError::Broken);
        }
        Ok(read(self.database()?)?)
    }

    pub fn database(&self) -> Result<&Database> {
        self.database.as_ref().filter(|_| self.is_sound()).ok_or(StoreError::Broken)
    }

    /// Acts as if the disk had refused a write.
    #[cfg(test)]
    pub fn fail(&self) {
        drop(FailureMark(&self.has_failed));
    }
}

/// The keys that have changed since it began, with what each held then.
#[derive(Default)]
pub struct Watch(pub Mutex<Changes>);

impl Watch {
    /// Called before `key` is changed.
    fn note(&self, key: &[u8], tree: &sled::Tree) -> sled::Result<()> {
        let mut before = self.0.lock();
        if !before.contains_key(key) {
            before.insert(key.to_vec(), tree.get(key)?.as_deref().map(<[u8]>::to_vec));
        }
        Ok(())
    }

    /// Returns the keys that have changed, and begins anew.
    pub fn take_keys(&self) -> Vec<Vec<u8>> {
        mem::take(&mut *self.0.lock()).into_keys().collect()
    }
}

struct FailureMark<'a>(&'a AtomicBool);

impl Drop for FailureMark<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}
