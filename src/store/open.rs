//! Opens the store of a data folder, and migrates one of an older format.

use std::{path::Path, time::Instant};

use super::{
    Result, Store, StoreError,
    backup::{self, BackupSummary, requests},
    check::CheckReport,
    files,
    folder::{self, FORMAT, Folder},
    generation::Generation,
};
use crate::model::{Clock, SystemClock, Timestamp};

impl Store {
    /// Opens the store in a data folder, and makes both if they are missing. One of an older format
    /// is backed up and migrated first, with the progress in the log.
    pub fn open(data_folder: &Path) -> Result<Self> {
        Self::open_with_progress(data_folder, |step| tracing::info!("{step}"))
    }

    /// `show` is given a sentence for each step of a migration.
    pub fn open_with_progress(data_folder: &Path, show: impl Fn(&str)) -> Result<Self> {
        let mut store = Self::open_in(Folder::claim(data_folder)?)?;
        let format = store.format()?;
        if format < FORMAT {
            store = store.migrate(format, show)?;
        }
        store.folder.mark_current()?;
        if let Err(error) = store.finish_earlier_forgetting(SystemClock.now()) {
            tracing::error!(%error, "could not clean up after forgotten players; the next start will");
        }

        Ok(store)
    }

    pub fn exists(data_folder: &Path) -> Result<bool> {
        folder::check_version(data_folder)?;
        Ok(Generation::current(data_folder)?.is_some())
    }

    fn open_in(folder: Folder) -> Result<Self> {
        let (generation, database) = match Generation::current(folder.path())? {
            Some(current) => current.open().map(|database| (current, database))?,
            None => Generation::first(&folder)?,
        };
        generation.remove_others();
        folder.remove_leftovers();
        requests::remove_abandoned(folder.path());
        Ok(Self::new(folder, generation, database))
    }

    fn format(&self) -> Result<u32> {
        match self.tree.read().database()?.format()? {
            found if found > FORMAT => {
                Err(StoreError::TooNew { folder: self.folder().to_owned(), found })
            }
            found => Ok(found),
        }
    }

    /// Migrates by making a backup and restoring it, so a crash before the last step leaves the old
    /// store whole.
    fn migrate(self, format: u32, show: impl Fn(&str)) -> Result<Self> {
        let (began, file) = (Instant::now(), self.folder.migration_backup(format));
        show(&format!(
            "Migrating the store from format {format} to {FORMAT}, after a backup to {}.",
            file.display()
        ));
        files::create_folder(files::parent(&file)).map_err(StoreError::in_writing(&file))?;
        let BackupSummary { entries, .. } = self.back_up(&file, SystemClock.now(), &mut || true)?;
        let Self { tree, folder, .. } = self;
        drop(tree);

        let mut shown = 0;
        let (folder, _) = backup::replace_store(folder, &file, format, None, |read| {
            let percent = read * 10 / entries.max(1) * 10;
            if percent > shown {
                show(&format!("Migrating the store: {percent}%"));
                shown = percent;
            }
        })?;
        let store = Self::open_in(folder)?;
        show(&format!("Migrated the store in {:.1?}.", began.elapsed()));
        Ok(store)
    }
}

/// A store that is not migrated on opening, so the release that wrote it can still use it.
pub struct ReadOnlyStore(Store);

impl ReadOnlyStore {
    pub fn open(data_folder: &Path) -> Result<Self> {
        let store = Store::open_in(Folder::claim(data_folder)?)?;
        store.format()?;
        Ok(Self(store))
    }

    /// Reads every record, and replays every game.
    pub fn check(&self) -> Result<CheckReport> {
        self.0.check(self.0.format()?)
    }

    pub fn back_up(&self, path: &Path, now: Timestamp) -> Result<BackupSummary> {
        self.0.back_up(path, now, &mut || true)
    }
}
