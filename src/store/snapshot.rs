//! Reads the whole store as it was at one moment, a little at a time, while play goes on.

use std::{
    mem,
    ops::Bound::{Excluded, Included, Unbounded},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use sled::IVec;

use super::{
    Result, Store, StoreError,
    changes::{self, RawEntry},
    tree::Watch,
};

const WORK_BETWEEN_RESTS: Duration = Duration::from_millis(2);
/// A batch waits for at most this many entries to be read.
pub(super) const ENTRIES_AT_ONCE: usize = if cfg!(test) { 16 } else { 256 };

impl Store {
    /// Passes on every entry as it was when `watch` began, in the order of their keys.
    pub(super) fn read_snapshot(
        &self,
        watch: &Arc<Watch>,
        throttle: Throttle,
        mut take: impl FnMut(Vec<RawEntry>) -> Result<()>,
    ) -> Result<()> {
        let mut after = None;
        loop {
            let read = |tree: &sled::Tree| read_part(tree, watch, after.as_deref());
            let (entries, last) = self.tree.read().read_watched(watch, read)?;
            take(entries)?;
            if last.is_none() {
                return Ok(());
            }
            if !throttle() {
                return Err(StoreError::Stopped);
            }
            after = last;
        }
    }
}

/// The next entries, and the key to go on from unless they were the last.
fn read_part(
    tree: &sled::Tree,
    watch: &Watch,
    after: Option<&[u8]>,
) -> sled::Result<(Vec<RawEntry>, Option<IVec>)> {
    let from = after.map_or(Unbounded, Excluded);
    let present = tree.range::<&[u8], _>((from, Unbounded)).take(ENTRIES_AT_ONCE);
    let present = present.collect::<sled::Result<Vec<_>>>()?;
    let last = present.get(ENTRIES_AT_ONCE - 1).map(|(key, _)| key.clone());
    let before = watch.0.lock();
    let undone = before.range::<[u8], _>((from, last.as_deref().map_or(Unbounded, Included)));
    Ok((changes::merge(present, undone).collect(), last))
}

/// Asked between the steps of a long job whether to go on. It may rest first.
pub type Throttle<'a> = &'a mut dyn FnMut() -> bool;

/// A throttle that rests about as long as the job has worked, which leaves the players most of the
/// machine, and sled the time to reuse a copy's space.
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
