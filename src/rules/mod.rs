//! Squares, positions, legal moves, and a game's history and end.
//!
//! ```
//! use dama::rules::{Position, RuleSet};
//!
//! let moves = Position::START.legal_moves(RuleSet::Plyyard);
//! assert_eq!(moves.len(), 8);
//! assert_eq!(Position::START.play(moves[0]).legal_moves(RuleSet::Plyyard).len(), 8);
//! ```

mod captures;
mod game;
mod generate;
mod lines;
mod moves;
mod perft;
mod piece;
mod position;
mod route;
mod rule_set;
mod square;
mod squares;
pub(crate) mod trail;

pub use game::{DrawReason, Game, IllegalMove, Outcome, WinReason};
pub use moves::{Move, Moves};
pub use perft::perft;
pub use piece::{Colour, Kind, Piece};
pub use position::{Position, PositionError};
pub use route::Route;
pub use rule_set::RuleSet;
pub use square::{Direction, ParseSquareError, Square};
pub use squares::{Squares, SquaresIter};
