//! A file of checksummed pages, read through a small cache.
//!
//! A memory map would be quicker, but a file that is cut short or a disk that fails would then
//! end the process with a signal.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write},
    sync::{Mutex, PoisonError},
};

const PAGE_BYTES: usize = 4096;
/// What a page holds before its CRC-32. Addresses count these bytes alone.
const PAYLOAD: usize = PAGE_BYTES - size_of::<u32>();
/// The cache takes at most 16 MB.
const CACHED_PAGES: usize = 4096;

type Page = [u8; PAGE_BYTES];

struct Cached {
    number: u64,
    page: Box<Page>,
}

pub(super) struct Pages {
    file: File,
    /// Each page has one slot that it can lie in.
    cache: Vec<Mutex<Option<Cached>>>,
}

/// The first address from `address` on at which a page begins.
pub(super) fn next_boundary(address: u64) -> u64 {
    address.next_multiple_of(PAYLOAD as u64)
}

/// Where in the file the page of an address begins.
fn file_offset(address: u64) -> u64 {
    address / PAYLOAD as u64 * PAGE_BYTES as u64
}

/// It covers the page's number too, so that a page in the wrong place fails.
fn checksum(number: u64, payload: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(payload);
    hasher.finalize().to_le_bytes()
}

impl Pages {
    pub fn new(file: File) -> Self {
        Self { file, cache: (0..CACHED_PAGES).map(|_| Mutex::new(None)).collect() }
    }

    /// Whether the file ends at this boundary.
    pub fn ends_at(&self, end: u64) -> io::Result<bool> {
        Ok(self.file.metadata()?.len() == file_offset(end))
    }

    pub fn read(&self, mut address: u64, mut bytes: &mut [u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let (number, offset) = (address / PAYLOAD as u64, (address % PAYLOAD as u64) as usize);
            let (part, rest) = bytes.split_at_mut(bytes.len().min(PAYLOAD - offset));
            let slot = &self.cache[number as usize % CACHED_PAGES];
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let page = match slot.take() {
                Some(cached) if cached.number == number => cached.page,
                other => {
                    let mut page = other.map_or_else(|| Box::new([0; PAGE_BYTES]), |it| it.page);
                    self.read_page(number, &mut page)?;
                    page
                }
            };
            part.copy_from_slice(&page[offset..][..part.len()]);
            *slot = Some(Cached { number, page });
            (address, bytes) = (address + part.len() as u64, rest);
        }
        Ok(())
    }

    /// Reads from a boundary on, and leaves the cache alone.
    pub fn read_once(&self, start: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut page = [0; PAGE_BYTES];
        for (number, part) in (start / PAYLOAD as u64..).zip(bytes.chunks_mut(PAYLOAD)) {
            self.read_page(number, &mut page)?;
            part.copy_from_slice(&page[..part.len()]);
        }
        Ok(())
    }

    /// Checks the pages between two boundaries, and copies them as they are in the file.
    pub fn copy(&self, start: u64, end: u64, to: &mut dyn Write) -> io::Result<()> {
        let mut page = [0; PAGE_BYTES];
        (start / PAYLOAD as u64..end / PAYLOAD as u64).try_for_each(|number| {
            self.read_page(number, &mut page)?;
            to.write_all(&page)
        })
    }

    fn read_page(&self, number: u64, page: &mut Page) -> io::Result<()> {
        read_at(&self.file, page, number * PAGE_BYTES as u64)?;
        let (payload, sum) = page.split_at(PAYLOAD);
        if sum == checksum(number, payload) { Ok(()) } else { Err(ErrorKind::InvalidData.into()) }
    }

    /// Replaces all from a boundary on with `bytes`, durably. Gives the boundary after them.
    pub fn write(&mut self, start: u64, bytes: &[u8]) -> io::Result<u64> {
        self.cache.fill_with(Mutex::default);
        self.file.set_len(file_offset(start))?;
        self.file.seek(SeekFrom::End(0))?;
        let mut writer = BufWriter::with_capacity(1 << 20, &self.file);
        for (number, part) in (start / PAYLOAD as u64..).zip(bytes.chunks(PAYLOAD)) {
            let mut payload = [0; PAYLOAD];
            payload[..part.len()].copy_from_slice(part);
            writer.write_all(&payload)?;
            writer.write_all(&checksum(number, &payload))?;
        }
        writer.flush()?;
        self.file.sync_all()?;
        Ok(next_boundary(start + bytes.len() as u64))
    }
}

#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(not(unix))]
fn read_at(mut file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    static CURSOR: Mutex<()> = Mutex::new(());
    let _cursor = CURSOR.lock();
    file.seek(SeekFrom::Start(offset))?;
    io::Read::read_exact(&mut file, bytes)
}
