//! Moves, positions and games, to and from text.

mod fen;

pub use fen::{Fen, FenError};
