//! Format 2: tables that stay on disk, behind the resident ones of a piece fewer.
//!
//! The file is a header, the resident tables and a section for each matchup, each from the start
//! of a page. It grows section by section, so an unfinished one is its own checkpoint.
//!
//! The header is `DAMATABLES`, a byte each for the format, the pieces and the solver's draw limit,
//! and four for the size of the resident tables, which are format 1 without its header.
//!
//! A block is kept twice. The search skims its `runs` of wins, draws and losses. Its `distances`
//! are slow to decode, and are read only at the root or when the draw limit is near.

mod arithmetic;
mod distances;
mod entries;
mod pages;
mod runs;
mod section;

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

pub(super) use section::pack;

use self::{
    pages::{Pages, next_boundary},
    section::Section,
};
use super::{
    error::TablesError,
    resident::Resident,
    slice::{Matchup, Oriented},
    verdict::{Verdict, Wdl},
};
use crate::rules::{Position, RuleSet};

/// How a file of any format begins.
pub(super) const MAGIC: [u8; 10] = *b"DAMATABLES";

/// Any change to the numbering, the packing or the rules takes a new one.
pub(super) const VERSION: u8 = 2;

/// The magic, the version, the pieces, the draw limit and the size of the resident tables.
type Header = [u8; 17];

pub(super) struct Paged {
    pages: Pages,
    path: PathBuf,
    pieces: usize,
    /// The draw limit that the tables were solved under.
    quiet_limit: u8,
    /// By the slot of their matchup.
    sections: Vec<Option<Box<Section>>>,
    /// The page boundary after the last section.
    end: u64,
    /// After one bad page no other is used: a win whose way is unknown could not be brought home.
    has_failed: AtomicBool,
    untold_fault: Mutex<Option<io::Error>>,
}

impl Paged {
    /// Opens a finished file. Of its sections, it reads only where they end.
    pub fn open(file: File, path: &Path) -> io::Result<(Resident, Self)> {
        let pages = Pages::new(file);
        let (resident, quiet_limit) = read_front(&pages)?;
        let mut tables = Self::new(pages, path, &resident, quiet_limit);
        for matchup in tables.missing() {
            tables.add(matchup, Section::open(&tables.pages, matchup, tables.end)?);
        }
        if !tables.pages.ends_at(tables.end)? {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok((resident, tables))
    }

    /// Keeps as much of an unfinished file as is whole and sound, and drops the rest. `build`
    /// gives the resident tables if not even they are.
    pub fn resume(
        file: File,
        path: &Path,
        pieces: usize,
        quiet_limit: u8,
        build: &dyn Fn() -> Resident,
    ) -> io::Result<(Resident, Self)> {
        let mut pages = Pages::new(file);
        let resident = match read_front(&pages) {
            Ok((resident, limit)) if (resident.most_pieces + 1, limit) == (pieces, quiet_limit) => {
                resident
            }
            _ => {
                let resident = build();
                write_front(&mut pages, &resident, quiet_limit)?;
                resident
            }
        };
        let mut tables = Self::new(pages, path, &resident, quiet_limit);
        for matchup in tables.missing() {
            let Ok(section) = Section::open(&tables.pages, matchup, tables.end) else { break };
            if tables.pages.copy(tables.end, section.end, &mut io::sink()).is_err() {
                break;
            }
            tables.add(matchup, section);
        }
        tables.pages.write(tables.end, &[])?;
        Ok((resident, tables))
    }

    fn new(pages: Pages, path: &Path, resident: &Resident, quiet_limit: u8) -> Self {
        Self {
            pages,
            path: path.into(),
            pieces: resident.most_pieces + 1,
            quiet_limit,
            sections: (0..Matchup::SLOTS).map(|_| None).collect(),
            end: next_boundary(resident_start() + resident.bytes.len() as u64),
            has_failed: AtomicBool::new(false),
            untold_fault: Mutex::new(None),
        }
    }

    /// The matchups that have no section yet, in the order of the file.
    pub fn missing(&self) -> Vec<Matchup> {
        let mut matchups = Matchup::of_size(self.pieces);
        matchups.retain(|matchup| self.sections[matchup.slot()].is_none());
        matchups
    }

    /// Writes the section of the first missing matchup.
    pub fn append(&mut self, matchup: Matchup, section: &[u8]) -> io::Result<()> {
        self.pages.write(self.end, section)?;
        self.add(matchup, Section::open(&self.pages, matchup, self.end)?);
        Ok(())
    }

    fn add(&mut self, matchup: Matchup, section: Section) {
        self.end = section.end;
        self.sections[matchup.slot()] = Some(Box::new(section));
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Copies the file, and checks each page on the way.
    pub fn copy_to(&self, to: &mut dyn Write) -> io::Result<()> {
        self.pages.copy(0, self.end, to)
    }

    pub fn longest_distance(&self) -> u32 {
        self.sections.iter().flatten().map(|it| it.longest_distance.into()).max().unwrap_or(0)
    }

    pub fn draws_hold(&self, quiet_limit: u32) -> bool {
        quiet_limit <= self.quiet_limit.into()
            || !self.sections.iter().flatten().any(|section| section.has_cursed_wins)
    }

    /// The position must be one that is stored, here and in [`wdl`](Self::wdl).
    pub fn verdict(&self, position: &Position, rules: RuleSet) -> Option<Verdict> {
        let position = Oriented::new(position);
        let verdict = self.section(position.matchup)?.verdict(&self.pages, &position, rules);
        verdict.map_err(|cause| self.fail(cause)).ok()
    }

    pub fn wdl(&self, position: &Position, rules: RuleSet, plies_left: u32) -> Option<Wdl> {
        let position = Oriented::new(position);
        let wdl = self.section(position.matchup)?.wdl(&self.pages, &position, rules, plies_left);
        wdl.map_err(|cause| self.fail(cause)).ok()
    }

    fn section(&self, matchup: Matchup) -> Option<&Section> {
        self.sections[matchup.slot()].as_deref().filter(|_| !self.has_failed.load(Relaxed))
    }

    #[cold]
    fn fail(&self, cause: io::Error) {
        if !self.has_failed.swap(true, Relaxed) {
            *self.untold_fault.lock().unwrap_or_else(PoisonError::into_inner) = Some(cause);
        }
    }

    pub fn take_fault(&self) -> Option<TablesError> {
        let cause = self.untold_fault.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(TablesError::reading(&self.path, cause))
    }
}

/// The pieces and the draw limit settle every byte of a file.
impl PartialEq for Paged {
    fn eq(&self, other: &Self) -> bool {
        (self.pieces, self.quiet_limit, self.end) == (other.pieces, other.quiet_limit, other.end)
    }
}

impl Eq for Paged {}

fn resident_start() -> u64 {
    next_boundary(size_of::<Header>() as u64)
}

/// The resident tables, and the draw limit of the others.
fn read_front(pages: &Pages) -> io::Result<(Resident, u8)> {
    let mut header = Header::default();
    pages.read_once(0, &mut header)?;
    let [magic @ .., version, pieces, quiet_limit, _, _, _, _] = header;
    if magic != MAGIC || version != VERSION || pieces < 3 {
        return Err(ErrorKind::InvalidData.into());
    }
    let size = header.last_chunk().copied().map_or(0, u32::from_le_bytes);
    let fill = |bytes: &mut [u8]| pages.read_once(resident_start(), bytes);
    Ok((Resident::read(usize::from(pieces) - 1, size.into(), fill)?, quiet_limit))
}

fn write_front(pages: &mut Pages, resident: &Resident, quiet_limit: u8) -> io::Result<()> {
    let (pieces, size) = (resident.most_pieces as u8 + 1, resident.bytes.len() as u32);
    pages.write(0, &[&MAGIC[..], &[VERSION, pieces, quiet_limit], &size.to_le_bytes()].concat())?;
    pages.write(resident_start(), &resident.bytes).map(drop)
}
