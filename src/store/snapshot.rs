//! Reads the whole store as it was at one moment, a little at a time, while play goes on.

use std::{
    mem,
    ops::Bound::{Excluded, Included, Unbounded},
    sync::Arc,
};

use parking_lot::Mutex;
use sled::IVec;

use super::{
    Result, Store, StoreError, Throttle,
    changes::{self, Changes, Entry},
};

/// A batch waits for at most this many entries to be read.
pub(super) const ENTRIES_AT_ONCE: usize = if cfg!(test) { 16 } else { 256 };

/// The keys that have changed since it began, with what each held then.
#[derive(Default)]
pub struct Watch(Mutex<Changes>);

impl Watch {
    /// Called before `key` is changed.
    pub fn note(&self, key: &[u8], tree: &sled::Tree) -> sled::Result<()> {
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

impl Store {
    /// Passes on every entry as it was when `watch` began, in the order of their keys.
    pub(super) fn read_snapshot(
        &self,
        watch: &Arc<Watch>,
        throttle: Throttle,
        mut take: impl FnMut(Vec<Entry>) -> Result<()>,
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
) -> sled::Result<(Vec<Entry>, Option<IVec>)> {
    let from = after.map_or(Unbounded, Excluded);
    let present = tree.range::<&[u8], _>((from, Unbounded)).take(ENTRIES_AT_ONCE);
    let present = present.collect::<sled::Result<Vec<_>>>()?;
    let last = present.get(ENTRIES_AT_ONCE - 1).map(|(key, _)| key.clone());
    let before = watch.0.lock();
    let undone = before.range::<[u8], _>((from, last.as_deref().map_or(Unbounded, Included)));
    Ok((changes::merge(present, undone).collect(), last))
}
