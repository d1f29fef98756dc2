//! A block's wins, draws and losses as run lengths, which a probe can skim.
//!
//! The first byte is the block's longest distance. Each other is a run: two bits for the result
//! and six for the length. The last run goes on to the end.

use super::entries::Entries;
use crate::{
    engine::tables::verdict::{Verdict, Wdl},
    rules::RuleSet,
};

/// Lengths up to this have a code each. The other codes are multiples of 64.
const SHORT: usize = 48;

fn length(run: u8) -> usize {
    let code = usize::from(run >> 2);
    if code < SHORT { code + 1 } else { (code + 1 - SHORT) * 64 }
}

/// An entry that is not stored lengthens the run before it.
pub(super) fn pack(block: &[Entries], rules: RuleSet) -> Vec<u8> {
    let (mut bytes, mut greatest_code) = (vec![0], 0);
    let (mut current, mut start) = (None, 0);
    for (slice, entries) in block.iter().enumerate() {
        for square in entries.stored {
            let code = entries.codes[rules as usize][square.index()];
            let (wdl, entry) = (Wdl::from(Verdict::from_code(code)), slice * 64 + square.index());
            greatest_code = greatest_code.max(code);
            if let Some(ended) = current.replace(wdl).filter(|&ended| ended != wdl) {
                push_run(&mut bytes, ended, entry - start);
                start = entry;
            }
        }
    }
    push_run(&mut bytes, current.unwrap_or(Wdl::Draw), 1);
    bytes[0] = greatest_code / 2;
    bytes
}

fn push_run(bytes: &mut Vec<u8>, wdl: Wdl, mut entries: usize) {
    while entries > 0 {
        let code = if entries < 64 { entries.min(SHORT) } else { SHORT + entries / 64 } - 1;
        let run = (code << 2) as u8 | wdl as u8;
        bytes.push(run);
        entries -= length(run);
    }
}

/// The result of an entry, and the longest distance that it can have.
#[inline]
pub(super) fn read(bytes: &[u8], entry: usize) -> Option<(Wdl, u8)> {
    let (&longest_distance, runs) = bytes.split_first()?;
    let mut end = 0;
    let reaches_entry = |&&run: &&u8| {
        end += length(run);
        end > entry
    };
    let run = runs.iter().find(reaches_entry).or(runs.last())?;
    Some((*[Wdl::Loss, Wdl::Draw, Wdl::Win].get(usize::from(run & 3))?, longest_distance))
}
