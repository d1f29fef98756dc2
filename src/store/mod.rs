//! Records, transactions and format versions. This is the only user of sled.
//!
//! Everything lives in one sled tree, in [tables](schema) that differ in their keys' first byte.
//! All reading and writing happens in a [`Txn`], which [`Store::transact`] commits and flushes.

mod chores;
mod commit;
mod error;
mod folder;
mod games;
mod key;
pub mod learning;
mod outbox;
mod players;
mod pulse;
pub mod puzzles;
mod recent;
pub mod records;
mod schema;
mod servers;
mod standings;
mod stored;
mod txn;

use std::{path::Path, sync::atomic::AtomicU64};

use parking_lot::{Mutex, RwLock};

pub use error::{Result, StoreError};
use folder::Folder;
pub use pulse::Uptime;
pub use txn::Txn;

/// The data of one bot. Its calls block, so they do not belong on the async runtime.
pub struct Store {
    tree: sled::Db,
    /// Held by the one transaction that is being applied.
    writer: Mutex<()>,
    /// Keeps iterators and batches apart, which sled needs.
    scans: RwLock<()>,
    /// How many batches have been applied, and how many of them are on disk.
    applied: AtomicU64,
    flushed: AtomicU64,
    flusher: Mutex<()>,
    downtime_millis: AtomicU64,
    /// Dropped last, as it holds the lock on the files.
    folder: Folder,
}

impl Store {
    /// Opens the store in a data folder, and makes both if they are missing.
    pub fn open(data_folder: &Path) -> Result<Self> {
        let folder = Folder::claim(data_folder)?;
        let store = Self {
            tree: folder.open_tree()?,
            writer: Mutex::default(),
            scans: RwLock::default(),
            applied: AtomicU64::default(),
            flushed: AtomicU64::default(),
            flusher: Mutex::default(),
            downtime_millis: AtomicU64::default(),
            folder,
        };
        store.load_downtime()?;
        Ok(store)
    }
}
