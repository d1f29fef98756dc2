//! The threads that search, apart from the async runtime, and the queue that feeds them.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{Arc, LazyLock},
    thread,
    time::Duration,
};

use parking_lot::{Condvar, Mutex};
use prometheus_client::metrics::gauge::Gauge;
use rustc_hash::FxHashMap;
use tokio::sync::oneshot;

use super::metrics::Metrics;
use crate::{
    engine::{Engine, tables::Tables},
    model::UserId,
};

/// A search gets this long when the queue is empty. Otherwise the time is divided among those that
/// wait.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);
/// Under a steady load, background work still gets one turn in this many.
const BACKGROUND_SHARE: u32 = 8;

pub struct Engines {
    /// How many searches run at once.
    pub threads: usize,
    /// Endgame tables are used if this folder has them.
    pub data_folder: PathBuf,
}

type Job = Box<dyn FnOnce(&mut Engine, Duration) + Send>;

pub struct EnginePool(Arc<Shared>);

struct Shared {
    /// None once the pool has stopped.
    queue: Mutex<Option<FairQueue<Job>>>,
    changed: Condvar,
    threads: usize,
    waiting: Gauge,
}

impl EnginePool {
    pub fn start(Engines { threads, data_folder }: Engines, metrics: &Metrics) -> Self {
        let threads = threads.max(1);
        let shared = Arc::new(Shared {
            queue: Mutex::new(Some(FairQueue::default())),
            changed: Condvar::new(),
            threads,
            waiting: metrics.unlabelled("waiting_searches", "Searches that wait for a thread"),
        });
        // A search thread loads the endgame tables, so that the start does not wait for them.
        let tables = Arc::new(LazyLock::new(move || {
            let loaded = Tables::load(&data_folder);
            Arc::new(
                loaded
                    .inspect_err(|error| tracing::warn!(%error, "playing without endgame tables"))
                    .unwrap_or_default(),
            )
        }));
        for _ in 0..threads {
            let (shared, tables) = (shared.clone(), tables.clone());
            if let Err(error) =
                thread::Builder::new().name("engine".into()).spawn(move || shared.work(&tables))
            {
                tracing::error!(%error, "could not start a search thread");
            }
        }
        Self(shared)
    }

    /// Runs `job` with an engine and the time that it may take. None if it panicked or the pool stopped.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, result) = oneshot::channel();
        self.0.push(priority, Box::new(|engine, time| drop(sender.send(job(engine, time)))));
        result.await.ok()
    }

    /// Drops what has not begun. The store knows which games still wait for the AI.
    pub fn stop(&self) {
        *self.0.queue.lock() = None;
        self.0.changed.notify_all();
    }
}

impl Drop for EnginePool {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Shared {
    fn push(&self, priority: Priority, job: Job) {
        if let Some(queue) = self.queue.lock().as_mut() {
            queue.push(priority, job);
            self.waiting.set(queue.turns() as i64);
        }
        self.changed.notify_one();
    }

    fn work(&self, tables: &Arc<Tables>) {
        let fresh = || {
            let mut engine = Engine::new();
            engine.set_tables(tables.clone());
            engine
        };
        // A thread that never gets a job needs no hash table.
        let mut kept = None;
        while let Some((job, waiting)) = self.next() {
            let time =
                (LONGEST_SEARCH / (1 + waiting.div_ceil(self.threads) as u32)).max(SHORTEST_SEARCH);
            let mut engine = kept.unwrap_or_else(fresh);
            kept = catch_unwind(AssertUnwindSafe(|| job(&mut engine, time))).ok().map(|()| engine);
            if let Some(error) = tables.take_fault() {
                tracing::warn!(%error, "playing on without the five-piece tables");
            }
        }
    }

    /// The next job, and how many wait behind it.
    fn next(&self) -> Option<(Job, usize)> {
        let mut guard = self.queue.lock();
        loop {
            let queue = guard.as_mut()?;
            if let Some(job) = queue.pop() {
                self.waiting.set(queue.turns() as i64);
                return Some((job, queue.turns()));
            }
            self.changed.wait(&mut guard);
        }
    }
}

#[derive(Clone, Copy)]
pub enum Priority {
    /// This person waits for the result. People take turns, however many games each has.
    Interactive(Option<UserId>),
    Background,
}

/// The order in which the engine's work is done.
struct FairQueue<T> {
    people: VecDeque<Option<UserId>>,
    waiting: FxHashMap<Option<UserId>, VecDeque<T>>,
    turns: usize,
    background: VecDeque<T>,
    passed_over: u32,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        let (people, waiting, background) = Default::default();
        Self { people, waiting, turns: 0, background, passed_over: 0 }
    }
}

impl<T> FairQueue<T> {
    /// How many items someone is waiting for.
    fn turns(&self) -> usize {
        self.turns
    }

    fn push(&mut self, priority: Priority, item: T) {
        let Priority::Interactive(person) = priority else {
            return self.background.push_back(item);
        };
        let own = self.waiting.entry(person).or_default();
        if own.is_empty() {
            self.people.push_back(person);
        }
        own.push_back(item);
        self.turns += 1;
    }

    fn pop(&mut self) -> Option<T> {
        if !self.background.is_empty() {
            self.passed_over += 1;
            if self.turns == 0 || self.passed_over >= BACKGROUND_SHARE {
                self.passed_over = 0;
                return self.background.pop_front();
            }
        }
        let person = self.people.pop_front()?;
        let mut own = self.waiting.remove(&person)?;
        let item = own.pop_front();
        if !own.is_empty() {
            self.people.push_back(person);
            self.waiting.insert(person, own);
        }
        self.turns -= 1;
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Platform;

    fn priority(person: u64) -> Priority {
        Priority::Interactive(Some(UserId::new(Platform::Discord, person)))
    }

    #[test]
    fn someone_with_many_games_does_not_hold_up_someone_with_one() {
        let mut queue = FairQueue::default();
        for (priority, item) in [
            (Priority::Background, 'r'),
            (priority(1), 'a'),
            (priority(1), 'b'),
            (priority(1), 'c'),
            (priority(2), 'x'),
        ] {
            queue.push(priority, item);
        }
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<String>(), "axbcr");
    }

    #[test]
    fn background_work_is_not_starved() {
        let mut queue = FairQueue::default();
        queue.push(Priority::Background, true);
        (0..100).for_each(|person| queue.push(priority(person), false));
        assert_eq!(
            std::iter::from_fn(|| queue.pop()).position(|is_background| is_background),
            Some(7)
        );
    }
}
