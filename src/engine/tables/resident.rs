//! The tables that lie in memory whole, where a probe reads one entry without unpacking any other.

use std::io::{self, ErrorKind};

use rustc_hash::FxHashMap;

use super::{
    block,
    index::{Ending, Placement},
    parallel::map_chunks,
    solution::Solution,
    verdict::Verdict,
};
use crate::rules::{Moves, Position, RuleSet};

/// The size of one block's address in a directory.
const ADDRESS_BYTES: usize = size_of::<u32>();

/// Where each block that has been added lies.
pub(super) type Addresses = FxHashMap<Vec<u8>, u32>;

#[derive(Default, PartialEq, Eq)]
pub(super) struct Resident {
    pub most_pieces: usize,
    /// For each ending's slot, where in `bytes` the addresses of its blocks begin.
    directories: Vec<usize>,
    /// All directories, and then the blocks.
    pub bytes: Vec<u8>,
}

impl Resident {
    pub const MOST_PIECES: usize = 4;
    pub const LONGEST_DISTANCE: u32 = 66;

    /// Tables with their directories laid out, and no block yet.
    pub fn new(most_pieces: usize) -> Self {
        let (mut directories, mut end) = (vec![0; Ending::SLOTS], 0);
        for ending in Ending::up_to(most_pieces) {
            directories[ending.slot()] = end;
            end += ending.entries().div_ceil(block::ENTRIES) * ADDRESS_BYTES;
        }
        Self { most_pieces, directories, bytes: vec![0; end] }
    }

    /// Has `fill` supply the bytes, unless such tables cannot have `size` of them.
    pub fn read(
        most_pieces: usize,
        size: u64,
        fill: impl FnOnce(&mut [u8]) -> io::Result<()>,
    ) -> io::Result<Self> {
        if most_pieces > Self::MOST_PIECES {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut resident = Self::new(most_pieces);
        let least = resident.bytes.len() as u64;
        let most = least + least / ADDRESS_BYTES as u64 * block::MAX_BYTES as u64;
        if !(least..=most).contains(&size) {
            return Err(ErrorKind::InvalidData.into());
        }
        resident.bytes = vec![0; size as usize];
        fill(&mut resident.bytes)?;
        Ok(resident)
    }

    /// Equal blocks, of any ending and either rule set, are kept once.
    pub fn add(&mut self, ending: Ending, blocks: Vec<Vec<u8>>, addresses: &mut Addresses) {
        for (number, block) in blocks.into_iter().enumerate() {
            let address = addresses.entry(block).or_insert_with_key(|block| {
                let address = self.bytes.len() as u32;
                self.bytes.extend(block);
                address
            });
            let place = self.address_of(ending, number);
            self.bytes[place..][..ADDRESS_BYTES].copy_from_slice(&address.to_le_bytes());
        }
    }

    /// The position may have one piece more than the tables hold, unless it [`is_stored`].
    pub fn verdict(&self, position: &Position, rules: RuleSet) -> Verdict {
        if position.own().is_empty() {
            Verdict::Loss(0)
        } else if position.enemy().is_empty() {
            Verdict::Win(0)
        } else if rules.draws_one_against_one() && position.occupied().len() == 2 {
            Verdict::Draw
        } else if position.must_capture() {
            self.best_capture(position, rules)
        } else {
            let (ending, entry) = Ending::locate(position, rules);
            self.stored(ending, entry).unwrap_or(Verdict::Draw)
        }
    }

    /// Captures are played out rather than stored, which lets the tables pack far better.
    fn best_capture(&self, position: &Position, rules: RuleSet) -> Verdict {
        let mut captures = Moves::default();
        position.generate_captures(rules, &mut captures);
        let mut best = Verdict::Loss(1);
        for &capture in &captures {
            best = best.max(self.verdict(&position.play(capture), rules).before(true));
            if best > Verdict::Draw {
                break;
            }
        }
        best
    }

    /// Gives `None` only for a file that was forged to pass its checksum.
    fn stored(&self, ending: Ending, entry: usize) -> Option<Verdict> {
        let address = self.bytes.get(self.address_of(ending, entry / block::ENTRIES)..)?;
        let start = u32::from_le_bytes(*address.first_chunk()?);
        block::read(self.bytes.get(start as usize..)?, entry % block::ENTRIES)
    }

    /// Where a block's address is kept.
    fn address_of(&self, ending: Ending, block: usize) -> usize {
        self.directories[ending.slot()] + block * ADDRESS_BYTES
    }
}

/// Whether tables keep a verdict for the position: the game goes on, and not with a capture.
#[inline]
pub(super) fn is_stored(position: &Position) -> bool {
    !position.own().is_empty() && !position.enemy().is_empty() && !position.must_capture()
}

/// An ending's blocks, from the solution of its matchup.
pub(super) fn pack(ending: Ending, solution: &Solution) -> Vec<Vec<u8>> {
    let movers: Vec<Placement> = ending.mover.placements().collect();
    let opponents: Vec<Placement> = ending.opponent.canonical_placements().collect();
    let pieces = ending.mover.size() + ending.opponent.size();
    let verdict = |entry: usize| {
        let position = movers[entry % movers.len()].facing(opponents[entry / movers.len()]);
        (position.occupied().len() == pieces && is_stored(&position))
            .then(|| solution.verdict(&position, ending.rules))
    };
    let chunks = map_chunks(ending.entries(), 256 * block::ENTRIES, &|entries| {
        let verdicts: Vec<_> = entries.map(verdict).collect();
        verdicts.chunks(block::ENTRIES).map(block::pack).collect::<Vec<_>>()
    });
    chunks.into_iter().flatten().collect()
}
