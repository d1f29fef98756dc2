//! Files and folders that only their owner can read, and that a crash leaves whole or not at all.

use std::{
    fs::{self, DirBuilder, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

const UNFINISHED: &str = "unfinished";

/// A temporary file that is renamed into place once it is whole, and removed if it is dropped before.
/// It is locked while it is written, so an unlocked one was left by a killed process.
pub struct NewFile {
    pub file: File,
    unfinished: PathBuf,
    path: PathBuf,
}

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let unfinished =
            path.with_added_extension(format!("{:08x}.{UNFINISHED}", fastrand::u32(..)));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = create_locked(&unfinished, &mut options)?;
        Ok(Self { file, unfinished, path: path.to_owned() })
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.unfinished, &self.path)?;
        sync_name(&self.path)
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.unfinished);
    }
}

/// Makes a file that [`remove_unless_locked`] leaves alone for as long as it is open.
pub fn create_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    loop {
        let file = options.write(true).create_new(true).open(path)?;
        // A file system without locks is no danger: a file is removed only by someone who holds its
        // lock.
        let _ = file.lock();
        // It may have been removed before it was locked.
        if fs::exists(path)? {
            return Ok(file);
        }
    }
}

pub fn remove_unless_locked(path: &Path) {
    if path.is_file()
        && let Ok(file) = File::open(path)
        && file.try_lock().is_ok()
    {
        let _ = fs::remove_file(path);
    }
}

/// Removes each [`NewFile`] that a killed process has left in a folder.
pub fn remove_unfinished(folder: &Path) {
    let is_new_file = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut parts = name.rsplit('.');
        parts.next() == Some(UNFINISHED)
            && parts.next().is_some_and(|id| id.len() == 8 && u32::from_str_radix(id, 16).is_ok())
    };
    for path in list(folder).unwrap_or_default().into_iter().filter(is_new_file) {
        remove_unless_locked(&path);
    }
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut new = NewFile::create(path)?;
    new.file.write_all(text.as_bytes())?;
    new.finish()
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The folder that holds `path`, even if that is a bare name.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new name outlast a power cut. Only Unix lets a folder be synced.
pub fn sync_name(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(parent(path))?.sync_all() } else { Ok(()) }
}

/// What a folder holds. A missing one holds nothing.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

/// The length of a file, or of all the files under a folder.
pub fn size(path: &Path) -> u64 {
    match list(path) {
        Ok(entries) => entries.iter().map(|entry| size(entry)).sum(),
        Err(_) => fs::metadata(path).map_or(0, |file| file.len()),
    }
}

/// How long ago a file was last written. If the clock has been set back past that, it is as far
/// from now the other way, so that the file does not count as new until the clock catches up.
pub fn age(path: &Path) -> Option<Duration> {
    let written = fs::metadata(path).ok()?.modified().ok()?;
    Some(written.elapsed().unwrap_or_else(|ahead| ahead.duration()))
}
