//! One open folder of sled's files.
//!
//! When sled replays its log after a crash, it takes damage near the end for the end, and skips a
//! damaged stretch further back, both without a word. So every batch comes with a note of two
//! numbers. One counts the batches, and is compared on opening with a copy in a file beside the log.
//! The other is a checksum of all entries, which is compared whenever the whole store is read.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    ops::Deref,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::SeqCst},
    time::Duration,
};

use backon::{BlockingRetryable, ConstantBuilder};
use sled::{Transactional, transaction::TransactionError};

use super::{Result, StoreError, files, folder::FORMAT, scan::Changes, watchdog::Watchdog};

/// sled's name for its log.
pub const LOG: &str = "db";
/// sled's name for the folder in which it keeps pages of over 128 kB, each under a rising number.
const LARGE_PAGES: &str = "blobs";
/// The name of sled's tree for the notes, of the batches' note in it, and of the file with their count.
const CHECKPOINT: &str = "checkpoint";
/// Follows the count in that file after a clean stop.
const CLOSED: &str = "closed";
/// The note of the records' format. It is kept in the log, so that a crash cannot separate the two.
const FORMAT_KEY: &str = "format";
/// So few entries that their pages stay in the cache between the two passes of [`Database::fill`].
const ENTRIES_PER_PASS: usize = 500;
const PLACEHOLDER: &[u8] = &[0xff];
/// It looks small because sled counts a page by its size on disk, a fraction of that in memory.
const CACHE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct SledSettings {
    flush_every_ms: Option<u64>,
}

impl SledSettings {
    pub const FOR_PLAY: Self = Self { flush_every_ms: None };
    /// sled's own flushing thread also reuses space, which about halves a copy.
    pub const FOR_FILLING: Self = Self { flush_every_ms: Some(10) };
}

pub struct Database {
    tree: sled::Db,
    /// What is stored about the store itself. No backup holds it.
    pub notes: sled::Tree,
    path: PathBuf,
    log: File,
    batches: AtomicU64,
    count_file: File,
    last_synced_page: AtomicU64,
    /// The sum of all entries' checksums, unless something was written without keeping it up.
    pub sum_at_open: Option<u64>,
    pub was_closed: bool,
    watchdog: Watchdog,
}

impl Database {
    /// Fails if the log has fewer batches than were confirmed.
    pub fn open(path: &Path, settings: SledSettings) -> Result<Self> {
        let failed = StoreError::in_folder(path);
        remove_half_written(path).map_err(failed)?;
        let tree = open_sled(path, settings)?;
        let notes = tree.open_tree(CHECKPOINT)?;
        let note = notes.get(CHECKPOINT)?.unwrap_or_default();
        let mut numbers = note.as_chunks().0.iter().copied().map(u64::from_be_bytes);
        let (batches, sum) = (numbers.next().unwrap_or(0), numbers.next());

        let file = path.join(CHECKPOINT);
        let mut options = File::options();
        let count_file =
            options.write(true).create(true).truncate(false).open(&file).map_err(failed)?;
        let text = String::from_utf8_lossy(&fs::read(&file).map_err(failed)?).into_owned();
        let confirmed = text.split_whitespace().next().and_then(|it| it.parse().ok()).unwrap_or(0);
        if batches < confirmed {
            return Err(StoreError::RolledBack { file, lost: confirmed - batches });
        }
        let database = Self {
            notes,
            path: path.to_owned(),
            log: File::options().write(true).open(path.join(LOG)).map_err(failed)?,
            batches: batches.into(),
            count_file,
            last_synced_page: 0.into(),
            sum_at_open: if tree.first()?.is_none() { sum.or(Some(0)) } else { sum },
            was_closed: text.contains(CLOSED) && batches == confirmed,
            watchdog: Watchdog::start(&tree).map_err(failed)?,
            tree,
        };
        if database.format()? != FORMAT && database.first()?.is_none() {
            database.notes.insert(FORMAT_KEY, &FORMAT.to_be_bytes())?;
        }
        Ok(database)
    }

    /// The format of its records. Format 1 did not note it.
    pub fn format(&self) -> Result<u32> {
        let stored = self.notes.get(FORMAT_KEY)?;
        Ok(stored.and_then(|bytes| bytes.first_chunk().copied()).map_or(1, u32::from_be_bytes))
    }

    /// Inserts sorted entries into a store that is being filled, so that they take few pages.
    ///
    /// sled keeps some 250 bytes in memory for each page, and sorted inserts leave a page with 9 of
    /// its 16 entries. So a first pass lays out the pages with three entries in five, and a second
    /// adds the others, which makes 15. sled merges a page's changes only at the tenth, and they
    /// cost memory until then. So two of the three are placeholders, which the second pass replaces.
    pub fn fill(&self, entries: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Result<()> {
        for run in entries.chunks(ENTRIES_PER_PASS) {
            for (place, (key, value)) in run.iter().enumerate() {
                match place % 5 {
                    0 => self.insert(key, value.as_ref())?,
                    1 | 3 => self.insert(key, PLACEHOLDER)?,
                    _ => None,
                };
            }
            for (key, value) in run.chunks(5).flat_map(|five| &five[1..]) {
                self.insert(key, value.as_ref())?;
            }
        }
        Ok(())
    }

    /// Applies changes as one batch, after which the entries' checksums add up to `sum`.
    /// One thread at a time may write and [confirm](Self::confirm).
    pub fn write(&self, changes: &Changes, sum: Option<u64>) -> sled::Result<()> {
        let mut batch = sled::Batch::default();
        for (key, value) in changes {
            match value {
                Some(value) => batch.insert(&key[..], &value[..]),
                None => batch.remove(&key[..]),
            }
        }
        let count = self.batches.fetch_add(1, SeqCst) + 1;
        let note: Vec<_> = [count].into_iter().chain(sum).flat_map(u64::to_be_bytes).collect();
        let written = (&*self.tree, &self.notes).transaction(|(tree, notes)| {
            tree.apply_batch(&batch)?;
            notes.insert(CHECKPOINT, &note[..])?;
            Ok(())
        });
        written.map_err(|(TransactionError::Storage(error) | TransactionError::Abort(error))| error)
    }

    /// Puts all that was written on disk, and only then copies the count of batches to its file.
    pub fn confirm(&self) -> sled::Result<()> {
        self.watchdog.flush()?;
        // sled's flush syncs neither its large pages nor, on Linux, the log's length and the drive's cache.
        self.sync_large_pages()?;
        self.log.sync_data()?;
        self.write_count("");
        Ok(())
    }

    /// Tells the next start that there was no crash.
    pub fn mark_closed(&self) {
        self.write_count(CLOSED);
    }

    /// The count outlasts a kill as soon as it is written, and a power cut only after this.
    pub fn sync_count(&self) {
        warn_of_old_count(self.count_file.sync_data());
    }

    /// Every line is as long as the last, so it overwrites that in place and needs no room.
    fn write_count(&self, state: &str) {
        let (mut file, batches) = (&self.count_file, self.batches.load(SeqCst));
        let line = format!("{batches:020} {state:6}\n");
        warn_of_old_count(file.rewind().and_then(|()| file.write_all(line.as_bytes())));
    }

    fn sync_large_pages(&self) -> io::Result<()> {
        let synced = self.last_synced_page.load(SeqCst);
        for page in files::list(&self.path.join(LARGE_PAGES))? {
            let number = page.file_name().and_then(|name| name.to_str()?.parse().ok());
            // sled may have removed the page meanwhile.
            if let Some(number) = number.filter(|&number| number > synced)
                && let Ok(file) = File::options().write(true).open(&page)
            {
                file.sync_data().and_then(|()| files::sync_name(&page))?;
                self.last_synced_page.fetch_max(number, SeqCst);
            }
        }
        Ok(())
    }
}

/// A lower count in the file refuses no sound store, so the write that it counts still stands.
fn warn_of_old_count(written: io::Result<()>) {
    if let Err(error) = written {
        tracing::warn!(%error, "could not update the file \"checkpoint\"");
    }
}

impl Deref for Database {
    type Target = sled::Tree;

    fn deref(&self) -> &sled::Tree {
        &self.tree
    }
}

/// sled writes a snapshot of its log when it opens, and calls the whole store corrupt if it finds
/// one that a kill or a full disk has cut short. The log and the earlier snapshot hold everything.
fn remove_half_written(folder: &Path) -> io::Result<()> {
    files::remove_unfinished(folder);
    let is_half_written = |path: &PathBuf| path.extension().is_some_and(|it| it == "generating");
    files::list(folder)?.into_iter().filter(is_half_written).try_for_each(fs::remove_file)
}

fn open_sled(path: &Path, settings: SledSettings) -> Result<sled::Db> {
    let open = || {
        let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES);
        let config = config.flush_every_ms(settings.flush_every_ms);
        // sled panics if damage has cost it a whole page.
        let opened = panic::catch_unwind(AssertUnwindSafe(|| config.open()));
        match opened.map_err(|_| StoreError::Damaged(path.to_owned()))? {
            Err(sled::Error::Io(error)) if error.to_string().contains("acquire lock") => {
                Err(StoreError::Locked(path.to_owned()))
            }
            Err(sled::Error::Io(error)) if error.kind() == io::ErrorKind::StorageFull => {
                Err(StoreError::DiskFull(path.to_owned()))
            }
            opened => Ok(opened?),
        }
    };
    // sled's threads hold its own lock for a moment after a store is dropped.
    let for_five_seconds =
        ConstantBuilder::new().with_delay(Duration::from_millis(10)).with_max_times(500);
    let is_locked = |error: &StoreError| matches!(error, StoreError::Locked(_));
    open.retry(for_five_seconds).sleep(std::thread::sleep).when(is_locked).call()
}
