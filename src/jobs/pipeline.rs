//! Runs many short transactions on a few threads.
//!
//! With a thread for each, most of the processor's time would go into waking threads and into
//! flushes of one or two commits. Here some threads commit without waiting for the disk, and one
//! flushes all that they have done meanwhile.

use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use crossbeam_channel::{Sender, unbounded};
use tokio::sync::oneshot;

use crate::{
    chat::Bot,
    store::{StoreError, Txn},
};

/// More than one, so that a slow transaction holds up no other.
const COMMITTING_THREADS: usize = 2;
/// The least time from the start of one round of flushing to the next.
const FLUSH_INTERVAL: Duration = Duration::from_millis(2);

type Job = Box<dyn FnOnce() + Send>;

/// Its threads end with its last clone. Its queues are bounded by the callers, who each wait for
/// their answer.
#[derive(Clone)]
pub struct Pipeline {
    bot: Arc<Bot>,
    to_commit: Sender<Job>,
    to_flush: Sender<Job>,
}

impl Pipeline {
    pub fn start(bot: Arc<Bot>) -> Self {
        let [(to_commit, commits), (to_flush, flushes)] = [(); 2].map(|()| unbounded::<Job>());
        for commits in iter::repeat_n(commits, COMMITTING_THREADS) {
            thread::spawn(move || commits.iter().for_each(run));
        }
        thread::spawn(move || {
            for first in &flushes {
                let (began, waiting) = (Instant::now(), flushes.len());
                iter::once(first).chain(flushes.try_iter().take(waiting)).for_each(run);
                thread::sleep(FLUSH_INTERVAL.saturating_sub(began.elapsed()));
            }
        });
        Self { bot, to_commit, to_flush }
    }

    /// Returns once all that `work` wrote or saw is on disk. None if it panicked.
    pub async fn transact<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        mut work: impl FnMut(&Bot, &mut Txn) -> Result<T, E> + Send + 'static,
    ) -> Option<Result<T, E>> {
        let (bot, to_flush, (answer, answered)) =
            (self.bot.clone(), self.to_flush.clone(), oneshot::channel());
        let commit = move || {
            let committed = bot.commit(|txn| work(&bot, txn));
            let flush = move || {
                let result = committed.map_err(E::from).and_then(|it| bot.flush_and_publish(it));
                drop(answer.send(result));
            };
            drop(to_flush.send(Box::new(flush)));
        };
        self.to_commit.send(Box::new(commit)).ok()?;
        answered.await.ok()
    }
}

/// A job that panics drops its answer, which tells its caller.
fn run(job: Job) {
    drop(catch_unwind(AssertUnwindSafe(job)));
}
