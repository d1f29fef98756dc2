//! A semaphore whose waiters are served by priority, and in order of arrival within one.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::oneshot;

/// What a call is for, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CallPriority {
    /// What the bot needs in order to work at all, such as the gateway's address. It is rare.
    Setup,
    /// A message from the outbox, such as a turn notice.
    Notice,
    /// An answer that someone is waiting for.
    Reply,
    /// A reply for one person, in a channel that others share. It is worthless when late.
    Refusal,
    /// Removing what is out of date.
    Cleanup,
}

pub struct PrioritySemaphore(Mutex<State>);

struct State {
    free: usize,
    waiters: BTreeMap<QueueKey, oneshot::Sender<PriorityPermit>>,
    arrivals: u64,
}

type QueueKey = (CallPriority, u64);

pub struct PriorityPermit(Option<Arc<PrioritySemaphore>>);

/// Takes a waiter out of the queue when it stops waiting, as after a timeout.
struct Waiter<'a>(&'a PrioritySemaphore, QueueKey);

impl PrioritySemaphore {
    pub fn new(permits: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { free: permits, waiters: BTreeMap::new(), arrivals: 0 })))
    }

    pub async fn acquire(self: &Arc<Self>, priority: CallPriority) -> PriorityPermit {
        let (_waiter, permit) = {
            let mut state = self.0.lock();
            if state.free > 0 {
                state.free -= 1;
                return PriorityPermit(Some(self.clone()));
            }
            state.arrivals += 1;
            let (place, (sender, permit)) = ((priority, state.arrivals), oneshot::channel());
            state.waiters.insert(place, sender);
            (Waiter(self, place), permit)
        };
        // This cannot fail: only dropping `_waiter` discards the sender without a permit.
        permit.await.unwrap_or(PriorityPermit(None))
    }
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        self.0.0.lock().waiters.remove(&self.1);
    }
}

impl Drop for PriorityPermit {
    fn drop(&mut self) {
        let Some(semaphore) = self.0.take() else { return };
        let mut state = semaphore.0.lock();
        let Some((_, next)) = state.waiters.pop_first() else { return state.free += 1 };
        drop(state);
        // If that waiter has just left, the permit is dropped again and goes to the one after.
        drop(next.send(Self(Some(semaphore))));
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::{JoinSet, yield_now};

    use super::{CallPriority::*, *};

    #[tokio::test]
    async fn the_urgent_go_first_and_one_who_left_holds_nobody_up() {
        let (semaphore, order) = (PrioritySemaphore::new(1), Arc::new(Mutex::new(String::new())));
        let (held, mut waiters) = (semaphore.acquire(Cleanup).await, JoinSet::new());
        for (priority, name) in
            [(Cleanup, 'c'), (Notice, 'x'), (Reply, 'r'), (Notice, 'a'), (Notice, 'b')]
        {
            let (semaphore, order) = (semaphore.clone(), order.clone());
            let waiter = waiters.spawn(async move {
                let _permit = semaphore.acquire(priority).await;
                order.lock().push(name);
            });
            yield_now().await;
            if name == 'x' {
                waiter.abort();
            }
        }
        drop(held);
        while waiters.join_next().await.is_some() {}
        assert_eq!(*order.lock(), "abrc");
        assert_eq!(semaphore.0.lock().free, 1);
    }
}
