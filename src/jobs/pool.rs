//! The threads that search, apart from the async runtime.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{Arc, LazyLock},
    thread,
    time::Duration,
};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::queue::{Lane, Queue};
use crate::engine::{Engine, tables::Tables};

/// A search gets this long when nothing waits, and its share of it when something does.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);

pub struct Engines {
    /// How many searches run at once.
    pub threads: usize,
    /// Endgame tables are used if this folder has them.
    pub data_folder: PathBuf,
}

type Job = Box<dyn FnOnce(&mut Engine, Duration) + Send>;

pub struct Pool(Arc<Shared>);

struct Shared {
    /// None once the pool has stopped.
    queue: Mutex<Option<Queue<Job>>>,
    changed: Condvar,
    threads: usize,
}

impl Pool {
    pub fn start(Engines { threads, data_folder }: Engines) -> Self {
        let threads = threads.max(1);
        let shared = Arc::new(Shared {
            queue: Mutex::new(Some(Queue::default())),
            changed: Condvar::new(),
            threads,
        });
        // The first thread loads them, so that the bot answers meanwhile.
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
        lane: Lane,
        job: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, result) = oneshot::channel();
        self.0
            .queue
            .lock()
            .as_mut()?
            .push(lane, Box::new(|engine, time| drop(sender.send(job(engine, time)))));
        self.0.changed.notify_one();
        result.await.ok()
    }

    pub fn waiting(&self) -> usize {
        self.0.queue.lock().as_ref().map_or(0, Queue::turns)
    }

    /// Drops what has not begun. The store knows which games still wait for the AI.
    pub fn stop(&self) {
        *self.0.queue.lock() = None;
        self.0.changed.notify_all();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Shared {
    fn work(&self, tables: &Arc<Tables>) {
        let fresh = || {
            let mut engine = Engine::new();
            engine.set_tables(tables.clone());
            engine
        };
        let mut engine = fresh();
        while let Some((job, waiting)) = self.next() {
            let time =
                (LONGEST_SEARCH / (1 + waiting.div_ceil(self.threads) as u32)).max(SHORTEST_SEARCH);
            if catch_unwind(AssertUnwindSafe(|| job(&mut engine, time))).is_err() {
                engine = fresh();
            }
        }
    }

    /// The next job, and how many wait behind it.
    fn next(&self) -> Option<(Job, usize)> {
        let mut guard = self.queue.lock();
        loop {
            let queue = guard.as_mut()?;
            if let Some(job) = queue.pop() {
                return Some((job, queue.turns()));
            }
            self.changed.wait(&mut guard);
        }
    }
}
