//! The data folder: its lock, its format version and its free space.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Result, StoreError, files, tombstones::Tombstones};
use crate::model::Timestamp;

/// The version of the keys and records. `docs/data.md` says which changes need a new one.
pub const FORMAT: u32 = 2;

/// The version has a file of its own because merely opening sled writes to it.
const VERSION_FILE: &str = "format";
pub const BACKUPS: &str = "backups";
const BEFORE_REPAIR: &str = "before-repair-";
/// The backup that a migration or a repair makes holds deleted data, so it stays no longer than the
/// scheduled ones.
const SAFETY_BACKUP_STAYS: Duration = Duration::from_hours(7 * 24);
/// A failed write stops sled, so changes are refused while there is still room.
const RESERVE_BYTES: u64 = 4 << 20;
/// Backups and compaction stop sooner, so that they never use up the space that moves need.
const RESERVE_FOR_COPIES: u64 = 4 * RESERVE_BYTES;

/// A data folder that this process alone may use.
pub struct Folder {
    path: PathBuf,
    lock: File,
    pub tombstones: Tombstones,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self> {
        Self::lock(path, check_version(path)?)
    }

    /// For a restore, which also takes a folder whose version file is damaged. A newer format is still
    /// refused.
    pub fn claim_to_replace(path: &Path) -> Result<Self> {
        match check_version(path) {
            Err(StoreError::NoVersion(_)) => Self::lock(path, None),
            found => Self::lock(path, found?),
        }
    }

    fn lock(path: &Path, version: Option<u32>) -> Result<Self> {
        let failed = StoreError::in_folder(path);
        files::create_folder(path).map_err(failed)?;
        let lock = File::create(path.join("lock")).map_err(failed)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(path.to_owned()),
            TryLockError::Error(cause) => failed(cause),
        })?;
        let folder = Self {
            path: path.to_owned(),
            lock,
            tombstones: Tombstones::load(path).map_err(failed)?,
        };
        if version.is_none() {
            folder.mark_current()?;
        }
        Ok(folder)
    }

    /// Writes today's format into the version file, which makes older releases refuse the folder. Call
    /// it before sealing a store of that format.
    pub fn mark_current(&self) -> Result<()> {
        if matches!(check_version(&self.path), Ok(Some(FORMAT))) {
            return Ok(());
        }
        files::write(&self.path.join(VERSION_FILE), &format!("{FORMAT}\n"))
            .map_err(StoreError::in_folder(&self.path))
    }

    /// Where a store of an older format is backed up before it is migrated.
    pub fn migration_backup(&self, format: u32) -> PathBuf {
        self.path.join(BACKUPS).join(format!("format-{format}.backup"))
    }

    /// Where the store is backed up before a repair.
    pub fn repair_backup(&self, now: Timestamp) -> PathBuf {
        let time = now.to_utc().strftime("%Y-%m-%dT%H%M%SZ");
        self.path.join(BACKUPS).join(format!("{BEFORE_REPAIR}{time}.backup"))
    }

    /// Removes half-written files, and the backups of migrations and repairs once their time is up.
    pub fn remove_leftovers(&self) {
        files::remove_unfinished(&self.path);
        files::remove_unfinished(&self.path.join(BACKUPS));
        let mut repairs = files::list(&self.path.join(BACKUPS)).unwrap_or_default();
        repairs.retain(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(BEFORE_REPAIR))
        });
        for backup in (1..FORMAT).map(|format| self.migration_backup(format)).chain(repairs) {
            if files::age(&backup).is_some_and(|age| age >= SAFETY_BACKUP_STAYS) {
                let _ = fs::remove_file(backup);
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn check_room(&self) -> Result<()> {
        check_room(&self.path, RESERVE_BYTES)
    }
}

/// Unlocks explicitly. Closing the file is not enough, because a child process that has been forked
/// holds the same lock until it calls `exec`.
impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// Fails unless a copy of the store can grow by `bytes` in this folder.
pub fn check_room_for_copy(folder: &Path, bytes: u64) -> Result<()> {
    check_room(folder, RESERVE_FOR_COPIES.saturating_add(bytes))
}

fn check_room(folder: &Path, bytes: u64) -> Result<()> {
    match fs4::available_space(folder) {
        Ok(free) if free < bytes => Err(StoreError::DiskFull(folder.to_owned())),
        _ => Ok(()),
    }
}

/// The folder's format version, if it has one. A newer one is refused.
pub fn check_version(folder: &Path) -> Result<Option<u32>> {
    let file = folder.join(VERSION_FILE);
    let bytes = match fs::read(&file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(StoreError::in_folder(folder))?,
    };
    match String::from_utf8_lossy(&bytes).trim().parse() {
        Ok(found) if found > FORMAT => Err(StoreError::TooNew { folder: folder.to_owned(), found }),
        Ok(found) => Ok(Some(found)),
        Err(_) => Err(StoreError::NoVersion(file)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_folder_is_free_though_its_lock_file_was_inherited() {
        let path = tempfile::tempdir().unwrap();
        let folder = Folder::claim(path.path()).unwrap();
        let _as_in_a_forked_child = folder.lock.try_clone().unwrap();
        assert!(matches!(Folder::claim(path.path()), Err(StoreError::Locked(_))));
        drop(folder);
        assert!(Folder::claim(path.path()).is_ok());
    }
}
