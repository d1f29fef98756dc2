//! How `dama backup` gets one from a running bot, which alone can open the store.
//!
//! A request is a file in the data folder, whose extension says how far it has come. The bot writes the
//! backup beside it, and `dama backup` copies that to its destination.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::BackupSummary;
use crate::{
    model::Timestamp,
    store::{
        Result, Store, StoreError, Throttle,
        files::{self, NewFile},
        folder,
    },
};

const PREFIX: &str = "request-";
const WANTED: &str = "wanted";
const BEGUN: &str = "begun";
const READY: &str = "ready";
const FAILED: &str = "failed";
/// `dama backup` keeps the file with this extension locked while it waits.
const ASKER: &str = "asker";

/// A request as `dama backup` sees it. Dropping it removes its files.
pub struct BackupRequest {
    stem: PathBuf,
    _lock: File,
}

pub enum RequestStage {
    Unnoticed,
    Begun,
    Ready,
    /// With the bot's error message.
    Failed(String),
}

impl BackupRequest {
    pub fn make(data_folder: &Path) -> Result<Self> {
        // On a full disk, the bot could not even write why it has failed.
        folder::check_room_for_copy(data_folder, 0)?;
        let failed = StoreError::in_folder(data_folder);
        let stem = data_folder.join(format!("{PREFIX}{:016x}", fastrand::u64(..)));
        let lock = files::create_locked(&stem.with_extension(ASKER), &mut File::options());
        let request = Self { stem, _lock: lock.map_err(failed)? };
        File::create(request.file(WANTED)).map_err(failed)?;
        Ok(request)
    }

    /// The files are checked in the order in which the bot renames them, so that a rename between two
    /// checks is not missed.
    pub fn progress(&self) -> RequestStage {
        if self.file(WANTED).exists() {
            RequestStage::Unnoticed
        } else if self.file(BEGUN).exists() {
            RequestStage::Begun
        } else if self.file(READY).exists() {
            RequestStage::Ready
        } else {
            let words = fs::read_to_string(self.file(FAILED)).ok().filter(|why| !why.is_empty());
            RequestStage::Failed(words.unwrap_or_else(|| "Its log says why.".into()))
        }
    }

    /// Copies the backup that is ready to `path`, which may be on another disk.
    pub fn collect(self, path: &Path) -> Result<BackupSummary> {
        let summary = super::verify(&self.file(READY))?;
        let copy = || {
            let mut new = NewFile::create(path)?;
            io::copy(&mut File::open(self.file(READY))?, &mut new.file)?;
            new.finish()
        };
        copy().map(|()| summary).map_err(StoreError::in_writing(path))
    }

    fn file(&self, stage: &str) -> PathBuf {
        self.stem.with_extension(stage)
    }
}

impl Drop for BackupRequest {
    fn drop(&mut self) {
        for stage in [WANTED, BEGUN, READY, FAILED, ASKER] {
            let _ = fs::remove_file(self.file(stage));
        }
    }
}

impl Store {
    /// Writes a backup for everyone who is asking for one.
    pub fn answer_requests(&self, now: Timestamp, throttle: Throttle) -> Result<()> {
        remove_abandoned(self.folder());
        let mut begun = Vec::new();
        for path in request_files(self.folder()).map_err(StoreError::in_folder(self.folder()))? {
            if path.extension().is_some_and(|stage| stage == WANTED || stage == BEGUN) {
                // One that is begun already was cut short by a restart.
                let renamed = path.with_extension(BEGUN);
                begun.extend(fs::rename(path, &renamed).map(|()| renamed));
            }
        }
        for request in begun {
            match self.back_up(&request.with_extension(READY), now, throttle) {
                Ok(_) => tracing::info!("wrote a backup that was asked for"),
                Err(StoreError::Stopped) => return Err(StoreError::Stopped),
                Err(error) => {
                    tracing::error!(%error, "a backup that was asked for failed");
                    let _ = fs::write(request.with_extension(FAILED), error.to_string());
                }
            }
            let _ = fs::remove_file(request);
        }
        Ok(())
    }
}

/// Removes the requests of a `dama backup` that was killed. They may hold a whole backup, which must
/// not stay for ever.
pub(in crate::store) fn remove_abandoned(data_folder: &Path) {
    for path in request_files(data_folder).unwrap_or_default() {
        let asker = data_folder.join(path.file_prefix().unwrap_or_default()).with_extension(ASKER);
        files::remove_unless_locked(&asker);
        if !asker.exists() {
            let _ = fs::remove_file(path);
        }
    }
}

fn request_files(data_folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_request = |path: &PathBuf| {
        let name = path.file_prefix().unwrap_or_default().to_string_lossy();
        name.strip_prefix(PREFIX)
            .is_some_and(|id| id.len() == 16 && u64::from_str_radix(id, 16).is_ok())
    };
    Ok(files::list(data_folder)?.into_iter().filter(is_request).collect())
}
