//! Runs many short transactions in rounds.
//!
//! With a thread for each, most of the processor's time would go into waking threads, filling their
//! caches, and flushes of one or two commits. Here one thread commits all that has come since the
//! last round, and flushes once.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Weak},
    thread,
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::{
    chat::Bot,
    store::{StoreError, Txn},
};

/// For each lane. More than the usual cores, so that a slow transaction holds up no later round.
const THREADS: usize = 4;
/// A flush costs more than a move does, so a busy lane's rounds begin this far apart.
const PAUSE: Duration = Duration::from_millis(12);
const LIVE_PAUSE: Duration = Duration::from_millis(3);
/// A lane is busy once its flushed jobs are [`BURST`] ahead of one in every `EASY_PACE`. Until then
/// nothing waits, not even the last of the steps that one request sets off.
const EASY_PACE: Duration = Duration::from_millis(3);
const BURST: Duration = Duration::from_millis(60);
/// So many jobs are worth a flush. They cut the pause short once no round is running, since beside
/// one they would mostly wait for its locks.
const FULL_ROUND: usize = 16;
/// Each job's answer waits for the rest of its round.
const LARGEST_ROUND: usize = 32;

/// It commits, and returns what is left to do once its whole round has.
type Job = Box<dyn FnOnce(&Bot) -> Finish + Send>;
type Finish = Box<dyn FnOnce(&Bot)>;

/// Each has its own queue and threads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// For live games and their players, who queue behind no others, and have the shortest pauses.
    Live,
    Other,
}

/// Its threads end with its last clone. Its queues are bounded by the callers, who each wait for
/// their answer.
#[derive(Clone)]
pub struct Pipeline(Arc<[Threads; 2]>);

impl Pipeline {
    pub fn start(bot: &Arc<Bot>) -> Self {
        Self(Arc::new([LIVE_PAUSE, PAUSE].map(|pause| Threads::start(bot, pause))))
    }

    /// Runs `work` as one transaction, and publishes what it has changed. None if it panicked.
    pub async fn transact<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        lane: Lane,
        mut work: impl FnMut(&Bot, &mut Txn) -> Result<T, E> + Send + 'static,
    ) -> Option<Result<T, E>> {
        let commit = move |bot: &Bot| bot.commit(|txn| work(bot, txn));
        self.run(lane, commit, |bot, committed| bot.flush_and_publish(committed)).await
    }

    /// Runs `commit`, and hands its result to `flush` at the end of its round. None if either panicked.
    pub async fn run<C: 'static, T: Send + 'static>(
        &self,
        lane: Lane,
        commit: impl FnOnce(&Bot) -> C + Send + 'static,
        flush: impl FnOnce(&Bot, C) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.0[lane as usize].0.push(Box::new(move |bot| {
            let committed = commit(bot);
            Box::new(move |bot| drop(answer.send(flush(bot, committed))))
        }));
        answered.await.ok()
    }
}

/// A lane's threads, which end when this is dropped.
struct Threads(Arc<Queue>);

impl Threads {
    fn start(bot: &Arc<Bot>, pause: Duration) -> Self {
        let queue = Arc::new(Queue { pause, ..Queue::default() });
        for _ in 0..THREADS {
            let (bot, queue) = (Arc::downgrade(bot), queue.clone());
            thread::spawn(move || work(&bot, &queue));
        }
        Self(queue)
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Between rounds it lets go of the bot, so that a stop frees the store without waiting for it.
fn work(bot: &Weak<Bot>, queue: &Queue) {
    while let Some(jobs) = queue.next_round()
        && let Some(bot) = bot.upgrade()
    {
        let committed: Vec<_> = jobs.into_iter().filter_map(|job| caught(|| job(&bot))).collect();
        if !bot.store().is_flushed() {
            queue.state.lock().load.add(committed.len(), Instant::now());
        }
        for finish in committed {
            caught(|| finish(&bot));
        }
        queue.state.lock().running_rounds -= 1;
    }
}

/// A job that panics drops its answer, which tells its caller.
fn caught<T>(step: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(step)).ok()
}

#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    changed: Condvar,
    pause: Duration,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    running_rounds: usize,
    paused_until: Option<Instant>,
    load: Load,
    is_closed: bool,
}

impl Queue {
    /// Only the first job of a round wakes a thread, and the one that fills it.
    fn push(&self, job: Job) {
        let mut state = self.state.lock();
        state.jobs.push_back(job);
        if matches!(state.jobs.len(), 1 | FULL_ROUND) {
            self.changed.notify_one();
        }
    }

    /// Waits until a round is due. None once the queue is closed.
    fn next_round(&self) -> Option<Vec<Job>> {
        let mut state = self.state.lock();
        while !state.is_closed {
            let (waiting, now) = (state.jobs.len(), Instant::now());
            if waiting == 0 {
                self.changed.wait(&mut state);
            } else if let Some(end) = state.paused_until.filter(|&end| now < end)
                && (waiting < FULL_ROUND || state.running_rounds > 0)
            {
                self.changed.wait_until(&mut state, end);
            } else {
                let count = waiting.min(LARGEST_ROUND);
                state.running_rounds += 1;
                state.paused_until = state.load.is_busy(now).then(|| now + self.pause);
                if waiting > count {
                    self.changed.notify_one();
                }
                return Some(state.jobs.drain(..count).collect());
            }
        }
        None
    }

    fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_all();
    }
}

/// A leaky bucket, kept as the time at which it will be empty.
#[derive(Default)]
struct Load(Option<Instant>);

impl Load {
    fn add(&mut self, jobs: usize, now: Instant) {
        let empty_at = self.0.map_or(now, |it| it.max(now)) + EASY_PACE * jobs as u32;
        self.0 = Some(empty_at.min(now + 2 * BURST));
    }

    fn is_busy(&self, now: Instant) -> bool {
        self.0.is_some_and(|empty_at| empty_at > now + BURST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lasting_rush_makes_a_lane_busy_and_not_for_long_after_it() {
        let (mut load, mut now) = (Load::default(), Instant::now());
        let mut is_busy_after = |jobs, millis_apart| {
            for _ in 0..jobs {
                now += Duration::from_millis(millis_apart);
                load.add(1, now);
            }
            load.is_busy(now)
        };
        assert!(!is_busy_after(15, 0));
        assert!(!is_busy_after(10_000, 4));
        assert!(is_busy_after(10_000, 2));
        assert!(!is_busy_after(1, 100));
    }
}
