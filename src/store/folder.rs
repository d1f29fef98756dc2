//! The data folder: its lock, its format version and its room.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{Result, StoreError};

/// The version of the keys and records. Any change to them needs a new one, and a migration.
pub const FORMAT: u32 = 1;

const CACHE_BYTES: u64 = 32 << 20;
/// sled does not recover from a failed write, so changes are refused while there is still room.
const RESERVE_BYTES: u64 = 4 << 20;

/// A data folder that this process alone may use.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self> {
        let failed = |cause| StoreError::Folder { path: path.to_owned(), cause };
        // The version has a file of its own because merely opening sled writes to it.
        let version_file = path.join("format");
        let found = read_version(&version_file).map_err(failed)?;
        if let Some(found) = found.filter(|&found| found > FORMAT) {
            return Err(StoreError::TooNew { folder: path.to_owned(), found });
        }
        fs::create_dir_all(path).map_err(failed)?;
        let lock = File::create(path.join("lock")).map_err(failed)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(path.to_owned()),
            TryLockError::Error(cause) => failed(cause),
        })?;
        if found.is_none() {
            write_version(&version_file).map_err(failed)?;
        }
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    pub fn open_tree(&self) -> Result<sled::Db> {
        let open = || {
            let config = sled::Config::new().path(self.path.join("store"));
            config.cache_capacity(CACHE_BYTES).flush_every_ms(None).open()
        };
        // sled's threads hold its own lock for a moment after a store is dropped.
        for _ in 0..100 {
            match open() {
                Err(sled::Error::Io(error)) if error.to_string().contains("acquire lock") => {
                    thread::sleep(Duration::from_millis(20));
                }
                opened => return Ok(opened?),
            }
        }
        Err(StoreError::Locked(self.path.clone()))
    }

    pub fn check_room(&self) -> Result<()> {
        match fs4::available_space(&self.path) {
            Ok(free) if free < RESERVE_BYTES => Err(StoreError::DiskFull(self.path.clone())),
            _ => Ok(()),
        }
    }
}

fn read_version(file: &Path) -> io::Result<Option<u32>> {
    match fs::read_to_string(file) {
        Ok(text) => match text.trim().parse() {
            Ok(version) => Ok(Some(version)),
            Err(_) => Err(io::Error::other("its file \"format\" holds no version number")),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

fn write_version(file: &Path) -> io::Result<()> {
    let unfinished = file.with_extension("new");
    let mut out = File::create(&unfinished)?;
    writeln!(out, "{FORMAT}")?;
    out.sync_all()?;
    fs::rename(unfinished, file)
}
