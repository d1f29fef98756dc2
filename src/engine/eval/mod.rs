//! The evaluation: material, and a small network's correction to it.

#![expect(clippy::inline_always, reason = "it is compiled once for each instruction set")]

mod evaluator;
mod features;
mod material;
mod network;

pub use evaluator::Evaluator;
pub use features::{Board, HEADS, INPUTS, KINDS, PHASES, head, phase};
pub use material::material;
pub use network::{HIDDEN, Network, Weights, WeightsError};
