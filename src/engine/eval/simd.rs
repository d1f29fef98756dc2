//! Compiles the evaluation again for wider vectors, and picks the version at run time.

#![allow(unsafe_code, reason = "the wide versions make the whole search much faster")]

use super::Evaluator;
use crate::rules::Position;

/// The widest vectors that this processor has. Only `detect` makes one.
#[derive(Clone, Copy)]
pub(super) struct InstructionSet(Width);

#[derive(Clone, Copy)]
enum Width {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    pub fn detect() -> Self {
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
    pub fn evaluate(self, evaluator: &mut Evaluator, position: &Position) -> i32 {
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
