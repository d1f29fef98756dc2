//! Games in Portable Draughts Notation.
//!
//! The `lexer` cuts a file into tokens, the `parser` gathers those of one game, and the `reader`
//! plays that game through on the board.

mod error;
mod game;
mod lexer;
mod parser;
mod reader;
mod tag;

pub use error::{PdnError, PdnFault, PdnFileError, WrittenMove};
pub use game::{Pdn, PdnResult};
pub use reader::PdnReader;
#[cfg(feature = "bot")]
pub(crate) use reader::decode;
