//! A backup's bytes: a header, compressed blocks of entries, and an empty block for an end.
//!
//! Each part ends with the checksum of all the parts so far, so none can be changed, moved or lost.

use std::io::{self, Read, Write};

use crc32fast::Hasher;
use zlib_rs::{
    DeflateConfig, InflateConfig, ReturnCode, compress_bound, compress_slice, decompress_slice,
};

use crate::{
    model::Timestamp,
    store::{error::BackupError, folder::FORMAT},
};

const MAGIC: &[u8; 12] = b"dama backup\n";
/// A block ends with the entry that takes it past this.
const BLOCK_BYTES: usize = if cfg!(test) { 256 } else { 256 << 10 };
/// Far above any record, and all that a damaged length can make a reader allocate.
const LONGEST_BLOCK: usize = 16 << 20;
const COMPRESSION_LEVEL: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackupSummary {
    pub format: u32,
    pub made: Timestamp,
    pub entries: u64,
}

pub struct BackupWriter<W> {
    out: W,
    checksum: Hasher,
    block: Vec<u8>,
    summary: BackupSummary,
}

impl<W: Write> BackupWriter<W> {
    pub fn begin(out: W, format: u32, made: Timestamp) -> io::Result<Self> {
        let summary = BackupSummary { format, made, entries: 0 };
        let mut writer = Self { out, checksum: Hasher::new(), block: Vec::new(), summary };
        writer.write_part(&[MAGIC, &format.to_le_bytes(), &made.0.to_le_bytes()])?;
        Ok(writer)
    }

    pub fn add(&mut self, key: &[u8], value: &[u8]) -> io::Result<()> {
        postcard::to_io(&(key, value), &mut self.block).map_err(io::Error::other)?;
        self.summary.entries += 1;
        if self.block.len() >= BLOCK_BYTES { self.write_block() } else { Ok(()) }
    }

    pub fn end(mut self) -> io::Result<BackupSummary> {
        if !self.block.is_empty() {
            self.write_block()?;
        }
        self.write_part(&[&[0; 8]])?;
        Ok(self.summary)
    }

    fn write_block(&mut self) -> io::Result<()> {
        let mut room = vec![0; compress_bound(self.block.len())];
        let (packed, code) =
            compress_slice(&mut room, &self.block, DeflateConfig::new(COMPRESSION_LEVEL));
        if code != ReturnCode::Ok || self.block.len().max(packed.len()) > LONGEST_BLOCK {
            return Err(io::Error::other("a record is too long"));
        }
        let [packed_length, length] =
            [packed.len(), self.block.len()].map(|length| (length as u32).to_le_bytes());
        self.block.clear();
        self.write_part(&[&packed_length, &length, packed])
    }

    fn write_part(&mut self, fields: &[&[u8]]) -> io::Result<()> {
        let mut part = fields.concat();
        self.checksum.update(&part);
        part.extend(self.checksum.clone().finalize().to_le_bytes());
        self.out.write_all(&part)
    }
}

type Entries<'a> = Vec<(&'a [u8], &'a [u8])>;

pub struct BackupReader<R> {
    input: R,
    checksum: Hasher,
    block: Vec<u8>,
    summary: BackupSummary,
}

impl<R: Read> BackupReader<R> {
    pub fn begin(mut input: R) -> Result<Self, BackupError> {
        let mut magic = Vec::new();
        input.by_ref().take(MAGIC.len() as u64).read_to_end(&mut magic)?;
        if magic != MAGIC {
            return Err(BackupError::NotABackup);
        }
        let summary = BackupSummary { format: 0, made: Timestamp(0), entries: 0 };
        let mut reader = Self { input, checksum: Hasher::new(), block: Vec::new(), summary };
        reader.checksum.update(MAGIC);
        reader.summary.format = u32::from_le_bytes(reader.field()?);
        reader.summary.made = Timestamp(u64::from_le_bytes(reader.field()?));
        reader.end_part()?;
        match reader.summary.format {
            0 => Err(BackupError::Damaged),
            1..=FORMAT => Ok(reader),
            newer => Err(BackupError::TooNew(newer)),
        }
    }

    /// The next entries, or None at the proper end of the file.
    pub fn next_block(&mut self) -> Result<Option<Entries<'_>>, BackupError> {
        let (packed_length, length) = (self.length()?, self.length()?);
        let mut packed = vec![0; packed_length];
        fill(&mut self.input, &mut packed)?;
        self.checksum.update(&packed);
        self.end_part()?;
        if (packed_length, length) == (0, 0) {
            return if self.input.read(&mut [0])? == 0 {
                Ok(None)
            } else {
                Err(BackupError::Damaged)
            };
        }
        self.block.resize(length, 0);
        let (block, code) = decompress_slice(&mut self.block, &packed, InflateConfig::default());
        if code != ReturnCode::Ok || block.len() != length {
            return Err(BackupError::Damaged);
        }
        let (mut rest, mut entries) = (&*block, Vec::new());
        while !rest.is_empty() {
            let entry;
            (entry, rest) = postcard::take_from_bytes(rest).map_err(|_| BackupError::Damaged)?;
            entries.push(entry);
        }
        self.summary.entries += entries.len() as u64;
        Ok(Some(entries))
    }

    pub fn summary(&self) -> BackupSummary {
        self.summary
    }

    fn field<const N: usize>(&mut self) -> Result<[u8; N], BackupError> {
        let mut bytes = [0; N];
        fill(&mut self.input, &mut bytes)?;
        self.checksum.update(&bytes);
        Ok(bytes)
    }

    fn length(&mut self) -> Result<usize, BackupError> {
        let length = u32::from_le_bytes(self.field()?) as usize;
        if length <= LONGEST_BLOCK { Ok(length) } else { Err(BackupError::Damaged) }
    }

    fn end_part(&mut self) -> Result<(), BackupError> {
        let mut stored = [0; 4];
        fill(&mut self.input, &mut stored)?;
        let is_intact = u32::from_le_bytes(stored) == self.checksum.clone().finalize();
        if is_intact { Ok(()) } else { Err(BackupError::Damaged) }
    }
}

fn fill(input: &mut impl Read, bytes: &mut [u8]) -> Result<(), BackupError> {
    input.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => BackupError::Truncated,
        _ => error.into(),
    })
}

#[cfg(test)]
mod tests;
