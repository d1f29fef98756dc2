//! Puzzles: positions in which one move alone wins, turn after turn.

mod collection;
mod difficulty;
mod likeness;
mod puzzle;
mod record;
mod theme;

pub use collection::Collection;
pub use likeness::Trace;
pub use puzzle::{Goal, Puzzle, PuzzleId, lead};
pub use record::RecordError;
pub use theme::Theme;
