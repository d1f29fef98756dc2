//! sled's tree, with group commit and snapshots.
//!
//! Writing and flushing a batch costs far more than the changes in it. So a commit only joins the
//! pending changes, where other transactions see it, and the next flush writes them all as one batch.
//!
//! sled has no snapshots. So each commit hands the values that it replaces to every open
//! [`Snapshot`], whose reader sees those in place of the new ones.

use std::{
    mem,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
};

use parking_lot::{Mutex, RwLock};
use quick_cache::{Weighter, sync::Cache};
use sled::IVec;

use super::{
    Result, StoreError,
    database::Database,
    generation::Generation,
    scan::{Changes, RawEntry, Scan},
};

/// Enough for the games and players of several thousand open pages.
const CACHE_BYTES: u64 = 8 << 20;
/// What an entry takes in the cache besides its key and value.
const BYTES_PER_ENTRY: usize = 160;

pub struct Tree {
    pub generation: Generation,
    /// None after opening it again has failed.
    database: Option<Database>,
    /// What sled holds at the keys that are in use. Its own cache keeps whole pages, which are mostly
    /// of other keys. It is filled under a read lock on `state`, and changed under the write lock.
    cache: Cache<IVec, Option<IVec>, BySize>,
    /// Its lock also keeps iterators and batches apart, which sled needs.
    state: RwLock<State>,
    /// Changed only with a lock on `state`, so that a snapshot lies between two commits.
    snapshots: Mutex<Vec<Weak<Mutex<Changes>>>>,
    /// How many of the commits are on disk. Opening the tree again begins a new count.
    flushed: Arc<AtomicU64>,
    flush_lock: Mutex<()>,
    has_failed: AtomicBool,
}

#[derive(Default)]
struct State {
    pending: Changes,
    /// What sled has been given, until it is on disk.
    writing: Changes,
    commits: u64,
    /// The sum of every entry's [`checksum`] when the tree was opened, if that is known.
    first_sum: Option<u64>,
    /// What the commits since have added to that sum.
    added_sum: u64,
}

#[derive(Clone)]
struct BySize;

impl Weighter<IVec, Option<IVec>> for BySize {
    fn weight(&self, key: &IVec, value: &Option<IVec>) -> u64 {
        (BYTES_PER_ENTRY + key.len() + value.as_ref().map_or(0, |it| it.len())) as u64
    }
}

/// The tree as it was after some commit.
pub struct Snapshot {
    pub commits: u64,
    added_sum: u64,
    /// The keys that have changed since, with what each held then.
    replaced: Arc<Mutex<Changes>>,
}

/// A number of commits, to be waited for.
pub struct FlushPoint {
    commits: u64,
    flushed: Arc<AtomicU64>,
}

impl FlushPoint {
    pub fn is_reached(&self) -> bool {
        self.flushed.load(SeqCst) >= self.commits
    }
}

impl Snapshot {
    /// Returns the keys that have changed, and goes on as a snapshot of the present.
    pub fn take_changed_keys(&self) -> Vec<Vec<u8>> {
        mem::take(&mut *self.replaced.lock()).into_keys().collect()
    }
}

impl Tree {
    pub fn new(database: Database, generation: Generation) -> Self {
        let state = RwLock::new(State { first_sum: database.sum_at_open, ..State::default() });
        let (snapshots, flushed, flush_lock, has_failed) = Default::default();
        Self {
            generation,
            database: Some(database),
            cache: Cache::with_weighter(
                CACHE_BYTES as usize / (2 * BYTES_PER_ENTRY),
                CACHE_BYTES,
                BySize,
            ),
            state,
            snapshots,
            flushed,
            flush_lock,
            has_failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(SeqCst)
    }

    /// Goes back to what is on disk. Open snapshots fail [`Self::check_snapshot`] from then on.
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

    pub fn database(&self) -> Result<&Database> {
        self.database.as_ref().filter(|_| !self.has_failed()).ok_or(StoreError::Broken)
    }

    /// For writing past the commits, while nothing else uses the store.
    pub fn database_to_fill(&self) -> Result<&Database> {
        self.cache.clear();
        self.database()
    }

    pub fn commits(&self) -> u64 {
        self.state.read().commits
    }

    pub fn snapshot(&self) -> Snapshot {
        let (state, replaced) = (self.state.read(), Arc::default());
        let mut snapshots = self.snapshots.lock();
        snapshots.retain(|snapshot| snapshot.strong_count() > 0);
        snapshots.push(Arc::downgrade(&replaced));
        Snapshot { commits: state.commits, added_sum: state.added_sum, replaced }
    }

    /// Fails if a write has failed since the snapshot was taken, for it may then have missed changes.
    pub fn check_snapshot(&self, snapshot: &Snapshot) -> Result<()> {
        let is_it = |open: &Weak<_>| open.as_ptr() == Arc::as_ptr(&snapshot.replaced);
        let is_kept_up = !self.has_failed() && self.snapshots.lock().iter().any(is_it);
        is_kept_up.then_some(()).ok_or(StoreError::Broken)
    }

    /// The value in a snapshot, or else the latest.
    pub fn get(&self, key: &[u8], snapshot: Option<&Snapshot>) -> Result<Option<IVec>> {
        let state = self.state.read();
        let replaced = snapshot.map(|snapshot| snapshot.replaced.lock());
        match replaced.as_ref().and_then(|it| it.get(key)).or_else(|| state.pending.get(key)) {
            Some(value) => Ok(value.as_deref().map(IVec::from)),
            None => self.stored(key),
        }
    }

    /// Call it with a lock on `state`.
    fn stored(&self, key: &[u8]) -> Result<Option<IVec>> {
        let database = self.database()?;
        if let Some(cached) = self.cache.get(key) {
            return Ok(cached);
        }
        let value = database.get(key)?;
        self.cache.insert(key.into(), value.clone());
        Ok(value)
    }

    /// The entries in a snapshot, or else the latest.
    pub fn scan(&self, scan: &Scan, snapshot: Option<&Snapshot>) -> Result<Vec<RawEntry>> {
        let (state, database) = (self.state.read(), self.database()?);
        let stored =
            |scan: &Scan| -> sled::Result<_> { scan.first_of(database.range(scan.bounds())) };
        let latest = |scan: &Scan| scan.with_changes(&state.pending, stored);
        Ok(match snapshot {
            Some(snapshot) => scan.with_changes(&snapshot.replaced.lock(), latest)?,
            None => latest(scan)?,
        })
    }

    /// Call it with the writer's lock held. Returns the number of commits so far.
    pub fn commit(&self, changes: Changes) -> Result<u64> {
        let (mut replaced, mut added_sum) = (Vec::new(), 0_u64);
        for (key, new) in &changes {
            let old = self.get(key, None)?;
            let [old_sum, new_sum] =
                [old.as_deref(), new.as_deref()].map(|it| it.map_or(0, |it| checksum(key, it)));
            added_sum = added_sum.wrapping_add(new_sum).wrapping_sub(old_sum);
            replaced.push((key, old));
        }
        let mut state = self.state.write();
        for snapshot in self.snapshots.lock().iter().filter_map(Weak::upgrade) {
            let mut snapshot = snapshot.lock();
            for (key, old) in &replaced {
                snapshot
                    .entry((*key).clone())
                    .or_insert_with(|| old.as_deref().map(<[u8]>::to_vec));
            }
        }
        state.pending.extend(changes);
        state.added_sum = state.added_sum.wrapping_add(added_sum);
        state.commits += 1;
        Ok(state.commits)
    }

    /// Whether `test` holds for any of the changes that are not on disk yet.
    pub fn has_unflushed(&self, test: impl Fn(&Changes) -> bool) -> bool {
        let state = self.state.read();
        test(&state.pending) || test(&state.writing)
    }

    pub fn flush_point(&self, commits: u64) -> FlushPoint {
        FlushPoint { commits, flushed: self.flushed.clone() }
    }

    /// Waits until those commits are on disk. Those who wait together share one flush.
    pub fn flush(&self, point: &FlushPoint) -> Result<()> {
        let _only_flusher = self.flush_lock.lock();
        if !point.is_reached() {
            self.write_pending()?;
        }
        // They are lost if a write has failed since, and the tree has been opened again.
        point.is_reached().then_some(()).ok_or(StoreError::Broken)
    }

    /// Flushes, and makes the count of batches outlast a power cut too.
    pub fn checkpoint(&self) -> Result<()> {
        let _only_flusher = self.flush_lock.lock();
        self.write_pending()?;
        self.database().map(Database::sync_count)
    }

    fn write_pending(&self) -> Result<()> {
        // Unless it is forgotten below, it marks the tree as failed: on an error, and if sled panics.
        let failure = FailureMark(&self.has_failed);
        let (database, mut state) = (self.database()?, self.state.write());
        for (key, value) in &state.pending {
            self.cache.insert(key[..].into(), value.as_deref().map(IVec::from));
        }
        state.writing = mem::take(&mut state.pending);
        database.write(&state.writing, state.sum())?;
        let commits = state.commits;
        drop(state);
        database.confirm()?;
        self.flushed.store(commits, SeqCst);
        self.state.write().writing.clear();
        mem::forget(failure);
        Ok(())
    }

    /// The sum of every entry's [`checksum`], if it is known.
    pub fn sum(&self) -> Option<u64> {
        self.state.read().sum()
    }

    /// Takes the sum that was found by reading a whole snapshot as true. Returns false if another
    /// was expected, which means that sled has lost or altered something.
    pub fn compare_sum(&self, snapshot: &Snapshot, found: u64) -> bool {
        let first_sum = found.wrapping_sub(snapshot.added_sum);
        self.state.write().first_sum.replace(first_sum).is_none_or(|expected| expected == first_sum)
    }

    /// Acts as if the disk had refused a write.
    #[cfg(test)]
    pub fn fail(&self) {
        drop(FailureMark(&self.has_failed));
    }
}

impl State {
    fn sum(&self) -> Option<u64> {
        self.first_sum.map(|sum| sum.wrapping_add(self.added_sum))
    }
}

/// The checksums of all entries are added up, so that a commit can keep the total up to date.
pub fn checksum(key: &[u8], value: &[u8]) -> u64 {
    let mut hasher = crc32fast::Hasher::new_with_initial(crc32fast::hash(key));
    hasher.update(value);
    hasher.finalize().into()
}

struct FailureMark<'a>(&'a AtomicBool);

impl Drop for FailureMark<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}
