//! Who has a request that has arrived and is not yet handled. It may be a move that was sent in
//! time, so that player's flag waits for it.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::UserId;

#[derive(Clone, Default)]
pub struct PendingRequests(Arc<Mutex<FxHashMap<UserId, usize>>>);

/// One request, which counts as pending until this is dropped.
pub struct PendingRequest(PendingRequests, UserId);

impl PendingRequests {
    pub fn add(&self, user: UserId) -> PendingRequest {
        *self.0.lock().entry(user).or_default() += 1;
        PendingRequest(self.clone(), user)
    }

    pub fn contains(&self, user: UserId) -> bool {
        self.0.lock().contains_key(&user)
    }
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock();
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}
