//! Who has a request that has arrived and is not yet handled. It may be a move that was sent in
//! time, so that player's flag waits for it. The chat counts the replies that are on their way likewise.

use std::{hash::Hash, sync::Arc};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::UserId;

pub struct PendingRequests<K = UserId>(Arc<Mutex<FxHashMap<K, usize>>>);

/// One request, which counts as pending until this is dropped.
pub struct PendingRequest<K: Copy + Eq + Hash = UserId>(PendingRequests<K>, K);

impl<K> Default for PendingRequests<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> PendingRequests<K> {
    pub fn add(&self, key: K) -> PendingRequest<K> {
        *self.0.lock().entry(key).or_default() += 1;
        PendingRequest(Self(self.0.clone()), key)
    }

    pub fn contains(&self, key: K) -> bool {
        self.0.lock().contains_key(&key)
    }
}

impl<K: Copy + Eq + Hash> Drop for PendingRequest<K> {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock();
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}
