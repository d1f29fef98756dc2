//! Puzzles: positions in which one move alone wins, turn after turn.

mod collection;
mod fingerprint;
mod line;
mod motif;
mod puzzle;

pub use collection::{Collection, RecordError};
pub use fingerprint::Fingerprint;
pub use motif::Motif;
pub use puzzle::{Difficulty, Goal, Puzzle, PuzzleId, PuzzleTask};
