//! The last events that a platform has sent. A general cache takes several times the memory for them.

use std::collections::VecDeque;

use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use crate::model::EventId;

const CAPACITY: usize = 10_000;

/// Each is in the set, and in the queue with the oldest first.
#[derive(Default)]
pub struct RecentEvents(Mutex<(FxHashSet<EventId>, VecDeque<EventId>)>);

impl RecentEvents {
    /// Says whether it is new.
    pub fn insert(&self, event: EventId) -> bool {
        let (known, queue) = &mut *self.0.lock();
        if !known.insert(event) {
            return false;
        }
        if queue.len() == CAPACITY
            && let Some(oldest) = queue.pop_front()
        {
            known.remove(&oldest);
        }
        queue.push_back(event);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Platform;

    #[test]
    fn only_the_oldest_is_forgotten_once_there_are_too_many() {
        let events = RecentEvents::default();
        let is_new = |number| events.insert(EventId::new(Platform::Discord, number));
        assert!((0..=CAPACITY as u64).all(is_new));
        assert!(!(1..=CAPACITY as u64).any(is_new));
        assert!(is_new(0));
    }
}
