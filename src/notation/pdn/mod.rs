//! Games in Portable Draughts Notation.
//!
//! The `lexer` cuts a file into tokens, the `parser` gathers those of one game, and `replay` plays
//! that game through on the board. The `reader` leads through these steps, and `movetext` is the
//! way back.

mod annotation;
mod error;
mod game;
mod lexer;
mod movetext;
mod parser;
mod reader;
mod replay;
mod tag;
mod tree;

pub use annotation::{Annotation, Nag};
pub use error::{PdnError, PdnFault, PdnFileError, WrittenMove};
pub use game::{Pdn, PdnResult};
pub use reader::PdnReader;
#[cfg(feature = "bot")]
pub(crate) use reader::decode;
pub use tree::{MoveNode, MoveTree, NodeId};
