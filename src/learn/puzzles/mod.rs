//! Puzzles: positions in which one move alone wins, turn after turn.

mod collection;
mod fingerprint;
mod line;
mod puzzle;
mod theme;

pub use collection::{Collection, RecordError};
pub use fingerprint::Fingerprint;
pub use line::lead;
pub use puzzle::{Goal, Puzzle, PuzzleId};
pub use theme::Theme;
