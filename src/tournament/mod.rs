//! Pairings, tie-breaks and TRF files. It is pure, like `rules`: no store, no time and no text.
//!
//! A player is an index, in the order of the start numbers, and rounds count from 0.

mod cross_table;
pub mod knockout;
mod points;
pub mod round_robin;
pub mod swiss;
mod swiss_pairing;
mod trf;

pub use cross_table::{Bye, CrossTable, GameScore, Pair, Placing, RoundEntry, Scoring};
pub use points::Points;
pub use swiss_pairing::{PairingTerms, SwissRound, pair_swiss, pair_swiss_with};
pub use trf::{PairingError, Trf, TrfError, TrfFault, TrfKind, TrfPlayer};
