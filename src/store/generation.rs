//! sled's files, in numbered folders under `store`.
//!
//! Compacting and restoring fill a new folder and then seal it. The store is the highest one that
//! is sealed, so a crash at any moment leaves either the old data or the new.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Result, StoreError,
    database::{Database, LOG, SledSettings},
    files,
    folder::Folder,
    scan::Changes,
};

const GENERATIONS: &str = "store";
/// Holds the folder's size at the time of sealing.
const SEAL: &str = "sealed";
/// Marks a folder that is being filled, and so may be thrown away.
const DRAFT: &str = "draft";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Generation {
    number: u64,
    path: PathBuf,
}

/// A generation that is being filled. It is removed if it is dropped unsealed.
pub struct DraftGeneration {
    generation: Generation,
    is_sealed: bool,
}

impl Generation {
    pub fn current(data_folder: &Path) -> Result<Option<Self>> {
        let mut all = Self::all(&data_folder.join(GENERATIONS))?;
        while let Some(highest) = all.pop() {
            // An I/O error must not count as a missing seal, or an older generation would be opened.
            let has = |name| {
                fs::exists(highest.path.join(name)).map_err(StoreError::in_folder(data_folder))
            };
            if has(SEAL)? {
                return Ok(Some(highest));
            }
            if has(LOG)? && !has(DRAFT)? {
                return Err(StoreError::Unsealed(highest.path));
            }
        }
        Ok(None)
    }

    /// Makes an empty store. It is sealed only once sled has written its files, so a crash leaves a
    /// draft.
    pub fn first(folder: &Folder) -> Result<(Self, Database)> {
        let draft = DraftGeneration::begin(folder)?;
        let database = draft.generation.open()?;
        database.confirm()?;
        Ok((draft.seal(folder)?, database))
    }

    /// The lowest first.
    fn all(generations: &Path) -> Result<Vec<Self>> {
        let paths = files::list(generations).map_err(StoreError::in_folder(generations))?;
        let numbered =
            |path: PathBuf| Some(Self { number: path.file_name()?.to_str()?.parse().ok()?, path });
        let mut all: Vec<_> = paths.into_iter().filter_map(numbered).collect();
        all.sort();
        Ok(all)
    }

    pub fn open(&self) -> Result<Database> {
        Database::open(&self.path, SledSettings::FOR_PLAY)
    }

    pub fn size(&self) -> u64 {
        files::size(&self.path)
    }

    pub fn size_when_sealed(&self) -> u64 {
        let seal = fs::read_to_string(self.path.join(SEAL)).unwrap_or_default();
        seal.trim().parse().unwrap_or(0)
    }

    pub fn age(&self) -> Duration {
        files::age(&self.path.join(SEAL)).unwrap_or_default()
    }

    /// Removes the earlier generations, and drafts that a crash has left.
    pub fn remove_others(&self) {
        let all = Self::all(files::parent(&self.path)).unwrap_or_default();
        all.iter().filter(|other| *other != self).for_each(Self::remove);
    }

    fn remove(&self) {
        // The seal and the log go first, so that a crash leaves nothing that looks like a store.
        let remove_file = |name| match fs::remove_file(self.path.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        };
        let removed = [SEAL, LOG].into_iter().try_for_each(remove_file);
        if let Err(error) = removed.and_then(|()| fs::remove_dir_all(&self.path)) {
            tracing::warn!(path = %self.path.display(), %error, "could not remove old files");
        }
    }
}

impl DraftGeneration {
    pub fn begin(folder: &Folder) -> Result<Self> {
        let generations = folder.path().join(GENERATIONS);
        let highest = Generation::all(&generations)?.pop().map_or(0, |highest| highest.number);
        let number = highest.saturating_add(1);
        let path = generations.join(number.to_string());
        files::create_folder(&path)
            .and_then(|()| File::create(path.join(DRAFT)))
            .and_then(|_| files::sync_name(&path.join(DRAFT)))
            .and_then(|()| files::sync_name(&path))
            .map_err(StoreError::in_folder(folder.path()))?;
        Ok(Self { generation: Generation { number, path }, is_sealed: false })
    }

    pub fn generation(&self) -> &Generation {
        &self.generation
    }

    pub fn open(&self) -> Result<Database> {
        let mut database = Database::open(&self.generation.path, SledSettings::FOR_FILLING)?;
        // Filling it does not keep up the sum of its checksums.
        database.sum_at_open = None;
        Ok(database)
    }

    /// Only on opening does sled write the summary of its log that makes the next start quick.
    pub fn reopen(&self, database: Database) -> Result<Database> {
        database.write(&Changes::new(), None)?;
        database.confirm()?;
        drop(database);
        self.generation.open()
    }

    /// Makes it the store. What was written to it must have been synced.
    pub fn seal(mut self, folder: &Folder) -> Result<Generation> {
        folder.mark_current()?;
        let generation = self.generation.clone();
        let seal = generation.path.join(SEAL);
        if let Err(cause) = files::write(&seal, &format!("{}\n", generation.size())) {
            // If the seal exists and cannot be removed, the next start will open this generation.
            // Sealing has then worked, despite the error.
            if !seal.exists() || fs::remove_file(&seal).is_ok() {
                return Err(StoreError::in_folder(&generation.path)(cause));
            }
        }
        self.is_sealed = true;
        let _ = fs::remove_file(generation.path.join(DRAFT));
        Ok(generation)
    }
}

impl Drop for DraftGeneration {
    fn drop(&mut self) {
        if !self.is_sealed {
            self.generation.remove();
        }
    }
}
