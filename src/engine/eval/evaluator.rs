//! Incremental evaluation.

use super::{
    features::{Board, PHASES, head, phase},
    material::material,
    network::{Accumulator, Network},
};
use crate::{
    cpu,
    engine::score::PROVEN,
    rules::{Position, RuleSet},
};

/// Evaluates one position after another. A search's positions differ in a few squares, so it keeps
/// the accumulator of the last one in each phase and changes only those.
pub struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    accumulators: [Accumulator; PHASES],
}

impl<'a> Evaluator<'a> {
    /// An evaluator for games under `rules`.
    pub fn new(network: &'a Network, rules: RuleSet) -> Self {
        let accumulators = std::array::from_fn(|phase| network.accumulator(phase));
        Self { network, rules, accumulators }
    }

    /// Centimen for the side to move, which should have no capture to make.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        cpu::run(
            #[inline(always)]
            || self.compute(position),
        )
    }

    #[inline(always)]
    fn compute(&mut self, position: &Position) -> i32 {
        let accumulator = &mut self.accumulators[phase(position)];
        let (board, head) = (Board::of(position), head(position, self.rules));
        let correction = self.network.output(accumulator, board, position.turn(), head);
        (material(position) + correction).clamp(1 - PROVEN, PROVEN - 1)
    }
}
