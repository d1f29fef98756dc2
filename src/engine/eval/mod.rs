//! The evaluation: material, and a small network's correction to it.
//!
//! `features` turns a position into the inputs and picks the weights for it, `network` holds the
//! layers, and `evaluator` keeps the hidden layer from one position to the next. The weights are
//! the 16-bit numbers in `assets/engine/weights.bin`, which `examples/train` makes.

#![expect(clippy::inline_always, reason = "it is compiled once for each instruction set")]

mod evaluator;
mod features;
mod material;
mod network;

pub use evaluator::Evaluator;
pub use features::{Board, HEADS, INPUTS, KINDS, PHASES, head, phase};
pub use material::material;
pub use network::{HIDDEN, Network, Weights, WeightsError};
