//! An open store: its locks, its checkpoints, and its recovery from a failed write.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::{Duration, Instant},
};

use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;

use super::{
    Result, StoreError, database::Database, folder::Folder, generation::Generation, tree::Tree,
};

use crate::model::Platform;

const REOPEN_INTERVAL: Duration = Duration::from_secs(2);

/// The data of one bot. Its calls block, so they do not belong on the async runtime.
pub struct Store {
    /// Each transaction holds this from its start to its commit, so the files can be changed between them.
    pub(super) tree: RwLock<Tree>,
    /// Held by the one transaction that is being committed.
    pub(super) writer: Mutex<()>,
    pub(super) compactor: Mutex<()>,
    last_reopened: Mutex<Option<Instant>>,
    is_closed: AtomicBool,
    pub(super) uptime_clocks: RwLock<FxHashMap<Platform, super::heartbeat::UptimeClock>>,
    /// Dropped last, as it holds the lock on the files.
    pub(super) folder: Folder,
}

impl Store {
    pub(super) fn new(folder: Folder, generation: Generation, database: Database) -> Self {
        Self {
            tree: RwLock::new(Tree::new(database, generation)),
            writer: Mutex::default(),
            compactor: Mutex::default(),
            last_reopened: Mutex::default(),
            is_closed: AtomicBool::default(),
            uptime_clocks: RwLock::default(),
            folder,
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Fails if a change could not be saved now.
    pub fn check_writable(&self) -> Result<()> {
        self.folder.check_room()?;
        self.recover()
    }

    /// Whether every commit so far is on disk.
    pub fn is_flushed(&self) -> bool {
        let tree = self.tree.read();
        tree.flush_point(tree.commits()).is_reached()
    }

    /// Makes sure that a loss of anything saved so far will be noticed even after a power cut.
    pub fn checkpoint(&self) -> Result<()> {
        self.check_writable()?;
        self.tree.read().checkpoint()
    }

    /// Waits for the transactions that are under way, and refuses every later change. Reading stays
    /// possible.
    pub fn close(&self) -> Result<()> {
        let no_transaction = self.tree.write();
        self.is_closed.store(true, SeqCst);
        drop(no_transaction);
        // This may use the room that is held in reserve.
        self.recover()?;
        let mut tree = self.tree.write();
        tree.checkpoint()?;
        // Only on opening does sled write down where every page lies. The next start then need not
        // replay the log, and damage to a page is an error rather than a silent loss.
        tree.reopen()?;
        tree.database().map(Database::mark_closed)
    }

    /// Call it with the tree's lock held, so that the store cannot be closed meanwhile.
    pub(super) fn check_open(&self) -> Result<()> {
        if self.is_closed.load(SeqCst) { Err(StoreError::Stopped) } else { Ok(()) }
    }

    /// After a failed write, sled refuses everything until it has been opened again.
    pub(super) fn recover(&self) -> Result<()> {
        if !self.tree.read().has_failed() {
            return Ok(());
        }
        self.folder.check_room()?;
        let mut last_reopened = self.last_reopened.lock();
        let mut tree = self.tree.write();
        if !tree.has_failed() {
            return Ok(());
        }
        if last_reopened.is_some_and(|last| last.elapsed() < REOPEN_INTERVAL) {
            return Err(StoreError::Broken);
        }
        let reopened = tree.reopen();
        *last_reopened = Some(Instant::now());
        reopened.inspect(|()| tracing::info!("opened the store again after a failed write"))
    }
}
