//! The tables on disk: a header, and then their bytes as they lie in memory.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process,
};

use super::probe::Tables;

const MAGIC: [u8; 10] = *b"DAMATABLES";

/// Goes up with any change to the numbering, the packing or the rules.
const VERSION: u8 = 1;

/// The magic, the version, the most pieces and a CRC-32.
type Header = [u8; 16];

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
}

impl Tables {
    /// Where a data folder keeps its tables.
    pub fn path(data_folder: &Path) -> PathBuf {
        data_folder.join("endgames.tables")
    }

    /// Reads and checks the tables of a data folder. If it has none, they are empty.
    pub fn load(data_folder: &Path) -> Result<Self, TablesError> {
        let path = Self::path(data_folder);
        match Self::read(&path) {
            Err(TablesError::Unreadable(_, cause))
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Self::default())
            }
            result => result,
        }
    }

    /// A file whose header or size rules it out is refused before the rest is read.
    fn read(path: &Path) -> Result<Self, TablesError> {
        let damaged = || TablesError::Damaged(path.into());
        let unreadable = |cause: io::Error| match cause.kind() {
            ErrorKind::UnexpectedEof => damaged(),
            _ => TablesError::Unreadable(path.into(), cause),
        };
        let mut file = File::open(path).map_err(unreadable)?;
        let mut header = Header::default();
        file.read_exact(&mut header).map_err(unreadable)?;
        let [magic @ .., version, most_pieces, _, _, _, _] = header;
        if magic == MAGIC && version != VERSION {
            return Err(TablesError::OtherVersion(path.into()));
        }
        let most_pieces = usize::from(most_pieces);
        let size = file.metadata().map_err(unreadable)?.len().saturating_sub(header.len() as u64);
        if magic != MAGIC
            || most_pieces > Self::MOST_PIECES
            || !Self::possible_sizes(most_pieces).contains(&size)
        {
            return Err(damaged());
        }
        let mut bytes = vec![0; size as usize];
        file.read_exact(&mut bytes).map_err(unreadable)?;
        let tables = Self { most_pieces, directories: Self::lay_out(most_pieces).0, bytes };
        if tables.header() == header { Ok(tables) } else { Err(damaged()) }
    }

    /// Replaces the tables of a data folder. A reader finds the old file or the new, never a part.
    pub fn save(&self, data_folder: &Path) -> Result<(), TablesError> {
        let path = Self::path(data_folder);
        let draft = path.with_extension(format!("{}.draft", process::id()));
        let written = fs::create_dir_all(data_folder)
            .and_then(|()| self.write(&draft))
            .and_then(|()| fs::rename(&draft, &path));
        written.map_err(|cause| {
            // There may be no draft to remove, and the first error is the one to tell.
            drop(fs::remove_file(&draft));
            TablesError::Unwritable(path, cause)
        })
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut file = File::create(path)?;
        file.write_all(&self.header())?;
        file.write_all(&self.bytes)?;
        file.sync_all()
    }

    fn header(&self) -> Header {
        let mut header = Header::default();
        let (described, checksum) = header.split_at_mut(MAGIC.len() + 2);
        described.copy_from_slice(&[&MAGIC[..], &[VERSION, self.most_pieces as u8]].concat());
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(described);
        hasher.update(&self.bytes);
        checksum.copy_from_slice(&hasher.finalize().to_le_bytes());
        header
    }
}
