//! Reads the whole store as it was at one moment, a little at a time, while play goes on.

use std::{
    mem, thread,
    time::{Duration, Instant},
};

use super::{
    Result, Store, StoreError,
    scan::{RawEntry, Scan},
    tree::{self, Snapshot},
};

const WORK_BETWEEN_RESTS: Duration = Duration::from_millis(2);
/// A commit waits for at most this many entries to be read.
pub(super) const ENTRIES_AT_ONCE: usize = if cfg!(test) { 16 } else { 256 };

pub(super) const LOST_CHANGES: &str = "some confirmed changes are missing from the store's files";

impl Store {
    /// A snapshot all of which is on disk.
    pub(super) fn snapshot(&self) -> Result<Snapshot> {
        let tree = self.tree.read();
        let snapshot = tree.snapshot();
        tree.flush(&tree.flush_point(snapshot.commits)).map(|()| snapshot)
    }

    /// Reads the whole store if the last run ended in a crash, which may have cost it changes.
    /// That takes too long to make the start wait for it.
    pub fn verify_after_crash(&self, throttle: Throttle) -> Result<()> {
        let was_closed = self.tree.read().database()?.was_closed;
        if was_closed && self.tree.read().sum().is_some() {
            return Ok(());
        }
        self.walk(&self.snapshot()?, throttle, |_| Ok(())).map(drop)
    }

    /// Passes on every entry of a snapshot, in the order of their keys. Returns whether they are all
    /// as they were written, and logs it if not.
    pub(super) fn walk(
        &self,
        snapshot: &Snapshot,
        throttle: Throttle,
        mut take: impl FnMut(Vec<RawEntry>) -> Result<()>,
    ) -> Result<bool> {
        let mut sum = 0_u64;
        self.walk_prefix(snapshot, &[], throttle, |entries| {
            let checksums = entries.iter().map(|(key, value)| tree::checksum(key, value));
            sum = checksums.fold(sum, u64::wrapping_add);
            take(entries)
        })?;
        let tree = self.tree.read();
        tree.check_snapshot(snapshot)?;
        let is_whole = tree.compare_sum(snapshot, sum);
        if !is_whole {
            tracing::error!("{LOST_CHANGES}; check the disk, and restore an earlier backup");
        }
        Ok(is_whole)
    }

    /// The same for the keys with one prefix. `take` may run transactions.
    pub(super) fn walk_prefix(
        &self,
        snapshot: &Snapshot,
        prefix: &[u8],
        throttle: Throttle,
        mut take: impl FnMut(Vec<RawEntry>) -> Result<()>,
    ) -> Result<()> {
        let mut scan = Scan {
            prefix: prefix.to_vec(),
            beyond: None,
            limit: ENTRIES_AT_ONCE,
            backwards: false,
        };
        loop {
            let tree = self.tree.read();
            tree.check_snapshot(snapshot)?;
            let entries = tree.scan(&scan, Some(snapshot))?;
            drop(tree);
            scan.beyond = entries.get(ENTRIES_AT_ONCE - 1).map(|(key, _)| key.to_vec());
            take(entries)?;
            if scan.beyond.is_none() {
                return Ok(());
            }
            throttle().then_some(()).ok_or(StoreError::Stopped)?;
        }
    }
}

/// A long job calls this between its steps, and stops if it returns false. It may sleep first.
pub type Throttle<'a> = &'a mut dyn FnMut() -> bool;

/// A throttle that sleeps about as long as the job has worked. That leaves the players most of the
/// machine, and gives sled time to reuse space in the files being written.
pub fn throttled(goes_on: impl Fn() -> bool) -> impl FnMut() -> bool {
    let (mut worked, mut resumed) = (Duration::ZERO, Instant::now());
    move || {
        worked += resumed.elapsed();
        if worked >= WORK_BETWEEN_RESTS {
            thread::sleep(mem::take(&mut worked).min(2 * WORK_BETWEEN_RESTS));
        }
        let goes_on = goes_on();
        resumed = Instant::now();
        goes_on
    }
}
