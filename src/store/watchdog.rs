//! Wakes a flush that sled has left waiting.
//!
//! When the write that begins a batch fails, sled notes the error and wakes nobody, so a flush that
//! is already waiting would wait for ever. A later flush sees the error, and wakes all the others.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

const INTERVAL: Duration = Duration::from_millis(100);

pub struct Watchdog {
    db: sled::Db,
    flushes: Arc<Flushes>,
    /// Dropping the sender ends the thread.
    thread: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

#[derive(Default)]
struct Flushes {
    begun: AtomicU64,
    ended: AtomicU64,
}

impl Watchdog {
    pub fn start(db: &sled::Db) -> io::Result<Self> {
        let (flushes, (stop, stopped)) = (Arc::<Flushes>::default(), mpsc::channel());
        let (watched, counts) = (db.clone(), flushes.clone());
        let thread = thread::Builder::new().spawn(move || watch(&watched, &counts, &stopped))?;
        Ok(Self { db: db.clone(), flushes, thread: Some((stop, thread)) })
    }

    pub fn flush(&self) -> sled::Result<()> {
        self.flushes.begun.fetch_add(1, SeqCst);
        let flushed = self.db.flush();
        self.flushes.ended.fetch_add(1, SeqCst);
        flushed.map(drop)
    }
}

/// Starts another flush while one is overdue. Each gets a thread, since it may hang too. The interval
/// doubles, so a disk that is merely slow gets few of them.
fn watch(db: &sled::Db, flushes: &Flushes, stopped: &mpsc::Receiver<()>) {
    let (mut begun, mut wait) = (0, INTERVAL);
    thread::scope(|scope| {
        while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            if flushes.ended.load(SeqCst) < begun {
                drop(thread::Builder::new().spawn_scoped(scope, || db.flush()));
                wait *= 2;
            } else {
                (begun, wait) = (flushes.begun.load(SeqCst), INTERVAL);
            }
        }
    });
}

impl Drop for Watchdog {
    /// The thread must have let go of sled's files before they are opened again.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}
