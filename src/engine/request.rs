use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::Level;
use crate::rules::Move;

/// How to search. It ends at whichever limit comes first; with none, it goes on until it is
/// stopped or has seen the end of the game.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) level: Option<Level>,
    pub(super) time: Option<Duration>,
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
    pub(super) seed: u64,
    pub(super) stop: Option<Arc<AtomicBool>>,
    pub(super) excluded: Vec<Move>,
}

impl Search {
    /// Full strength, with no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays at `level`, with that level's own limits and weaknesses.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Answers within `time`.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Searches no deeper than `plies`, apart from forced play.
    pub fn depth(self, plies: u8) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Visits about `nodes` positions at most.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Sets the source of all chance: a level's choice of opening, and its mistakes.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends the search, with the best move so far, once `flag` is set.
    pub fn stop(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Leaves these first moves out, to find the next best. With none left there is no analysis.
    #[doc(hidden)]
    pub fn excluding(self, moves: &[Move]) -> Self {
        Self { excluded: moves.to_vec(), ..self }
    }
}
