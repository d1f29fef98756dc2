use super::score::Score;
use crate::rules::Route;

/// What a search found.
///
/// ```
/// use dama::engine::{Engine, Search};
/// use dama::notation::Fen;
/// use dama::rules::{Game, RuleSet};
///
/// let Fen(position) = "W:Wd4:Bd5".parse()?;
/// let game = Game::new(position, RuleSet::Plyyard);
/// let analysis = Engine::new().analyse(&game, &Search::new().depth(2)).ok_or("no move")?;
/// assert_eq!(analysis.best.to_string(), "d4xd6");
/// assert_eq!(analysis.line, [analysis.best]);
/// assert!(analysis.exact);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Route,
    /// The play that the engine expects, beginning with `best`. Unless the game ends first, it has
    /// at least `depth` or twelve plies, whichever is less.
    pub line: Vec<Route>,
    /// How the side to move stands.
    pub score: Score,
    /// The depth that was searched in full, in plies.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
    /// Whether the result is proven: a forced end of the game, or an endgame table's verdict.
    pub exact: bool,
}
