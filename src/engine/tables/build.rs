//! Solves the endings stage by stage, on all cores.

use std::{
    cmp::Reverse,
    num::NonZero,
    panic,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use rustc_hash::FxHashMap;

use super::{
    block,
    index::Ending,
    probe::{ADDRESS_BYTES, Tables},
    solve::solve,
};

/// An ending's blocks, in order.
type Packed = (Ending, Vec<Vec<u8>>);

impl Tables {
    /// How many entries [`build`](Self::build) works through.
    pub fn entries(most_pieces: usize) -> u64 {
        let endings = Ending::up_to(most_pieces.min(Self::MOST_PIECES));
        endings.map(|ending| ending.entries() as u64).sum()
    }

    /// Solves every ending of up to `most_pieces`, or of [`MOST_PIECES`](Self::MOST_PIECES) if
    /// that is less. `advance` is told of each batch of entries that is done.
    pub fn build(most_pieces: usize, advance: impl Fn(u64) + Sync) -> Self {
        let most_pieces = most_pieces.min(Self::MOST_PIECES);
        let (directories, end) = Self::lay_out(most_pieces);
        let mut tables = Self { most_pieces, directories, bytes: vec![0; end] };

        // An ending is solved together with the one that has the other side to move.
        let mut endings: Vec<_> =
            Ending::up_to(most_pieces).filter(|ending| ending.mover >= ending.opponent).collect();
        endings.sort_by_key(|ending| (ending.stage(), Reverse(ending.entries())));

        let mut addresses = FxHashMap::default();
        for stage in endings.chunk_by(|a, b| a.stage() == b.stage()) {
            let mut solved = tables.solve_stage(stage, &advance);
            // The file is then the same whichever thread was first.
            solved.sort_by_key(|(ending, _)| ending.slot());
            for packed in solved {
                tables.add(packed, &mut addresses);
            }
        }
        tables
    }

    fn solve_stage(&self, stage: &[Ending], advance: &(impl Fn(u64) + Sync)) -> Vec<Packed> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut solved = Vec::new();
            while let Some(&job) = stage.get(next.fetch_add(1, Ordering::Relaxed)) {
                for (ending, verdicts) in solve(job, self) {
                    solved
                        .push((ending, verdicts.chunks(block::ENTRIES).map(block::pack).collect()));
                    advance(verdicts.len() as u64);
                }
            }
            solved
        };
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(stage.len());
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            let results = workers.into_iter().map(thread::ScopedJoinHandle::join);
            results.flat_map(|result| result.unwrap_or_else(|e| panic::resume_unwind(e))).collect()
        })
    }

    /// Equal blocks, of any ending and either rule set, are kept once.
    fn add(&mut self, (ending, blocks): Packed, addresses: &mut FxHashMap<Vec<u8>, u32>) {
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
}
