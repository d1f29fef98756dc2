//! FIDE's tournament report file: TRF16 and TRF-2026, with the lines that `JaVaFo` and `bbpPairings` add.

mod error;
mod fields;
mod file;
mod kind;
mod next_round;
mod player_line;
mod read;
mod scoring;
mod write;

pub use error::{PairingError, TrfError, TrfFault};
pub use file::{Trf, TrfPlayer};
pub use kind::TrfKind;
