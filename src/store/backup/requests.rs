//! How `dama backup` gets one from a running bot, which alone can open the store.
//!
//! A request is a file in the data folder, whose ending says how far it has come. The bot writes
//! only there, and the asker takes the result away.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::Summary;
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
/// What an asker has left lying is a copy of everything, and must not stay.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);

/// The asker's side. Its files go when it is dropped.
pub struct Request(PathBuf);

pub enum Progress {
    Unnoticed,
    Begun,
    Ready,
    /// With the bot's own words.
    Failed(String),
}

impl Request {
    pub fn make(data_folder: &Path) -> Result<Self> {
        // On a full disk, the bot could not even write why it has failed.
        folder::check_room_for_copy(data_folder, 0)?;
        let request = Self(data_folder.join(format!("{PREFIX}{:016x}", fastrand::u64(..))));
        File::create(request.file(WANTED)).map_err(StoreError::in_folder(data_folder))?;
        Ok(request)
    }

    /// The files are looked at in the order in which they go, so that no step is missed.
    pub fn progress(&self) -> Progress {
        if self.file(WANTED).exists() {
            Progress::Unnoticed
        } else if self.file(BEGUN).exists() {
            Progress::Begun
        } else if self.file(READY).exists() {
            Progress::Ready
        } else {
            let words = fs::read_to_string(self.file(FAILED)).ok().filter(|why| !why.is_empty());
            Progress::Failed(words.unwrap_or_else(|| "Its log says why.".into()))
        }
    }

    /// Copies the backup that is ready to `path`, which may be on another disk.
    pub fn collect(self, path: &Path) -> Result<Summary> {
        let summary = super::verify(&self.file(READY))?;
        let copy = || {
            let mut new = NewFile::create(path)?;
            io::copy(&mut File::open(self.file(READY))?, &mut new.file)?;
            new.finish()
        };
        copy().map(|()| summary).map_err(StoreError::in_writing(path))
    }

    fn file(&self, stage: &str) -> PathBuf {
        self.0.with_extension(stage)
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        for stage in [WANTED, BEGUN, READY, FAILED] {
            let _ = fs::remove_file(self.file(stage));
        }
    }
}

impl Store {
    /// Writes a backup for everyone who is asking for one.
    pub fn answer_requests(&self, now: Timestamp, throttle: Throttle) -> Result<()> {
        let failed = StoreError::in_folder(self.folder());
        let is_request = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
        };
        let mut begun = Vec::new();
        for path in files::list(self.folder()).map_err(failed)?.into_iter().filter(is_request) {
            if files::age(&path).is_some_and(|age| age >= ABANDONED_AFTER) {
                let _ = fs::remove_file(path);
            } else if path.extension().is_some_and(|stage| stage == WANTED || stage == BEGUN) {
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
