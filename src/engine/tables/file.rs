//! The tables on disk. Format 1 is a header and the resident tables; `paged` has format 2.
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 10 | `DAMATABLES` |
//! | 1 | The format, 1 |
//! | 1 | The most pieces |
//! | 4 | A CRC-32 of all other bytes |
//! | 4 a block | Table by table, where each block of 128 entries lies after the header |
//! | The rest | The blocks, as `block` packs them. Equal ones are kept once. |
//!
//! A table has a row for each placement of the waiting side and a column for each of the mover,
//! numbered by the combinatorial number system. An entry is a `Verdict::code`.
//!
//! In both formats numbers are little-endian, and the bytes depend neither on the number of threads
//! nor on interruptions. A file is renamed into place, so a reader never finds a part of one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process,
};

use super::{
    error::TablesError,
    paged::{self, MAGIC, Paged},
    probe::Tables,
    resident::Resident,
};

/// Any change to the numbering, the packing or the rules takes a new one.
const VERSION: u8 = 1;

/// The magic, the version, the most pieces and a CRC-32.
type Header = [u8; 16];

impl Tables {
    /// Where a data folder keeps its tables.
    pub fn path(data_folder: &Path) -> PathBuf {
        data_folder.join("endgames.tables")
    }

    /// Opens the tables of a data folder. If it has none, they are empty.
    ///
    /// Those of up to four pieces are read and checked now. Five-piece tables stay on disk, and
    /// each page is checked when it is read; see [`take_fault`](Self::take_fault).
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

    fn read(path: &Path) -> Result<Self, TablesError> {
        let failed = |cause| TablesError::reading(path, cause);
        let mut file = File::open(path).map_err(failed)?;
        let mut header = Header::default();
        file.read_exact(&mut header).map_err(failed)?;
        match header {
            [magic @ .., _, _, _, _, _, _] if magic != MAGIC => {
                Err(TablesError::Damaged(path.into()))
            }
            [.., VERSION, _, _, _, _, _] => {
                let resident = read_resident(file, header).map_err(failed)?;
                Ok(Self { resident, paged: None })
            }
            [.., paged::VERSION, _, _, _, _, _] => {
                let (resident, paged) = Paged::open(file, path).map_err(failed)?;
                Ok(Self { resident, paged: Some(paged) })
            }
            _ => Err(TablesError::OtherVersion(path.into())),
        }
    }

    /// Reads and checks all that [`load`](Self::load) has left on disk.
    pub fn check(&self) -> Result<(), TablesError> {
        let Some(paged) = &self.paged else { return Ok(()) };
        paged.copy_to(&mut io::sink()).map_err(|cause| TablesError::reading(paged.path(), cause))
    }

    /// Why the five-piece tables have stopped answering, if a probe has met a page that is
    /// damaged or unreadable. It is told once. The smaller tables go on.
    pub fn take_fault(&self) -> Option<TablesError> {
        self.paged.as_ref()?.take_fault()
    }

    /// Replaces the tables of a data folder. A reader finds the old file or the new, never a part.
    pub fn save(&self, data_folder: &Path) -> Result<(), TablesError> {
        self.check()?;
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
        if let Some(paged) = &self.paged {
            paged.copy_to(&mut file)?;
        } else {
            file.write_all(&header_of(&self.resident))?;
            file.write_all(&self.resident.bytes)?;
        }
        file.sync_all()
    }
}

fn read_resident(mut file: File, header: Header) -> io::Result<Resident> {
    let [.., most_pieces, _, _, _, _] = header;
    let size = file.metadata()?.len().saturating_sub(header.len() as u64);
    let resident = Resident::read(most_pieces.into(), size, |bytes| file.read_exact(bytes))?;
    if header_of(&resident) == header { Ok(resident) } else { Err(ErrorKind::InvalidData.into()) }
}

fn header_of(resident: &Resident) -> Header {
    let mut header = Header::default();
    let (described, checksum) = header.split_at_mut(MAGIC.len() + 2);
    described.copy_from_slice(&[&MAGIC[..], &[VERSION, resident.most_pieces as u8]].concat());
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(described);
    hasher.update(&resident.bytes);
    checksum.copy_from_slice(&hasher.finalize().to_le_bytes());
    header
}
