//! The tables in memory, and how a position is looked up in them.

use std::{fmt, ops::RangeInclusive};

use super::{
    block,
    index::{self, Ending},
    verdict::Verdict,
};
use crate::rules::{Moves, Position, RuleSet};

/// The size of one block's address in a directory.
pub(super) const ADDRESS_BYTES: usize = size_of::<u32>();

/// The solved endings of both rule sets. The default holds none.
#[derive(Default, PartialEq, Eq)]
pub struct Tables {
    pub(super) most_pieces: usize,
    /// For each ending's slot, where in `bytes` the addresses of its blocks begin.
    pub(super) directories: Vec<usize>,
    /// All directories, and then the blocks.
    pub(super) bytes: Vec<u8>,
}

impl Tables {
    /// The most pieces, of both sides together, in a position that the tables can hold.
    pub const MOST_PIECES: usize = index::MOST_PIECES;

    /// The greatest distance in any table. With a lower draw limit, a win may run out of plies
    /// after its next capture or promotion.
    pub const LONGEST_DISTANCE: u32 = 66;

    /// Whether no ending is held.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The verdict for the side to move, if the tables hold the position.
    ///
    /// It knows nothing of the game so far: [`Verdict::within`] applies the draw limit.
    #[inline]
    pub fn probe(&self, position: &Position, rules: RuleSet) -> Option<Verdict> {
        (!self.is_empty() && position.occupied().len() <= self.most_pieces)
            .then(|| self.verdict(position, rules))
    }

    pub(super) fn verdict(&self, position: &Position, rules: RuleSet) -> Verdict {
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
    pub(super) fn address_of(&self, ending: Ending, block: usize) -> usize {
        self.directories[ending.slot()] + block * ADDRESS_BYTES
    }

    /// Where each ending's directory begins, and where the last one ends.
    pub(super) fn lay_out(most_pieces: usize) -> (Vec<usize>, usize) {
        let (mut directories, mut end) = (vec![0; Ending::SLOTS], 0);
        for ending in Ending::up_to(most_pieces) {
            directories[ending.slot()] = end;
            end += ending.entries().div_ceil(block::ENTRIES) * ADDRESS_BYTES;
        }
        (directories, end)
    }

    /// The sizes that `bytes` can have: the directories, and at most every block at its largest.
    pub(super) fn possible_sizes(most_pieces: usize) -> RangeInclusive<u64> {
        let (_, directories) = Self::lay_out(most_pieces);
        let blocks = directories / ADDRESS_BYTES;
        directories as u64..=(directories + blocks * block::MAX_BYTES) as u64
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("most_pieces", &self.most_pieces).finish_non_exhaustive()
    }
}
