//! Records, transactions and format versions. This is the only user of sled.
//!
//! Everything lives in one sled tree, in [tables](schema) that differ in their keys' first byte.
//! All reading and writing happens in a [`Txn`], which [`Store::transact`] commits and flushes.

pub mod backup;
mod changes;
mod commit;
mod compaction;
pub mod damage;
mod database;
mod error;
mod files;
mod folder;
mod games;
mod generation;
mod heartbeat;
mod key;
pub mod learning;
mod outbox;
mod players;
pub mod puzzles;
mod recent;
pub mod records;
mod scheduled_jobs;
mod schema;
mod servers;
mod snapshot;
mod standings;
mod stored;
#[cfg(test)]
mod tests;
mod throttle;
mod tree;
mod txn;

use std::{
    path::Path,
    sync::atomic::AtomicU64,
    time::{Duration, Instant},
};

use parking_lot::{Mutex, RwLock};

pub use error::{Result, StoreError};
use folder::Folder;
use generation::Generation;
pub use heartbeat::Uptime;
pub use throttle::{Throttle, throttled};
use tree::Tree;
pub use txn::Txn;

const BETWEEN_REOPENINGS: Duration = Duration::from_secs(2);

/// The data of one bot. Its calls block, so they do not belong on the async runtime.
pub struct Store {
    /// Each transaction holds this from start to end, so the files can be changed between them.
    tree: RwLock<Tree>,
    /// Held by the one transaction that is being committed.
    writer: Mutex<()>,
    compactor: Mutex<()>,
    last_reopened: Mutex<Option<Instant>>,
    downtime_millis: AtomicU64,
    /// Dropped last, as it holds the lock on the files.
    folder: Folder,
}

impl Store {
    /// Opens the store in a data folder, and makes both if they are missing.
    pub fn open(data_folder: &Path) -> Result<Self> {
        let folder = Folder::claim(data_folder)?;
        let generation = match Generation::current(data_folder)? {
            Some(current) => current,
            None => Generation::first(&folder)?,
        };
        let database = generation.open()?;
        generation.remove_others();
        let store = Self {
            tree: RwLock::new(Tree::new(database, generation)),
            writer: Mutex::default(),
            compactor: Mutex::default(),
            last_reopened: Mutex::default(),
            downtime_millis: AtomicU64::default(),
            folder,
        };
        store.load_downtime()?;
        Ok(store)
    }

    pub fn exists(data_folder: &Path) -> Result<bool> {
        folder::check_version(data_folder)?;
        Ok(Generation::current(data_folder)?.is_some())
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Fails if a change could not be saved now.
    pub fn check_writable(&self) -> Result<()> {
        self.folder.check_room()?;
        self.recover()
    }

    /// Makes sure that it will be noticed if damage costs the store anything saved so far.
    pub fn checkpoint(&self) -> Result<()> {
        self.check_writable()?;
        self.tree.read().checkpoint()
    }

    /// After a failed write, sled refuses everything until it has been opened again.
    fn recover(&self) -> Result<()> {
        if self.tree.read().is_sound() {
            return Ok(());
        }
        self.folder.check_room()?;
        let mut last_reopened = self.last_reopened.lock();
        let mut tree = self.tree.write();
        if tree.is_sound() {
            return Ok(());
        }
        if last_reopened.is_some_and(|last| last.elapsed() < BETWEEN_REOPENINGS) {
            return Err(StoreError::Broken);
        }
        let reopened = tree.reopen();
        *last_reopened = Some(Instant::now());
        reopened.inspect(|()| tracing::info!("opened the store again after a failed write"))
    }
}
