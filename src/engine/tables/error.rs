use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// Why the tables could not be loaded or saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TablesError {
    /// The file is not as it was written.
    #[error("The endgame tables in {0} are damaged; rebuild them with `dama tables build`.")]
    Damaged(PathBuf),
    /// Another release wrote the file.
    #[error(
        "The endgame tables in {0} are of another release; rebuild them with `dama tables build`."
    )]
    OtherVersion(PathBuf),
    /// The file is there, but the system would not read it.
    #[error("The endgame tables in {0} cannot be read: {1}. Make the file readable, or remove it.")]
    Unreadable(PathBuf, io::Error),
    /// The file or its folder could not be written.
    #[error("The endgame tables cannot be written to {0}: {1}. Name another folder with --data.")]
    Unwritable(PathBuf, io::Error),
    /// Another process is building five-piece tables in the same folder.
    #[error("The endgame tables in {0} are already being built. Wait for that build, or stop it.")]
    Busy(PathBuf),
}

impl TablesError {
    /// A file that ends early or fails a checksum is damaged.
    pub(super) fn reading(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::InvalidData => Self::Damaged(path.into()),
            _ => Self::Unreadable(path.into(), cause),
        }
    }
}
