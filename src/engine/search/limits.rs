//! When a search has to end: its limits in time and nodes, and the stop flag.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::engine::{clock::GameClock, request::Search, skill::Skill};

/// Nodes between two checks of the limits: some tens of microseconds.
const BATCH: u64 = 256;
/// Even a search that is stopped at once visits this many nodes, so that its move is sensible.
const FIRST_BATCH: u64 = 1_024;
/// Captures of this many pieces or more are slow to generate.
const SLOW_CAPTURE: usize = 6;
/// Time kept back for unwinding the search and writing its result.
const RESERVE: Duration = Duration::from_micros(300);
/// Enough for a fair score when the move is settled anyway.
const FORCED_MOVE_NODES: u64 = 4_000;

/// The limits of a search, and what all its threads have used.
pub(super) struct Limits<'a> {
    max_time: Option<Duration>,
    max_nodes: u64,
    clock: Option<GameClock>,
    stop: Option<&'a AtomicBool>,
    pondering: Option<&'a AtomicBool>,
    /// When the search began, or when it stopped pondering.
    started: OnceLock<Instant>,
    nodes: AtomicU64,
    /// Work that counts against the limit in nodes, but is not reported as nodes.
    extra_work: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Limits<'a> {
    pub fn new(search: &'a Search, skill: &Skill) -> Self {
        let times = [search.time, skill.time, search.clock.map(GameClock::max_time)];
        let limits = Self {
            max_time: times.into_iter().flatten().min().map(|time| time.saturating_sub(RESERVE)),
            max_nodes: search.nodes.into_iter().chain(skill.nodes).min().unwrap_or(u64::MAX),
            clock: search.clock,
            stop: search.stop.as_deref(),
            pondering: search.pondering.as_deref(),
            started: OnceLock::new(),
            nodes: AtomicU64::new(0),
            extra_work: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        };
        limits.start();
        limits
    }

    pub fn limit_to_forced_move(&mut self) {
        self.max_nodes = self.max_nodes.min(FORCED_MOVE_NODES);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The soft limit: whether the game clock leaves time to begin another iteration.
    pub fn allow_iteration(&self, is_stable: bool) -> bool {
        !self.clock.is_some_and(|clock| self.has_used(clock.soft_time(is_stable)))
    }

    /// Starts the time unless the search is pondering, and says when that was.
    fn start(&self) -> Option<&Instant> {
        let is_pondering = self.pondering.is_some_and(|flag| flag.load(Relaxed));
        (!is_pondering).then(|| self.started.get_or_init(Instant::now))
    }

    fn has_used(&self, time: Duration) -> bool {
        self.start().is_some_and(|start| start.elapsed() >= time)
    }

    /// Adds `nodes` to the total, and returns the size of the next batch: 0 once a limit is reached.
    fn next_batch(&self, nodes: u64) -> u64 {
        let used = self.nodes.fetch_add(nodes, Relaxed) + nodes + self.extra_work.load(Relaxed);
        let is_over = self.stopped.load(Relaxed)
            || self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.max_time.is_some_and(|time| self.has_used(time));
        if is_over { 0 } else { self.max_nodes.saturating_sub(used).min(BATCH) }
    }
}

/// Counts one thread's nodes, and checks the shared limits after each batch.
pub(super) struct NodeCounter<'a> {
    limits: &'a Limits<'a>,
    batch: u64,
    nodes: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(limits: &'a Limits<'a>) -> Self {
        Self { limits, batch: limits.max_nodes.clamp(1, FIRST_BATCH), nodes: 0 }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.batch {
            self.check_limits();
        }
    }

    /// Notes that captures of this many pieces were generated. Long ones can have thousands of
    /// routes and take as long as many nodes.
    #[inline]
    pub fn count_capture(&mut self, victims: usize) {
        if victims >= SLOW_CAPTURE {
            self.limits.extra_work.fetch_add((1 << (victims - SLOW_CAPTURE)) / 4, Relaxed);
            self.check_limits();
        }
    }

    #[cold]
    pub fn check_limits(&mut self) {
        self.batch = self.limits.next_batch(std::mem::take(&mut self.nodes));
    }

    /// Once this holds, the scores that the search returns mean nothing.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.batch == 0
    }
}
