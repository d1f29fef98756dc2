//! One open folder of sled's files.

use std::{
    fs::{self, File},
    io,
    ops::Deref,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{Result, StoreError, files, folder::FORMAT, watchdog::Watchdog};

/// sled's name for its log.
pub const LOG: &str = "db";
/// The name of a count in sled's log, and of a file that holds the same count.
const CHECKPOINT: &str = "checkpoint";
/// The key of the records' format, which lies in the log so that it cannot part from them.
const FORMAT_KEY: &str = "format";
/// Few enough for their pages to stay in the cache between the passes of [`Database::fill`].
const ENTRIES_PER_PASS: usize = 500;
const PLACEHOLDER: &[u8] = &[0xff];

/// How sled is run. It counts a page by its size on disk, which is a fraction of that in memory.
#[derive(Clone, Copy)]
pub struct SledSettings {
    cache_bytes: u64,
    flush_every_ms: Option<u64>,
}

impl SledSettings {
    pub const FOR_PLAY: Self = Self { cache_bytes: 4 << 20, flush_every_ms: None };
    /// sled's own flushing thread also reuses space, which about halves a copy.
    pub const FOR_FILLING: Self = Self { cache_bytes: 1 << 20, flush_every_ms: Some(10) };
}

pub struct Database {
    tree: sled::Db,
    checkpoints: sled::Tree,
    checkpoint_file: PathBuf,
    log: File,
    watchdog: Watchdog,
}

impl Database {
    /// sled takes damage in its log for the end of the log, and opens at an earlier state without
    /// a word. That is refused if it goes back past a checkpoint.
    pub fn open(path: &Path, tuning: SledSettings) -> Result<Self> {
        remove_half_written(path).map_err(StoreError::in_folder(path))?;
        let tree = open_sled(path, tuning)?;
        let log = File::options().write(true).open(path.join(LOG));
        let database = Self {
            checkpoints: tree.open_tree(CHECKPOINT)?,
            checkpoint_file: path.join(CHECKPOINT),
            log: log.map_err(StoreError::in_folder(path))?,
            watchdog: Watchdog::start(&tree).map_err(StoreError::in_folder(path))?,
            tree,
        };
        let noted = fs::read_to_string(&database.checkpoint_file).unwrap_or_default();
        if database.last_checkpoint()? < noted.trim().parse().unwrap_or(0) {
            return Err(StoreError::RolledBack(database.checkpoint_file));
        }
        if database.format()? != FORMAT && database.first()?.is_none() {
            database.checkpoints.insert(FORMAT_KEY, &FORMAT.to_be_bytes())?;
        }
        Ok(database)
    }

    /// The format of its records. Format 1 did not note it.
    pub fn format(&self) -> Result<u32> {
        let stored = self.checkpoints.get(FORMAT_KEY)?;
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

    /// On Linux, sled's flush leaves the file's length and the drive's cache to chance.
    pub fn sync(&self) -> sled::Result<()> {
        self.watchdog.flush()?;
        Ok(self.log.sync_data()?)
    }

    /// Notes, in the log and then beside it, that the log has come this far. One call at a time.
    pub fn checkpoint(&self) -> Result<()> {
        let next = self.last_checkpoint()? + 1;
        self.checkpoints.insert(CHECKPOINT, &next.to_be_bytes())?;
        self.sync()?;
        // An older number in the file is still true.
        if let Err(error) = files::write(&self.checkpoint_file, &format!("{next}\n")) {
            tracing::warn!(%error, "could not note a checkpoint");
        }
        Ok(())
    }

    fn last_checkpoint(&self) -> Result<u64> {
        let stored = self.checkpoints.get(CHECKPOINT)?;
        Ok(stored.and_then(|bytes| bytes.first_chunk().copied()).map_or(0, u64::from_be_bytes))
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

fn open_sled(
    path: &Path,
    SledSettings { cache_bytes, flush_every_ms }: SledSettings,
) -> Result<sled::Db> {
    // sled's threads hold its own lock for a moment after a store is dropped.
    for _ in 0..500 {
        let config = sled::Config::new().path(path).cache_capacity(cache_bytes);
        let config = config.flush_every_ms(flush_every_ms);
        // sled panics if damage has cost it a whole page.
        let opened = panic::catch_unwind(AssertUnwindSafe(|| config.open()));
        match opened.map_err(|_| StoreError::Damaged(path.to_owned()))? {
            Err(sled::Error::Io(error)) if error.to_string().contains("acquire lock") => {
                thread::sleep(Duration::from_millis(10));
            }
            Err(sled::Error::Io(error)) if error.kind() == io::ErrorKind::StorageFull => {
                return Err(StoreError::DiskFull(path.to_owned()));
            }
            opened => return Ok(opened?),
        }
    }
    Err(StoreError::Locked(path.to_owned()))
}
