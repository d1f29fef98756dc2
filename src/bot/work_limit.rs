//! How much deferred work one person may have under way. Engine time is charged only as it is
//! spent, so it alone would let them queue work without bound.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;

use crate::{
    bot::protocol::{Step, Work},
    engine::Engine,
    model::UserId,
};

const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Short,
    /// A review or an animation. A person gets one at a time.
    Long,
}

#[derive(Clone, Default)]
pub struct WorkLimit(Arc<Mutex<Vec<(UserId, Length)>>>);

/// Work that counts against its person's limit until it is dropped.
struct Admitted {
    work: Box<dyn Work>,
    entry: (UserId, Length),
    limit: WorkLimit,
}

impl WorkLimit {
    pub fn is_reached(&self, user: UserId) -> bool {
        self.0.lock().iter().filter(|&&(owner, _)| owner == user).count() >= MOST_AT_ONCE
    }

    /// None if it is long, and the person already has such work under way.
    pub fn admit(
        &self,
        user: UserId,
        length: Length,
        work: Box<dyn Work>,
    ) -> Option<Box<dyn Work>> {
        let (mut running, entry) = (self.0.lock(), (user, length));
        if length == Length::Long && running.contains(&entry) {
            return None;
        }
        running.push(entry);
        Some(Box::new(Admitted { work, entry, limit: self.clone() }))
    }
}

impl Work for Admitted {
    fn step(&mut self, engine: &mut Engine, time: Duration) -> Step {
        self.work.step(engine, time)
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        let mut running = self.limit.0.lock();
        if let Some(index) = running.iter().position(|&entry| entry == self.entry) {
            running.swap_remove(index);
        }
    }
}
