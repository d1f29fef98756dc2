//! A semaphore whose waiters are served by priority, and in order of arrival within one.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::oneshot;

/// The least `P` goes first.
pub struct PrioritySemaphore<P: Copy + Ord>(Mutex<State<P>>);

struct State<P: Copy + Ord> {
    free: usize,
    waiters: BTreeMap<QueueKey<P>, oneshot::Sender<PriorityPermit<P>>>,
    arrivals: u64,
}

type QueueKey<P> = (P, u64);

pub struct PriorityPermit<P: Copy + Ord>(Option<Arc<PrioritySemaphore<P>>>);

/// Takes a waiter out of the queue when it stops waiting, as after a timeout.
struct Waiter<'a, P: Copy + Ord>(&'a PrioritySemaphore<P>, QueueKey<P>);

impl<P: Copy + Ord> PrioritySemaphore<P> {
    pub fn new(permits: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { free: permits, waiters: BTreeMap::new(), arrivals: 0 })))
    }

    pub fn try_acquire(self: &Arc<Self>) -> Option<PriorityPermit<P>> {
        self.take_free(&mut self.0.lock())
    }

    pub async fn acquire(self: &Arc<Self>, priority: P) -> PriorityPermit<P> {
        let (_waiter, permit) = {
            let mut state = self.0.lock();
            if let Some(permit) = self.take_free(&mut state) {
                return permit;
            }
            state.arrivals += 1;
            let (place, (sender, permit)) = ((priority, state.arrivals), oneshot::channel());
            state.waiters.insert(place, sender);
            (Waiter(self, place), permit)
        };
        // This cannot fail: only dropping `_waiter` discards the sender without a permit.
        permit.await.unwrap_or(PriorityPermit(None))
    }

    fn take_free(self: &Arc<Self>, state: &mut State<P>) -> Option<PriorityPermit<P>> {
        state.free = state.free.checked_sub(1)?;
        Some(PriorityPermit(Some(self.clone())))
    }
}

impl<P: Copy + Ord> Drop for Waiter<'_, P> {
    fn drop(&mut self) {
        self.0.0.lock().waiters.remove(&self.1);
    }
}

impl<P: Copy + Ord> Drop for PriorityPermit<P> {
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

    use super::*;

    #[tokio::test]
    async fn the_urgent_go_first_and_one_who_left_holds_nobody_up() {
        let (semaphore, order) = (PrioritySemaphore::new(1), Arc::new(Mutex::new(String::new())));
        let (held, mut waiters) = (semaphore.acquire(3).await, JoinSet::new());
        for (priority, name) in [(3, 'c'), (1, 'x'), (2, 'r'), (1, 'a'), (1, 'b')] {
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
        assert!(semaphore.try_acquire().is_none());
        drop(held);
        while waiters.join_next().await.is_some() {}
        assert_eq!(*order.lock(), "abrc");
        assert_eq!(semaphore.0.lock().free, 1);
    }
}
