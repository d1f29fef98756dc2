//! When a search has to end.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use crate::engine::{Search, skill::Skill};

/// Nodes between two looks at the clock: some tens of microseconds.
const BATCH: u64 = 256;
/// Even a search that is stopped at once looks this far, so that its move is no wild guess.
const FIRST_BATCH: u64 = 1_024;
const SLOW_CAPTURE: usize = 6;
/// Time kept back for unwinding the search and writing its answer.
const RESERVE: Duration = Duration::from_micros(300);
/// Enough for a fair score when the move is settled anyway.
const HURRIED_NODES: u64 = 4_000;

/// The limits of a search, and what all its threads have spent.
pub(super) struct Budget<'a> {
    deadline: Option<Instant>,
    most_nodes: u64,
    stop: Option<&'a AtomicBool>,
    nodes: AtomicU64,
    /// Work that counts against the limit in nodes, but is not reported as any.
    surcharge: AtomicU64,
    ended: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(search: &'a Search, skill: &Skill) -> Self {
        let time = search.time.into_iter().chain(skill.time).min();
        Self {
            deadline: time
                .and_then(|time| Instant::now().checked_add(time.saturating_sub(RESERVE))),
            most_nodes: search.nodes.into_iter().chain(skill.nodes).min().unwrap_or(u64::MAX),
            stop: search.stop.as_deref(),
            nodes: AtomicU64::new(0),
            surcharge: AtomicU64::new(0),
            ended: AtomicBool::new(false),
        }
    }

    pub fn hurry(&mut self) {
        self.most_nodes = self.most_nodes.min(HURRIED_NODES);
    }

    pub fn end(&self) {
        self.ended.store(true, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Books `nodes`, and grants the next batch. It is empty once the search has to end.
    fn exchange(&self, nodes: u64) -> u64 {
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes + self.surcharge.load(Relaxed);
        let ended = self.ended.load(Relaxed)
            || self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if ended { 0 } else { self.most_nodes.saturating_sub(spent).min(BATCH) }
    }
}

/// One thread's share of a budget.
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    granted: u64,
    used: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, granted: budget.most_nodes.clamp(1, FIRST_BATCH), used: 0 }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.used += 1;
        if self.used >= self.granted {
            self.settle();
        }
    }

    /// Notes that captures of this many pieces were generated. Long ones can have thousands of
    /// routes and take as long as many nodes, which no limit may overlook.
    #[inline]
    pub fn count_capture(&mut self, victims: usize) {
        if victims >= SLOW_CAPTURE {
            self.budget.surcharge.fetch_add((1 << (victims - SLOW_CAPTURE)) / 4, Relaxed);
            self.settle();
        }
    }

    /// Books the nodes so far and looks at the limits.
    #[cold]
    pub fn settle(&mut self) {
        self.granted = self.budget.exchange(std::mem::take(&mut self.used));
    }

    /// Once this holds, the scores that the search returns mean nothing.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.granted == 0
    }
}
