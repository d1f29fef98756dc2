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
mod completions;
mod direction;
mod game;
mod generate;
mod lines;
mod moves;
mod outcome;
mod perft;
mod piece;
mod position;
mod route;
mod rule_set;
mod square;
mod squares;
pub(crate) mod trail;

pub use direction::Direction;
pub use game::{Game, IllegalMove};
pub use moves::{Move, Moves};
pub use outcome::{DrawReason, Outcome, WinReason};
pub use perft::perft;
pub use piece::{Colour, Kind, Piece};
pub use position::{Position, PositionError};
pub use route::Route;
pub use rule_set::RuleSet;
pub use square::{ParseSquareError, Square};
pub use squares::{Squares, SquaresIter};
