use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::clock::GameClock;
use crate::{
    model::{Level, Strength},
    rules::Move,
};

/// How to search. It ends at whichever limit comes first; with none, it goes on until it is
/// stopped or has seen the end of the game.
///
/// ```
/// use std::time::Duration;
///
/// use dama::engine::{Engine, Search};
/// use dama::rules::{Game, Position, RuleSet};
///
/// let game = Game::new(Position::START, RuleSet::Federation);
/// let search = Search::new().time(Duration::from_secs(60)).depth(3);
/// assert_eq!(Engine::new().analyse(&game, &search).map(|found| found.depth), Some(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) strength: Option<Strength>,
    pub(super) time: Option<Duration>,
    pub(super) clock: Option<GameClock>,
    pub(super) mate: Option<u8>,
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
    pub(super) seed: u64,
    pub(super) stop: Option<Arc<AtomicBool>>,
    pub(super) pondering: Option<Arc<AtomicBool>>,
    pub(super) excluded: Vec<Move>,
    ignores_book: bool,
}

impl Search {
    /// Full strength, with no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays at `level`, with that level's own limits and weaknesses.
    pub fn level(self, level: Level) -> Self {
        self.strength(level.strength())
    }

    /// Plays at `strength`, with that strength's own limits and weaknesses.
    pub fn strength(self, strength: Strength) -> Self {
        Self { strength: Some(strength), ..self }
    }

    /// Searches even where the strongest level would play from the opening book. No other search uses the book.
    pub fn without_book(self) -> Self {
        Self { ignores_book: true, ..self }
    }

    /// Answers within `time`.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Plans its time from the mover's clock, and plays a lone legal move at once.
    pub fn clock(self, clock: GameClock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Searches no deeper than `plies`, apart from forced play.
    pub fn depth(self, plies: u8) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Visits about `nodes` positions at most.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Sets the source of all chance: a strength's choice of opening, and its mistakes.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends the search, with the best move so far, once `flag` is set.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// use std::thread;
    ///
    /// use dama::engine::{Engine, Search};
    /// use dama::rules::{Game, Position, RuleSet};
    ///
    /// let game = Game::new(Position::START, RuleSet::Plyyard);
    /// let flag = Arc::new(AtomicBool::new(false));
    /// let search = Search::new().stop(Arc::clone(&flag));
    /// let thinking = thread::spawn(move || Engine::new().analyse(&game, &search));
    /// flag.store(true, Ordering::Relaxed);
    /// assert!(thinking.join().unwrap().is_some());
    /// ```
    pub fn stop(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Leaves these first moves out, to find the next best. With none left there is no analysis.
    #[doc(hidden)]
    pub fn excluding(self, moves: &[Move]) -> Self {
        Self { excluded: moves.to_vec(), ..self }
    }

    /// Looks for a win within `moves`, and ends once it has one or is deep enough to have seen it.
    #[doc(hidden)]
    pub fn mate(self, moves: u8) -> Self {
        Self { mate: Some(moves), ..self }
    }

    /// Thinks on the opponent's time: the limits in time run only from when `flag` is cleared.
    #[doc(hidden)]
    pub fn ponder(self, flag: Arc<AtomicBool>) -> Self {
        Self { pondering: Some(flag), ..self }
    }

    pub(super) fn plays_from_book(&self) -> bool {
        let asks_for_search = !self.excluded.is_empty() || self.mate.or(self.depth).is_some();
        self.strength == Some(Strength::STRONGEST) && !asks_for_search && !self.ignores_book
    }

    /// Whether a move is wanted for a game, rather than an analysis.
    pub(super) fn is_for_play(&self) -> bool {
        self.strength.is_some() || self.clock.is_some()
    }
}
