//! How much deferred work one person may have under way. Engine time is charged only as it is
//! spent, so it alone would let them queue work without bound.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::model::UserId;

const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Short,
    /// A review or an animation. A person gets one at a time.
    Long,
}

#[derive(Clone, Default)]
pub struct WorkLimit(Arc<Mutex<Vec<(UserId, Length)>>>);

/// Counts against its person's limit until it is dropped.
pub struct Permit {
    entry: (UserId, Length),
    limit: WorkLimit,
}

impl WorkLimit {
    pub fn is_reached(&self, user: UserId) -> bool {
        self.0.lock().iter().filter(|&&(owner, _)| owner == user).count() >= MOST_AT_ONCE
    }

    /// None if the work is long, and the person already has such work under way.
    pub fn acquire(&self, user: UserId, length: Length) -> Option<Permit> {
        let (mut running, entry) = (self.0.lock(), (user, length));
        if length == Length::Long && running.contains(&entry) {
            return None;
        }
        running.push(entry);
        Some(Permit { entry, limit: self.clone() })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut running = self.limit.0.lock();
        if let Some(index) = running.iter().position(|&entry| entry == self.entry) {
            running.swap_remove(index);
        }
    }
}
