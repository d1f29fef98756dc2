use super::Score;
use crate::rules::Route;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Route,
    /// The play that the engine expects, beginning with `best`.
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
