//! A run of entries, packed so that any one can be read without unpacking the others.
//!
//! Neighbouring entries share few verdicts. A block lists those once, in a palette, and gives each
//! entry just enough bits to choose among them: a byte for that width, the choices, the palette.

use super::verdict::Verdict;

/// How many entries a block holds. Half as many pack as well but double the directories.
pub(super) const ENTRIES: usize = 128;
/// No block is larger: its width, and for each entry under a byte of choice and one of palette.
pub(super) const MAX_BYTES: usize = 1 + 2 * ENTRIES;

/// Packs up to [`ENTRIES`] verdicts. What is `None` will read as any of the others.
pub(super) fn pack(verdicts: &[Option<Verdict>]) -> Vec<u8> {
    let mut is_used = [false; 256];
    for &verdict in verdicts.iter().flatten() {
        is_used[usize::from(verdict.code())] = true;
    }
    let palette: Vec<u8> = (0..=u8::MAX).filter(|&code| is_used[usize::from(code)]).collect();
    let mut choices = [0; 256];
    for (choice, &code) in (0_u16..).zip(&palette) {
        choices[usize::from(code)] = choice;
    }

    let width = palette.len().next_power_of_two().ilog2() as usize;
    let palette_start = 1 + width * ENTRIES / 8;
    let mut block = vec![0; palette_start + 2];
    block[0] = width as u8;
    for (entry, verdict) in verdicts.iter().enumerate() {
        let choice = verdict.map_or(0, |verdict| choices[usize::from(verdict.code())]);
        let bit = 8 + entry * width;
        let [low, high] = (choice << (bit % 8)).to_le_bytes();
        block[bit / 8] |= low;
        block[bit / 8 + 1] |= high;
    }
    block.truncate(palette_start);
    block.extend(palette);
    block
}

/// Reads one entry of the block that `bytes` begins with.
#[inline]
pub(super) fn read(bytes: &[u8], entry: usize) -> Option<Verdict> {
    let width = usize::from(bytes.first()? % 8);
    let bit = 8 + entry * width;
    let pair = [*bytes.get(bit / 8)?, bytes.get(bit / 8 + 1).copied().unwrap_or(0)];
    let choice = usize::from(u16::from_le_bytes(pair) >> (bit % 8)) & ((1 << width) - 1);
    bytes.get(1 + width * ENTRIES / 8 + choice).copied().map(Verdict::from_code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_reads_back_whatever_the_width() {
        let mut rng = fastrand::Rng::with_seed(1);
        for greatest_code in 0..=u8::MAX {
            let verdicts: Vec<_> = (0..rng.usize(1..=ENTRIES))
                .map(|_| (rng.u8(..4) > 0).then(|| Verdict::from_code(rng.u8(..=greatest_code))))
                .collect();
            let block = pack(&verdicts);
            for (entry, &verdict) in verdicts.iter().enumerate() {
                assert!(verdict.is_none() || read(&block, entry) == verdict);
            }
        }
    }
}
