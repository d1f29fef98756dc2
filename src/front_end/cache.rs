use std::{
    hash::Hash,
    mem,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// A bounded map whose entries expire. When it is full, it drops its older half.
pub struct Cache<K, V> {
    lifetime: Duration,
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    newer: FxHashMap<K, (Instant, V)>,
    older: FxHashMap<K, (Instant, V)>,
}

const GENERATION: usize = 7_000;

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(lifetime: Duration) -> Self {
        let (newer, older) = Default::default();
        Self { lifetime, generations: Mutex::new(Generations { newer, older }) }
    }

    pub fn insert(&self, key: K, value: V) {
        let Generations { newer, older } = &mut *self.generations.lock();
        if newer.len() >= GENERATION {
            mem::swap(newer, older);
            newer.clear();
        }
        older.remove(&key);
        newer.insert(key, (Instant::now(), value));
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let Generations { newer, older } = &*self.generations.lock();
        let (since, value) = newer.get(key).or_else(|| older.get(key))?;
        (since.elapsed() < self.lifetime).then(|| value.clone())
    }

    pub fn remove(&self, key: &K) {
        let Generations { newer, older } = &mut *self.generations.lock();
        newer.remove(key).or_else(|| older.remove(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_entries_make_room_for_new_ones() {
        let cache = Cache::new(Duration::MAX);
        (0..=2 * GENERATION).for_each(|key| cache.insert(key, key));
        assert_eq!(cache.get(&0), None);
        assert_eq!(cache.get(&GENERATION), Some(GENERATION));
        cache.insert(GENERATION, 0);
        assert_eq!(cache.get(&GENERATION), Some(0));
    }

    #[test]
    fn an_entry_expires() {
        let cache = Cache::new(Duration::ZERO);
        cache.insert(1, 1);
        assert_eq!(cache.get(&1), None);
    }
}
