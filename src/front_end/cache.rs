//! Bounded maps whose entries expire. When one is full, it drops what was used least recently.

use std::{hash::Hash, time::Duration};

pub use moka::sync::Cache;
use moka::{policy::EvictionPolicy, sync::CacheBuilder};

const CAPACITY: u64 = 14_000;

/// An entry lasts for `lifetime` after it was inserted.
pub fn expiring<K, V>(lifetime: Duration) -> Cache<K, V>
where
    K: Eq + Hash + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    CacheBuilder::new(CAPACITY)
        .eviction_policy(EvictionPolicy::lru())
        .time_to_live(lifetime)
        .build()
}

/// An entry lasts until it has not been read for `idle`.
pub fn while_in_use<K, V>(idle: Duration) -> Cache<K, V>
where
    K: Eq + Hash + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    CacheBuilder::new(CAPACITY).eviction_policy(EvictionPolicy::lru()).time_to_idle(idle).build()
}
