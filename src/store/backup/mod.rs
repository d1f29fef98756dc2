//! The whole store as one file, which `docs/data.md` describes.

mod file;
pub mod requests;
mod rotation;

use std::{
    fs::File,
    io::{self, BufReader},
    panic,
    path::Path,
};

pub use file::BackupSummary;
use file::{BackupReader, BackupWriter};
pub use rotation::Rotation;

use super::{
    Result, Store, StoreError, Throttle,
    error::BackupError,
    files::{self, NewFile},
    folder::{self, Folder},
    forgetting::Forget,
    generation::{DraftGeneration, Generation},
    migration,
};
use crate::model::{Clock, SystemClock, Timestamp};

impl Store {
    /// Writes the store as it is now, whatever changes meanwhile. `path` is whole or untouched.
    pub fn back_up(
        &self,
        path: &Path,
        now: Timestamp,
        throttle: Throttle,
    ) -> Result<BackupSummary> {
        let failed = StoreError::in_writing(path);
        let snapshot = self.snapshot()?;
        files::remove_unfinished(files::parent(path));
        let mut new = NewFile::create(path).map_err(failed)?;
        let format = self.tree.read().database()?.format()?;
        let mut writer = BackupWriter::begin(&mut new.file, format, now).map_err(failed)?;
        self.walk(&snapshot, throttle, |entries| {
            folder::check_room_for_copy(files::parent(path), 0)?;
            entries.iter().try_for_each(|(key, value)| writer.add(key, value)).map_err(failed)
        })?;
        let summary = writer.end().map_err(failed)?;
        new.finish().map_err(failed)?;
        Ok(summary)
    }
}

/// Makes a backup the store of a data folder, without the players who have been forgotten there
/// since. Returns how many those were. Until the last step, a store that is there keeps its records.
pub fn restore(
    path: &Path,
    data_folder: &Path,
    may_replace: bool,
    forget: Forget,
) -> Result<(BackupSummary, usize)> {
    let summary = verify(path)?;
    if may_replace && Store::exists(data_folder).unwrap_or(false) {
        // Opening writes the tombstones that an earlier release did not. It may be too damaged for that.
        drop(panic::catch_unwind(|| Store::open(data_folder)));
    }
    let claim = if may_replace { Folder::claim_to_replace } else { Folder::claim };
    let folder = claim(data_folder)?;
    if !may_replace && Generation::current(data_folder)?.is_some() {
        return Err(StoreError::Occupied(data_folder.to_owned()));
    }
    let (_, forgotten) = replace_store(folder, path, summary.format, Some(forget), |_| ())?;
    Ok((summary, forgotten))
}

/// Fills a new generation from a backup, migrating its records if they are of an older format, and
/// makes it the store. `progress` is told how many entries have been read.
pub(super) fn replace_store(
    folder: Folder,
    backup: &Path,
    format: u32,
    forget: Option<Forget>,
    mut progress: impl FnMut(u64),
) -> Result<(Folder, usize)> {
    let draft = DraftGeneration::begin(&folder)?;
    let store = Store::new(folder, draft.generation().clone(), draft.open()?);
    let (mut import, mut count) = (migration::Import::new(&store), 0);
    read(backup, |entries| {
        folder::check_room_for_copy(store.folder(), 0)?;
        import.add(format, entries)?;
        count += entries.len() as u64;
        progress(count);
        Ok(())
    })?;
    import.finish()?;
    let forgotten = forget.map_or(Ok(0), |forget| store.forget_again(SystemClock.now(), forget))?;
    let Store { tree, folder, .. } = store;
    draft.reopen(tree.into_inner().into_database()?)?.confirm()?;
    draft.seal(&folder)?.remove_others();
    Ok((folder, forgotten))
}

pub fn verify(path: &Path) -> Result<BackupSummary> {
    read(path, |_| Ok(()))
}

/// Fails unless writing a backup to `path` would replace nothing, or only another backup.
pub fn check_destination(path: &Path) -> Result<()> {
    let failed = StoreError::in_writing(path);
    files::remove_unfinished(files::parent(path));
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(failed(io::Error::other("that is not a plain file"))),
        Ok(found) if found.len() > 0 && matches!(open(path), Err(BackupError::NotABackup)) => {
            Err(failed(io::Error::other("that file exists, and is not a backup")))
        }
        _ => NewFile::create(path).map(drop).map_err(failed),
    }
}

fn open(path: &Path) -> Result<BackupReader<BufReader<File>>, BackupError> {
    BackupReader::begin(BufReader::new(File::open(path)?))
}

pub(super) fn read(
    path: &Path,
    mut take: impl FnMut(&[(&[u8], &[u8])]) -> Result<()>,
) -> Result<BackupSummary> {
    let flawed = |flaw| StoreError::Backup { file: path.to_owned(), flaw };
    // A pipe could be read only once.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(flawed(io::Error::other("it is not a plain file").into()));
    }
    let mut reader = open(path).map_err(flawed)?;
    while let Some(entries) = reader.next_block().map_err(flawed)? {
        take(&entries)?;
    }
    Ok(reader.summary())
}
