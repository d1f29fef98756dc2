//! The scheduled backups in a data folder. The next one is timed from the last one's name, so a restart
//! does not move it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{civil::DateTime, tz::Offset};

use crate::{
    model::Timestamp,
    store::{Result, Store, StoreError, Throttle, files, folder::BACKUPS},
};

const NAME: &str = "dama-%Y-%m-%dT%H%M%SZ.backup";
/// A file that lists the backups in the order of their making. Their names sort wrongly after the
/// system clock has been set back.
const ORDER: &str = "order";

pub struct Rotation {
    folder: PathBuf,
    every: Duration,
    keep: usize,
}

impl Rotation {
    pub fn new(data_folder: &Path, every: Duration, keep: usize) -> Self {
        Self { folder: data_folder.join(BACKUPS), every, keep }
    }

    /// When the next backup is to be made. The answer holds only until the clock is set: if the
    /// last backup is then from the future, the next is due at once.
    pub fn next_due(&self, now: Timestamp) -> Result<Timestamp> {
        let last = self.backups()?.last().and_then(|name| made(name));
        Ok(last.filter(|&made| made <= now).map_or(now, |made| made + self.every))
    }

    /// Writes a backup, and only then removes the oldest.
    pub fn add(&self, store: &Store, now: Timestamp, throttle: Throttle) -> Result<PathBuf> {
        let failed = StoreError::in_folder(&self.folder);
        files::create_folder(&self.folder).map_err(failed)?;
        let (mut names, new) = (self.backups()?, now.to_utc().strftime(NAME).to_string());
        let path = self.folder.join(&new);
        names.retain(|name| *name != new);
        names.push(new);
        files::write(&self.folder.join(ORDER), &(names.join("\n") + "\n")).map_err(failed)?;
        store.back_up(&path, now, throttle)?;
        for name in self.backups()?.into_iter().rev().skip(self.keep.max(1)) {
            fs::remove_file(self.folder.join(name)).map_err(failed)?;
        }
        Ok(path)
    }

    /// Their names, the oldest first. Files with other names are not the rotation's.
    fn backups(&self) -> Result<Vec<String>> {
        let paths = files::list(&self.folder).map_err(StoreError::in_folder(&self.folder))?;
        let name = |path: PathBuf| path.file_name()?.to_str().map(str::to_owned);
        let mut names: Vec<_> =
            paths.into_iter().filter_map(name).filter(|name| made(name).is_some()).collect();
        // Those that are not listed count as older than the rest, and go by their names.
        let order = fs::read_to_string(self.folder.join(ORDER)).unwrap_or_default();
        names.sort_by_cached_key(|name| (order.lines().position(|line| line == name), made(name)));
        Ok(names)
    }
}

fn made(name: &str) -> Option<Timestamp> {
    let time = DateTime::strptime(NAME, name).ok()?;
    Some(Timestamp(Offset::UTC.to_timestamp(time).ok()?.as_millisecond().try_into().ok()?))
}
