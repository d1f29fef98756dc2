use std::{
    hash::Hash,
    mem,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// A map that forgets: what is as old as an interaction's token can get, and the older half of its
/// entries when it is full. Nothing in it is needed after a restart.
pub struct Recent<K, V> {
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    newer: FxHashMap<K, (Instant, V)>,
    older: FxHashMap<K, (Instant, V)>,
}

/// A token lasts 15 minutes; the rest is a margin.
const LIFETIME: Duration = Duration::from_mins(14);
const GENERATION: usize = 7_000;

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        let (newer, older) = Default::default();
        Self { generations: Mutex::new(Generations { newer, older }) }
    }
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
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
        (since.elapsed() < LIFETIME).then(|| value.clone())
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
        let recent = Recent::default();
        (0..=2 * GENERATION).for_each(|key| recent.insert(key, key));
        assert_eq!(recent.get(&0), None);
        assert_eq!(recent.get(&GENERATION), Some(GENERATION));
        recent.insert(GENERATION, 0);
        assert_eq!(recent.get(&GENERATION), Some(0));
    }
}
