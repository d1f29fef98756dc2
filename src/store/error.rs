use std::{
    convert::Infallible,
    io,
    path::{Path, PathBuf},
};

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Each displays as a sentence for whoever runs the bot.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Another dama is using {}; stop it, or name another folder with --data.", .0.display())]
    Locked(PathBuf),
    #[error("The data in {} is in format {found}, from a newer release; upgrade dama to open it.", folder.display())]
    TooNew { folder: PathBuf, found: u32 },
    #[error("Cannot use {} ({cause}); mend that, or name another folder with --data.", path.display())]
    Folder { path: PathBuf, cause: io::Error },
    #[error("{} holds no version number; restore a backup with --force.", .0.display())]
    NoVersion(PathBuf),
    #[error("{} lacks its file \"sealed\", and may be half a copy; copy it again, or restore a backup with --force.", .0.display())]
    Unsealed(PathBuf),
    #[error("The store is damaged and has lost its latest changes, in {lost} confirmed writes; restore a backup with --force, or delete {} to go on without them.", file.display())]
    RolledBack { file: PathBuf, lost: u64 },
    #[error("The store in {} cannot be opened; check the disk, and restore a backup with --force if it is damaged.", .0.display())]
    Damaged(PathBuf),
    #[error("The disk that holds {} is full; free some space.", .0.display())]
    DiskFull(PathBuf),
    #[error("A record in the table {0} is unreadable; stop the bot and run dama repair.")]
    Unreadable(&'static str),
    #[error("A record could not be encoded ({0}); please report this.")]
    Encoding(#[from] minicbor::encode::Error<Infallible>),
    #[error("The store failed ({0}); check the disk, and restore a backup if it is damaged.")]
    Database(#[from] sled::Error),
    #[error("A write to the store has failed, and it has yet to recover; check the disk.")]
    Broken,
    #[error("The bot stopped before the work was done.")]
    Stopped,
    #[error("There is a store in {} already; add --force to replace it.", .0.display())]
    Occupied(PathBuf),
    #[error("Cannot read {}: {flaw}.", file.display())]
    Backup { file: PathBuf, flaw: BackupError },
    #[error("Cannot write {} ({cause}).", file.display())]
    Unwritable { file: PathBuf, cause: io::Error },
}

impl StoreError {
    pub(super) fn in_folder(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| match cause.kind() {
            io::ErrorKind::StorageFull => Self::DiskFull(path.to_owned()),
            _ => Self::Folder { path: path.to_owned(), cause },
        }
    }

    pub(super) fn in_writing(file: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Unwritable { file: file.to_owned(), cause }
    }
}

/// Why a backup cannot be restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a backup of dama's")]
    NotABackup,
    #[error("it is in format {0}, from a newer release, so upgrade dama to restore it")]
    TooNew(u32),
    #[error("it is in the older format {0}; restore it into an empty folder, and back that up")]
    TooOld(u32),
    #[error("it is cut short, so use another backup")]
    Truncated,
    #[error("it is damaged, so use another backup")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
}
