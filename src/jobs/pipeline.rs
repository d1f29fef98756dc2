//! Runs many short transactions on a few threads.
//!
//! With a thread for each, most of the processor's time would go into waking threads and into
//! flushes of one or two commits. Here some threads commit without waiting for the disk, and one
//! flushes all that they have done meanwhile.

use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread::{self, Thread},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender, unbounded};
use tokio::sync::oneshot;

use crate::chat::Bot;

/// For each lane. More than the usual cores, so that a slow transaction holds up no other.
const COMMITTING_THREADS: usize = 4;
/// A flush costs more than a move does. So the next round of flushing begins this much later for each
/// job of the last one, and the rounds of a busy bot grow.
const PAUSE_PER_JOB: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_millis(12);

type Job = Box<dyn FnOnce() + Send>;

/// Each has its own queue and threads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// For players in live games, who queue behind no others, and wait the least for a flush.
    Live,
    Other,
}

/// Its threads end with its last clone. Its queues are bounded by the callers, who each wait for
/// their answer.
#[derive(Clone)]
pub struct Pipeline {
    bot: Arc<Bot>,
    lanes: [Sender<Job>; 2],
    to_flush: Sender<Job>,
    flusher: Thread,
}

impl Pipeline {
    pub fn start(bot: Arc<Bot>) -> Self {
        let lanes = [Lane::Live, Lane::Other].map(|_| {
            let (to_commit, commits) = unbounded::<Job>();
            for commits in iter::repeat_n(commits, COMMITTING_THREADS) {
                thread::spawn(move || commits.iter().for_each(run));
            }
            to_commit
        });
        let (to_flush, jobs) = unbounded();
        let flusher = thread::spawn(move || flush_in_rounds(&jobs)).thread().clone();
        Self { bot, lanes, to_flush, flusher }
    }

    /// Runs `commit`, and hands its result to `flush` when that can share a flush or needs none.
    /// None if either panicked.
    pub async fn run<C: Send + 'static, T: Send + 'static>(
        &self,
        lane: Lane,
        commit: impl FnOnce(&Bot) -> C + Send + 'static,
        flush: impl FnOnce(&Bot, C) -> T + Send + 'static,
    ) -> Option<T> {
        let (bot, to_flush, (answer, answered)) =
            (self.bot.clone(), self.to_flush.clone(), oneshot::channel());
        let to_hurry = (lane == Lane::Live).then(|| self.flusher.clone());
        let job = move || {
            let committed = commit(&bot);
            let is_flushed = bot.store().is_flushed();
            let finish = move || drop(answer.send(flush(&bot, committed)));
            if is_flushed {
                return finish();
            }
            drop(to_flush.send(Box::new(finish)));
            to_hurry.inspect(Thread::unpark);
        };
        self.lanes[lane as usize].send(Box::new(job)).ok()?;
        answered.await.ok()
    }
}

/// Unparking the thread cuts its pause down to that for one job.
fn flush_in_rounds(flushes: &Receiver<Job>) {
    for first in flushes {
        let began = Instant::now();
        let jobs: Vec<_> = iter::once(first).chain(flushes.try_iter()).collect();
        let pause = LONGEST_PAUSE.min(PAUSE_PER_JOB * jobs.len() as u32);
        jobs.into_iter().for_each(run);
        thread::sleep(PAUSE_PER_JOB.saturating_sub(began.elapsed()));
        thread::park_timeout(pause.saturating_sub(began.elapsed()));
    }
}

/// A job that panics drops its answer, which tells its caller.
fn run(job: Job) {
    drop(catch_unwind(AssertUnwindSafe(job)));
}
