//! Copies the live entries to new files while play goes on, because sled's files never shrink.

use std::time::Duration;

use super::{
    Result, Store, StoreError, Throttle,
    database::Database,
    folder,
    forgetting::IS_CLEANED_UP,
    generation::DraftGeneration,
    scan::Changes,
    tree::{Snapshot, Tree},
    walk::ENTRIES_AT_ONCE,
};

/// Even a small store may grow by this much before it is compacted.
const SLACK_BYTES: u64 = 16 << 20;
/// sled leaves what was deleted in its files, so they are replaced this often in any case.
const COMPACT_AT_LEAST_EVERY: Duration = Duration::from_hours(24);
/// A limit on the rounds of catching up, each of which copies what changed during the one before.
const MOST_ROUNDS: usize = 10;

impl Store {
    /// The size of sled's files, in bytes.
    pub fn size(&self) -> u64 {
        self.tree.read().generation.size()
    }

    /// The length of all keys and values. It reads the whole store.
    pub fn live_bytes(&self) -> Result<u64> {
        let mut bytes = 0;
        self.walk(&self.snapshot()?, &mut || true, |entries| {
            bytes += entries.iter().map(|(key, value)| key.len() + value.len()).sum::<usize>();
            Ok(())
        })?;
        Ok(bytes as u64)
    }

    /// Whether the files have grown by half since they were new, or are a day old.
    pub fn wants_compacting(&self) -> bool {
        let generation = self.tree.read().generation.clone();
        let compact = generation.size_when_sealed();
        generation.size() > compact + (compact / 2).max(SLACK_BYTES)
            || generation.age() >= COMPACT_AT_LEAST_EVERY
    }

    /// Transactions wait only for the last step, which copies the latest changes and swaps the files.
    pub fn compact(&self, throttle: Throttle) -> Result<()> {
        let _only_compactor = self.compactor.lock();
        let expected = self.tree.read().generation.size_when_sealed();
        folder::check_room_for_copy(self.folder(), expected)?;
        let draft = DraftGeneration::begin(&self.folder)?;
        let snapshot = self.snapshot()?;

        let copy = draft.open()?;
        self.walk(&snapshot, throttle, |entries| {
            folder::check_room_for_copy(self.folder(), 0)?;
            copy.fill(&entries)
        })?;
        let copy = draft.reopen(copy)?;

        for round in 0..MOST_ROUNDS {
            let changed = snapshot.take_changed_keys();
            // Each round rests half as often as the one before, so that it gains on a heavy load.
            for stretch in changed.chunks(ENTRIES_AT_ONCE << round) {
                for keys in stretch.chunks(ENTRIES_AT_ONCE) {
                    catch_up(&copy, &self.tree.read(), &snapshot, keys)?;
                }
                throttle().then_some(()).ok_or(StoreError::Stopped)?;
            }
            copy.confirm()?;
            if changed.len() <= ENTRIES_AT_ONCE {
                break;
            }
        }

        let mut tree = self.tree.write();
        self.check_open()?;
        catch_up(&copy, &tree, &snapshot, &snapshot.take_changed_keys())?;
        if let Some(note) = tree.database()?.notes.get(IS_CLEANED_UP)? {
            copy.notes.insert(IS_CLEANED_UP, note)?;
        }
        copy.write(&Changes::new(), tree.sum())?;
        copy.confirm()?;
        let generation = draft.seal(&self.folder)?;
        let old = tree.move_to(copy, generation.clone());
        // The lock goes first, so that no transaction waits while the old files are closed.
        drop((tree, old));
        generation.remove_others();
        self.folder.remove_leftovers();
        Ok(())
    }
}

/// Copies the latest values of these keys.
fn catch_up(copy: &Database, tree: &Tree, snapshot: &Snapshot, keys: &[Vec<u8>]) -> Result<()> {
    tree.check_snapshot(snapshot)?;
    for key in keys {
        match tree.get(key, None)? {
            Some(value) => copy.insert(key.as_slice(), value)?,
            None => copy.remove(key)?,
        };
    }
    Ok(())
}
