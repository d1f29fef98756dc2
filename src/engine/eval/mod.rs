//! The evaluation: material, and a small network's correction to it.

#![expect(clippy::inline_always, reason = "it is compiled once for each instruction set")]

mod features;
mod material;
mod network;
mod simd;

pub use features::{Board, HEADS, INPUTS, head};
pub use material::material;
pub use network::{HIDDEN, Network, Weights};

use self::{network::Neurons, simd::InstructionSet};
use super::score::PROVEN;
use crate::rules::{Position, RuleSet, Squares};

/// Evaluates one position after another. A search's positions differ in a few squares, so it keeps
/// the hidden layer of the last one and changes only those.
pub struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    instructions: InstructionSet,
    board: Board,
    neurons: Neurons,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for games under `rules`.
    pub fn new(network: &'a Network, rules: RuleSet) -> Self {
        let instructions = InstructionSet::detect();
        Self { network, rules, instructions, board: Board::default(), neurons: network.biases }
    }

    /// Centimen for the side to move, which should have no capture to make.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.instructions.evaluate(self, position)
    }

    #[inline(always)]
    fn compute(&mut self, position: &Position) -> i32 {
        let (old, new) = (self.board, Board::of(position));
        let changed = Squares(old.differences(new));
        let mut neurons = self.neurons;
        for square in changed & Squares(old.occupied()) {
            neurons.subtract(&self.network.inputs[old.input(square.index())]);
        }
        for square in changed & Squares(new.occupied()) {
            neurons.add(&self.network.inputs[new.input(square.index())]);
        }
        (self.board, self.neurons) = (new, neurons);
        let correction = self.network.output(&neurons, position.turn(), head(position, self.rules));
        (material(position) + correction).clamp(1 - PROVEN, PROVEN - 1)
    }
}
