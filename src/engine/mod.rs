//! Search, evaluation, endgame tables and strengths.
//!
//! ```
//! use dama::engine::{Engine, Level, Search};
//! use dama::rules::{Game, Position, RuleSet};
//!
//! let mut game = Game::new(Position::START, RuleSet::Plyyard);
//! let search = Search::new().level(Level::default()).seed(7);
//! if let Some(analysis) = Engine::new().analyse(&game, &search) {
//!     game.play(analysis.best.squares())?;
//! }
//! assert_eq!(game.routes().len(), 1);
//! # Ok::<(), dama::rules::IllegalMove>(())
//! ```

mod analysis;
#[doc(hidden)]
pub mod book;
mod clock;
#[doc(hidden)]
pub mod eval;
mod request;
mod score;
mod search;
mod skill;
#[doc(hidden)]
pub mod tables;

use std::{collections::TryReserveError, fmt, sync::Arc};

pub use analysis::Analysis;
pub use clock::GameClock;
pub use request::Search;
pub(crate) use score::MATE;
pub use score::Score;

use self::{
    book::Book,
    eval::Network,
    search::{Memory, Report, Task},
    skill::Skill,
    tables::Tables,
};
pub use crate::model::{Level, Strength};
use crate::rules::Game;

/// Finds moves. One engine can serve many unrelated games in turn.
///
/// ```
/// use dama::engine::{Engine, Search};
/// use dama::rules::{Game, Position, RuleSet};
///
/// let mut engine = Engine::new();
/// let mut game = Game::new(Position::START, RuleSet::Federation);
/// while let Some(analysis) = engine.analyse(&game, &Search::new().depth(1)) {
///     game.play(analysis.best.squares())?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), dama::rules::IllegalMove>(())
/// ```
pub struct Engine {
    memory: Memory,
    network: Arc<Network>,
    tables: Arc<Tables>,
}

impl Engine {
    /// The size of a new engine's hash table.
    #[doc(hidden)]
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;

    /// An engine with one thread and a small hash table.
    pub fn new() -> Self {
        Self::with_hash(Self::DEFAULT_HASH_MEGABYTES)
    }

    /// Like [`new`](Self::new), with a hash table of this size.
    #[doc(hidden)]
    pub fn with_hash(megabytes: usize) -> Self {
        let memory = Memory::new(megabytes << 20);
        Self { memory, network: Network::embedded(), tables: Arc::default() }
    }

    /// The best move that `search` finds, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, search: &Search) -> Option<Analysis> {
        self.analyse_lines(game, search, 1).pop()
    }

    /// The `lines` best moves, best first, each with its own score and line. They share the
    /// search's limits. There are fewer if the game has fewer moves, or if a limit is too tight to
    /// look at them all once.
    ///
    /// ```
    /// use dama::engine::{Engine, Search};
    /// use dama::rules::{Game, Position, RuleSet};
    ///
    /// let game = Game::new(Position::START, RuleSet::Plyyard);
    /// let lines = Engine::new().analyse_lines(&game, &Search::new().depth(4), 3);
    /// assert_eq!(lines.len(), 3);
    /// assert!(lines[0].score >= lines[1].score && lines[0].best != lines[1].best);
    /// ```
    pub fn analyse_lines(&mut self, game: &Game, search: &Search, lines: usize) -> Vec<Analysis> {
        self.run(game, search, lines, None)
    }

    /// Like [`analyse`](Self::analyse), and tells `report` the result of each depth.
    #[doc(hidden)]
    pub fn analyse_with(
        &mut self,
        game: &Game,
        search: &Search,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.analyse_lines_with(game, search, 1, |lines| lines.iter().for_each(&mut report)).pop()
    }

    /// Like [`analyse_lines`](Self::analyse_lines), and tells `report` the lines of each depth.
    #[doc(hidden)]
    pub fn analyse_lines_with(
        &mut self,
        game: &Game,
        search: &Search,
        lines: usize,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        self.run(game, search, lines, Some(&mut report))
    }

    /// Lets the search look small endings up.
    #[doc(hidden)]
    pub fn set_tables(&mut self, tables: Arc<Tables>) {
        self.tables = tables;
        self.clear();
    }

    /// The tables that it looks small endings up in.
    #[doc(hidden)]
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Evaluates with other weights than the embedded ones.
    #[doc(hidden)]
    pub fn set_network(&mut self, network: Arc<Network>) {
        self.network = network;
        self.clear();
    }

    /// Searches on this many threads. Strengths that count nodes keep to one.
    #[doc(hidden)]
    pub fn set_threads(&mut self, threads: usize) {
        self.memory.set_threads(threads);
    }

    /// Replaces the hash table, unless there is not that much memory.
    #[doc(hidden)]
    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.memory.resize(megabytes.saturating_mul(1 << 20))
    }

    /// Forgets what earlier searches found.
    #[doc(hidden)]
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    fn run(
        &mut self,
        game: &Game,
        search: &Search,
        lines: usize,
        report: Option<Report>,
    ) -> Vec<Analysis> {
        let skill = Skill::new(search, game);
        if lines == 1
            && search.plays_from_book()
            && let Some(chosen) = Book::EMBEDDED.choose(game, skill.seed)
        {
            return vec![chosen];
        }
        let Some(task) = Task::new(game, search, &skill, lines, &self.network, Some(&self.tables))
        else {
            return Vec::new();
        };
        match skill.nodes {
            // What a stronger search left in the hash table must not help a weaker one.
            Some(nodes) => search::run(&task, &mut Memory::for_nodes(nodes), report),
            None => search::run(&task, &mut self.memory, report),
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("tables", &self.tables).finish_non_exhaustive()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
