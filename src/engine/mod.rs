//! Search, evaluation, endgame tables and levels.
//!
//! ```
//! use dama::engine::{Engine, Search};
//! use dama::rules::{Game, Position, RuleSet};
//!
//! let mut game = Game::new(Position::START, RuleSet::Plyyard);
//! let analysis = Engine::new().analyse(&game, &Search::new().depth(4)).unwrap();
//! game.play(analysis.best.squares()).unwrap();
//! ```

mod analysis;
mod evaluate;
mod request;
mod score;
mod search;
#[doc(hidden)]
pub mod tables;

pub use analysis::Analysis;
pub use request::Search;
pub use score::Score;

pub use crate::model::Level;
use crate::rules::Game;

/// Finds moves. One engine can serve many unrelated games in turn.
pub struct Engine {
    table: Vec<search::Entry>,
}

impl Engine {
    /// An engine with one thread and a small hash table.
    pub fn new() -> Self {
        Self { table: vec![search::Entry::default(); 1 << 20] }
    }

    /// The best move that `search` finds, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, search: &Search) -> Option<Analysis> {
        self.analyse_with(game, search, |_| {})
    }

    /// Like [`analyse`](Self::analyse), and tells `report` the result of each depth.
    #[doc(hidden)]
    pub fn analyse_with(
        &mut self,
        game: &Game,
        search: &Search,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        search::run(game, search, &mut self.table, &mut report)
    }

    /// Forgets what earlier searches found.
    #[doc(hidden)]
    pub fn clear(&mut self) {
        self.table.fill(search::Entry::default());
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
