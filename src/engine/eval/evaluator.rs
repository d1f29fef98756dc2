//! Incremental evaluation. It is compiled again for wider vectors, and the version is picked at
//! run time.

use super::{
    features::{Board, PHASES, head, phase},
    material::material,
    network::{Accumulator, Network},
};
use crate::{
    engine::score::PROVEN,
    rules::{Position, RuleSet},
};

/// Evaluates one position after another. A search's positions differ in a few squares, so it keeps
/// the accumulator of the last one in each phase and changes only those.
pub struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    instructions: InstructionSet,
    accumulators: [Accumulator; PHASES],
}

impl<'a> Evaluator<'a> {
    /// An evaluator for games under `rules`.
    pub fn new(network: &'a Network, rules: RuleSet) -> Self {
        let instructions = InstructionSet::detect();
        let accumulators = std::array::from_fn(|phase| network.accumulator(phase));
        Self { network, rules, instructions, accumulators }
    }

    /// Centimen for the side to move, which should have no capture to make.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.instructions.evaluate(self, position)
    }

    #[inline(always)]
    fn compute(&mut self, position: &Position) -> i32 {
        let accumulator = &mut self.accumulators[phase(position)];
        let (board, head) = (Board::of(position), head(position, self.rules));
        let correction = self.network.output(accumulator, board, position.turn(), head);
        (material(position) + correction).clamp(1 - PROVEN, PROVEN - 1)
    }
}

/// The widest vectors that this processor has. Only `detect` makes one.
#[derive(Clone, Copy)]
struct InstructionSet(Width);

#[derive(Clone, Copy)]
enum Width {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            let widest = is_x86_feature_detected!("avx512bw");
            return Self(if widest { Width::Avx512 } else { Width::Avx2 });
        }
        Self(Width::Portable)
    }

    #[inline]
    #[allow(unsafe_code, reason = "the wide versions make the whole search much faster")]
    fn evaluate(self, evaluator: &mut Evaluator, position: &Position) -> i32 {
        match self.0 {
            Width::Portable => portable(evaluator, position),
            // SAFETY: `detect` saw every feature that the function enables.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { avx2(evaluator, position) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { avx512(evaluator, position) },
        }
    }
}

#[inline(never)]
fn portable(evaluator: &mut Evaluator, position: &Position) -> i32 {
    evaluator.compute(position)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn avx2(evaluator: &mut Evaluator, position: &Position) -> i32 {
    evaluator.compute(position)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,bmi1,lzcnt,popcnt")]
fn avx512(evaluator: &mut Evaluator, position: &Position) -> i32 {
    evaluator.compute(position)
}
