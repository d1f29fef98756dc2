//! The transposition table, and the cache of evaluations. An entry of the table is one atomic word,
//! so threads share it without locks.

use std::{
    collections::TryReserveError,
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{node::Window, steps::Ends};
use crate::engine::score::is_proven;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// After a collision it may be no move of the position.
    pub best: Option<Ends>,
}

impl Entry {
    /// The score, if it makes a search of this depth and window unnecessary. PV nodes are always
    /// searched, so that the line is whole.
    #[inline]
    pub fn cutoff(self, depth: i32, window: Window) -> Option<i32> {
        let is_outside = self.is_at_least(window.beta) || self.is_at_most(window.alpha);
        (is_outside && self.depth >= depth && !window.is_pv()).then_some(self.score)
    }

    /// Whether the true score is known to be at least `score`.
    pub fn is_at_least(self, score: i32) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    /// Whether the true score is known to be at most `score`.
    pub fn is_at_most(self, score: i32) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }
}

/// From the lowest bit: 25 of the key, 2 of age, 2 of bound, 7 of depth, 12 of move, 16 of score.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

impl PackedEntry {
    const CHECK: u64 = (1 << 25) - 1;
    const AGES: u64 = 4;

    fn new(key: u64, age: u64, entry: Entry) -> Self {
        let best = entry.best.map_or(0, |best| best.0);
        Self(
            key & Self::CHECK
                | age << 25
                | (entry.bound as u64) << 27
                | (entry.depth.clamp(0, 127) as u64) << 29
                | u64::from(best) << 36
                | (entry.score as u64) << 48,
        )
    }

    fn matches(self, key: u64) -> bool {
        (self.0 ^ key) & Self::CHECK == 0 && self.0 != 0
    }

    fn age(self) -> u64 {
        (self.0 >> 25) % Self::AGES
    }

    fn entry(self) -> Entry {
        let best = (self.0 >> 36 & 0xfff) as u16;
        Entry {
            score: i32::from((self.0 >> 48) as i16),
            bound: match self.0 >> 27 & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
            depth: (self.0 >> 29 & 127) as i32,
            best: (best != 0).then_some(Ends(best)),
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let count = Self::buckets_in(bytes);
        Self { buckets: fill(Vec::with_capacity(count), count), age: 0 }
    }

    /// Leaves the table as it was if there is not that much memory.
    pub fn resize(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(Self::buckets_in(bytes))?;
        self.buckets = fill(buckets, Self::buckets_in(bytes));
        Ok(())
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Makes the present entries the first to be replaced.
    pub fn new_search(&mut self) {
        self.age = (self.age + 1) % PackedEntry::AGES;
    }

    /// Begins to fetch an entry from memory. Waiting for it would take a quarter of the search's time.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "there is no safe way to prefetch")]
        // SAFETY: every x86-64 processor has the instruction, and it cannot fault.
        unsafe {
            std::arch::x86_64::_mm_prefetch(bucket.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
        let _ = bucket;
    }

    /// The entry of a position that is `ply` plies from the root.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        // Which slot it is in cannot be foreseen, so all are compared without a branch.
        let words = self.bucket(key).iter().rev().map(|slot| PackedEntry(slot.load(Relaxed)));
        let found = words.fold(PackedEntry(0), |found, word| {
            select_unpredictable(word.matches(key), word, found)
        });
        let entry = (found.0 != 0).then(|| found.entry())?;
        Some(Entry { score: add_plies(entry.score, ply as i32), ..entry })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut victim, mut lowest_priority) = (0, i32::MAX);
        for (index, slot) in bucket.iter().enumerate() {
            let word = PackedEntry(slot.load(Relaxed));
            let old = word.entry();
            if word.matches(key) {
                if old.depth > entry.depth + 3 && word.age() == self.age {
                    return;
                }
                (victim, entry.best) = (index, entry.best.or(old.best));
                break;
            }
            let priority =
                old.depth - 4 * (self.age.wrapping_sub(word.age()) % PackedEntry::AGES) as i32;
            if priority < lowest_priority {
                (victim, lowest_priority) = (index, priority);
            }
        }
        entry.score = add_plies(entry.score, -(ply as i32));
        bucket[victim].store(PackedEntry::new(key, self.age, entry).0, Relaxed);
    }

    fn buckets_in(bytes: usize) -> usize {
        (bytes / size_of::<Bucket>()).max(1)
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }
}

/// One thread's recent evaluations, each in the low bits of its key. Steps of different men commute,
/// so a search meets many of its leaves again.
pub(super) struct EvalCache(Vec<u64>);

impl EvalCache {
    /// Few enough to stay in the processor's own cache.
    const SLOTS: usize = 8_192;

    pub fn new() -> Self {
        Self(vec![0; Self::SLOTS])
    }

    #[inline]
    pub fn get_or_insert(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let slot = &mut self.0[key as usize % Self::SLOTS];
        if *slot >> 16 != key >> 16 {
            *slot = key >> 16 << 16 | u64::from(evaluate() as u16);
        }
        i32::from(*slot as i16)
    }
}

/// Fills the room of an empty list. Probes are scattered, so with small pages nearly each one would
/// wait for the page tables: that is a twelfth of the search's time.
fn fill(mut buckets: Vec<Bucket>, count: usize) -> Vec<Bucket> {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = buckets.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(length @ HUGE_PAGE..) = (count * size_of::<Bucket>()).checked_sub(skipped) {
            #[expect(unsafe_code, reason = "there is no safe way to ask for huge pages")]
            // SAFETY: the range lies within the allocation, and the advice changes no byte of it.
            unsafe {
                libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE);
            }
        }
    }
    buckets.resize_with(count, Bucket::default);
    buckets
}

/// Moves a proven result `plies` further away. The table counts from the position, and the search
/// from its root.
fn add_plies(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score - plies * score.signum() } else { score }
}
