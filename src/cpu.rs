//! Runs code with the newest instructions that the processor has.
//!
//! A release build is for any x86-64 processor, and the first of them could neither count bits nor
//! add wide vectors. So the hottest functions are compiled three times, and one version is
//! picked at run time.

#![expect(clippy::inline_always, reason = "the choice should cost no call of its own")]

use std::sync::LazyLock;

static NEWEST: LazyLock<InstructionSet> = LazyLock::new(detect);

#[derive(Clone, Copy)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

fn detect() -> InstructionSet {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        let widest = is_x86_feature_detected!("avx512bw");
        return if widest { InstructionSet::Avx512 } else { InstructionSet::Avx2 };
    }
    InstructionSet::Portable
}

/// Does `work`. Only what is inlined gets the instructions, so mark it `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code, reason = "the search and perft are much faster for it")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    match *NEWEST {
        InstructionSet::Portable => portable(work),
        // SAFETY: `detect` saw every feature that the function enables.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => unsafe { avx2(work) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512 => unsafe { avx512(work) },
    }
}

#[inline(never)]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[inline(never)]
#[target_feature(enable = "avx512bw,bmi1,bmi2,lzcnt,popcnt")]
fn avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}
