use std::collections::TryReserveError;

use super::{hash::HashTable, ordering::Ordering};

/// What one search hands on to the next: the hash table, and each thread's move ordering.
pub struct Memory {
    hash: HashTable,
    orderings: Vec<Ordering>,
}

impl Memory {
    pub fn new(hash_bytes: usize) -> Self {
        Self { hash: HashTable::new(hash_bytes), orderings: vec![Ordering::new()] }
    }

    /// Just enough for one search of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(nodes as usize * 8)
    }

    pub fn resize(&mut self, hash_bytes: usize) -> Result<(), TryReserveError> {
        self.hash.resize(hash_bytes)
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.orderings.resize_with(threads.max(1), Ordering::new);
    }

    pub fn clear(&mut self) {
        self.hash.clear();
        self.orderings.fill_with(Ordering::new);
    }

    pub(super) fn begin_search(&mut self) -> (&HashTable, &mut [Ordering]) {
        self.hash.grow_older();
        (&self.hash, &mut self.orderings)
    }
}
