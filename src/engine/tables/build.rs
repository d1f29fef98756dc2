//! Solves the matchups in order, and packs each into the tables.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    conversions::{Conversions, ToConversion},
    error::TablesError,
    index::Ending,
    paged::{self, Paged},
    probe::Tables,
    resident::{self, Addresses, Resident},
    slice::{Layout, Matchup},
    solve::solve,
};
use crate::rules::{Colour, Game, RuleSet};

/// The draw limit that the tables are solved under.
const QUIET_LIMIT: u8 = Game::DEFAULT_QUIET_LIMIT as u8;

/// A little more than the file of five pieces takes.
const FIVE_PIECE_BYTES: u64 = 700_000_000;
/// The same for up to four.
const FOUR_PIECE_BYTES: u64 = 30_000_000;

/// How far [`Tables::build_in`] has come, in units of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What an interrupted build had left.
    pub resumed: u64,
    /// What is done, with that.
    pub done: u64,
    /// All that there is to do.
    pub total: u64,
}

impl Tables {
    /// How many entries [`build`](Self::build) works through.
    pub fn entries(most_pieces: usize) -> u64 {
        let endings = Ending::up_to(most_pieces.min(Resident::MOST_PIECES));
        endings.map(|ending| ending.entries() as u64).sum()
    }

    /// Solves every ending of up to `most_pieces`, or of
    /// [`MOST_PIECES_IN_MEMORY`](Self::MOST_PIECES_IN_MEMORY) if that is less. `advance` is told
    /// of each batch of entries that is done. For five pieces, see [`build_in`](Self::build_in).
    pub fn build(most_pieces: usize, advance: impl Fn(u64) + Sync) -> Self {
        Self::build_resident(most_pieces.min(Resident::MOST_PIECES), &advance)
    }

    fn build_resident(most_pieces: usize, advance: &dyn Fn(u64)) -> Self {
        let mut tables = Self { resident: Resident::new(most_pieces), paged: None };
        let (mut addresses, conversions) = (Addresses::default(), Conversions::new(most_pieces));
        for matchups in (2..=most_pieces).map(Matchup::of_size) {
            // The format has the blocks in the order of pieces, men and slot.
            for stage in matchups.chunk_by(|a, b| a.men() == b.men()) {
                let mut packed = Vec::new();
                for &matchup in stage {
                    let exits = ToConversion { known: &tables, conversions: &conversions };
                    let solution = solve(matchup, &exits, QUIET_LIMIT, &|_| ());
                    for ending in endings(matchup) {
                        packed.push((ending, resident::pack(ending, &solution)));
                        advance(ending.entries() as u64);
                    }
                }
                packed.sort_by_key(|(ending, _)| ending.slot());
                for (ending, blocks) in packed {
                    tables.resident.add(ending, blocks, &mut addresses);
                }
            }
        }
        tables
    }

    /// Solves every ending of up to `most_pieces`, or of [`MOST_PIECES`](Self::MOST_PIECES) if
    /// that is less, and replaces the tables of a data folder with them.
    ///
    /// Five pieces take minutes. If such a build is stopped in any way, the next goes on from the
    /// last ending that it had finished.
    pub fn build_in(
        data_folder: &Path,
        most_pieces: usize,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<(), TablesError> {
        if most_pieces > Resident::MOST_PIECES {
            return Self::build_paged(data_folder, Self::MOST_PIECES, QUIET_LIMIT, report);
        }
        let (done, total) = (AtomicU64::new(0), Self::entries(most_pieces));
        let advance = |entries| {
            report(Progress {
                resumed: 0,
                done: done.fetch_add(entries, Relaxed) + entries,
                total,
            });
        };
        Self::build(most_pieces, advance).save(data_folder)
    }

    /// How many more bytes [`build_in`](Self::build_in) may write to the data folder.
    pub fn bytes_to_build(data_folder: &Path, most_pieces: usize) -> u64 {
        if most_pieces <= Resident::MOST_PIECES {
            return FOUR_PIECE_BYTES;
        }
        let written = fs::metadata(unfinished_path(data_folder)).map_or(0, |file| file.len());
        FIVE_PIECE_BYTES.saturating_sub(written)
    }

    /// Builds the endings of 3 to 5 `pieces` as paged ones, under a draw limit below 128.
    /// The tests use it to try on three pieces all that five go through.
    #[doc(hidden)]
    pub fn build_paged(
        data_folder: &Path,
        pieces: usize,
        quiet_limit: u8,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<(), TablesError> {
        let path = unfinished_path(data_folder);
        let unwritable = |cause| TablesError::Unwritable(path.clone(), cause);
        fs::create_dir_all(data_folder).map_err(unwritable)?;
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(unwritable)?;
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(TablesError::Busy(data_folder.into()));
        }
        let smaller = || Self::build_resident(pieces - 1, &|_| ()).resident;
        let (resident, paged) =
            Paged::resume(file, &path, pieces, quiet_limit, &smaller).map_err(unwritable)?;

        // Each slice counts once when it is solved and once when it is packed.
        let work =
            |&matchup: &Matchup| (2 * Colour::BOTH.len() * Layout::new(matchup).slices) as u64;
        let (matchups, missing) = (Matchup::of_size(pieces), paged.missing());
        let total: u64 = matchups.iter().map(work).sum();
        let resumed = total - missing.iter().map(work).sum::<u64>();
        let done = AtomicU64::new(resumed);
        let advance = |slices: usize| {
            let done = done.fetch_add(slices as u64, Relaxed) + slices as u64;
            report(Progress { resumed, done, total });
        };
        advance(0);

        let mut tables = Self { resident, paged: Some(paged) };
        let conversions = Conversions::new(pieces);
        for matchup in missing {
            let exits = ToConversion { known: &tables, conversions: &conversions };
            let solution = solve(matchup, &exits, quiet_limit, &advance);
            if let Some(fault) = tables.take_fault() {
                return Err(fault);
            }
            if let Some(paged) = &mut tables.paged {
                paged.append(matchup, &paged::pack(&solution, &advance)).map_err(unwritable)?;
            }
        }
        let finished = Self::path(data_folder);
        fs::rename(&path, &finished).map_err(|cause| TablesError::Unwritable(finished, cause))
    }
}

fn unfinished_path(data_folder: &Path) -> PathBuf {
    Tables::path(data_folder).with_extension("unfinished")
}

/// The resident tables that a matchup fills.
fn endings(Matchup { white, black }: Matchup) -> Vec<Ending> {
    let mut sides = vec![(white, black), (black, white)];
    sides.dedup();
    let under_each =
        |(mover, opponent)| RuleSet::ALL.map(|rules| Ending { rules, mover, opponent });
    sides.into_iter().flat_map(under_each).collect()
}
