//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::{
    collections::TryReserveError,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::node::Window;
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
    /// The best move's index in the generated list, so that a collision cannot yield an illegal one.
    pub best: Option<usize>,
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

/// From the lowest bit: 28 of the key, 3 of age, 2 of bound, 7 of depth, 8 of move, 16 of score.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

impl PackedEntry {
    const CHECK: u64 = (1 << 28) - 1;
    const AGES: u64 = 8;
    const NO_MOVE: u8 = u8::MAX;

    fn new(key: u64, age: u64, entry: Entry) -> Self {
        let best = entry.best.and_then(|best| u8::try_from(best).ok()).unwrap_or(Self::NO_MOVE);
        Self(
            key & Self::CHECK
                | age << 28
                | (entry.bound as u64) << 31
                | (entry.depth.clamp(0, 127) as u64) << 33
                | u64::from(best) << 40
                | (entry.score as u64) << 48,
        )
    }

    fn matches(self, key: u64) -> bool {
        (self.0 ^ key) & Self::CHECK == 0 && self.0 != 0
    }

    fn age(self) -> u64 {
        (self.0 >> 28) % Self::AGES
    }

    fn entry(self) -> Entry {
        let best = (self.0 >> 40) as u8;
        Entry {
            score: i32::from((self.0 >> 48) as i16),
            bound: match self.0 >> 31 & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
            depth: (self.0 >> 33 & 127) as i32,
            best: (best != Self::NO_MOVE).then_some(usize::from(best)),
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
        let buckets = (0..Self::buckets_in(bytes)).map(|_| Bucket::default()).collect();
        Self { buckets, age: 0 }
    }

    /// Leaves the table as it was if there is not that much memory.
    pub fn resize(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(Self::buckets_in(bytes))?;
        buckets.resize_with(Self::buckets_in(bytes), Bucket::default);
        self.buckets = buckets;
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
        let mut words = self.bucket(key).iter().map(|slot| PackedEntry(slot.load(Relaxed)));
        let entry = words.find(|word| word.matches(key))?.entry();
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

/// Moves a proven result `plies` further away. The table counts from the position, and the search
/// from its root.
fn add_plies(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score - plies * score.signum() } else { score }
}
