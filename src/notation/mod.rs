//! Moves, positions and games, to and from text.
//!
//! Reading a move takes two steps: [`squares_in`] finds the squares in what was typed, and
//! [`resolve`] finds the move that they mean in a position. [`read_move`] takes both.
//!
//! ```
//! use dama::notation::{Fen, MoveError, read_move};
//! use dama::rules::RuleSet;
//!
//! let Fen(position) = "W:Wa2,d4:Bd5,e6,h7".parse()?;
//! let route = read_move(&position, RuleSet::Plyyard, "D4 takes F6!")?;
//! assert_eq!(route.to_string(), "d4xd6xf6");
//!
//! let refused = read_move(&position, RuleSet::Plyyard, "a2-a3");
//! assert!(matches!(refused, Err(MoveError::Refused(why)) if why.code() == "capture-required"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chat;
mod fen;
mod matching;
mod normalise;
mod pdn;
#[cfg(feature = "bot")]
mod picker;
mod refusal;
mod resolve;
#[cfg(test)]
#[cfg(feature = "bot")]
mod tests;
mod typed;

#[cfg(feature = "bot")]
pub(crate) use chat::chat_words;
#[doc(hidden)]
pub use chat::{Chat, read_chat};
pub use fen::{Fen, FenError};
#[cfg(feature = "bot")]
pub(crate) use normalise::push_words;
#[cfg(feature = "bot")]
pub(crate) use pdn::decode;
pub use pdn::{
    Annotation, MoveNode, MoveTree, Nag, NodeId, Pdn, PdnError, PdnFault, PdnFileError, PdnReader,
    PdnResult, WrittenMove,
};
#[cfg(feature = "bot")]
pub(crate) use picker::{Pick, pick};
pub use refusal::{Obstacle, Overreach, Refusal, Unread};
#[cfg(feature = "bot")]
pub(crate) use resolve::begun_by;
pub use resolve::{MoveError, read_move, resolve};
pub use typed::{MAX_MOVE_CHARS, squares_in};
