//! The scheduled backups in a data folder. Their names are the schedule, so it outlasts a restart.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{civil::DateTime, tz::Offset};

use crate::{
    model::Timestamp,
    store::{Result, Store, StoreError, Throttle, files},
};

const NAME: &str = "dama-%Y-%m-%dT%H%M%SZ.backup";

pub struct Rotation {
    folder: PathBuf,
    every: Duration,
    keep: usize,
}

impl Rotation {
    pub fn new(data_folder: &Path, every: Duration, keep: usize) -> Self {
        Self { folder: data_folder.join("backups"), every, keep }
    }

    /// When the next backup is to be made. One from the future, by a wrong clock, delays none.
    pub fn next_due(&self, now: Timestamp) -> Result<Timestamp> {
        let last = self.backups()?.into_iter().rfind(|(made, _)| *made <= now);
        Ok(last.map_or(now, |(made, _)| made + self.every))
    }

    /// Writes a backup, and only then removes the oldest.
    pub fn add(&self, store: &Store, now: Timestamp, throttle: Throttle) -> Result<PathBuf> {
        let failed = StoreError::in_folder(&self.folder);
        files::create_folder(&self.folder).map_err(failed)?;
        for path in files::list(&self.folder).map_err(failed)? {
            if path.extension().is_some_and(|ending| ending == files::UNFINISHED) {
                fs::remove_file(path).map_err(failed)?;
            }
        }
        let new = self.folder.join(now.to_utc().strftime(NAME).to_string());
        store.back_up(&new, now, throttle)?;
        let mut backups = self.backups()?;
        // Those from the future are of unknown age, and go first.
        backups.sort_by_key(|(made, _)| *made <= now);
        for (_, path) in backups.into_iter().rev().skip(self.keep.max(1)) {
            fs::remove_file(path).map_err(failed)?;
        }
        Ok(new)
    }

    /// The oldest first. Files with other names are not the rotation's.
    fn backups(&self) -> Result<Vec<(Timestamp, PathBuf)>> {
        let paths = files::list(&self.folder).map_err(StoreError::in_folder(&self.folder))?;
        let mut backups: Vec<_> =
            paths.into_iter().filter_map(|path| Some((made(&path)?, path))).collect();
        backups.sort();
        Ok(backups)
    }
}

fn made(path: &Path) -> Option<Timestamp> {
    let time = DateTime::strptime(NAME, path.file_name()?.to_str()?).ok()?;
    Some(Timestamp(Offset::UTC.to_timestamp(time).ok()?.as_millisecond().try_into().ok()?))
}
