//! Counts move sequences, to check the generator and to time it.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use super::{Moves, Position, RuleSet};

/// Counts the sequences of `depth` legal moves. Routes with one result count once.
///
/// ```
/// use dama::rules::{Position, RuleSet, perft};
///
/// assert_eq!(perft(&Position::START, RuleSet::Plyyard, 3), 708);
/// ```
pub fn perft(position: &Position, rules: RuleSet, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(position, rules, &mut Moves::default()),
        2 => count_replies_natively(position, rules),
        _ => {
            let mut moves = Moves::default();
            position.generate(rules, &mut moves);
            moves.iter().map(|&next| perft(&position.play(next), rules, depth - 1)).sum()
        }
    }
}

/// Counting is mostly counting bits, for which the first x86-64 processors had no instruction.
fn count_replies_natively(position: &Position, rules: RuleSet) -> u64 {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
        fn with_bit_instructions(position: &Position, rules: RuleSet) -> u64 {
            count_replies(position, rules)
        }

        if has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") {
            // SAFETY: this processor has every feature that the function was compiled with.
            #[expect(unsafe_code, reason = "the perft benchmark earns it")]
            return unsafe { with_bit_instructions(position, rules) };
        }
    }
    count_replies(position, rules)
}

#[inline(always)]
fn count_replies(position: &Position, rules: RuleSet) -> u64 {
    let (mut captures, mut scratch) = (Moves::default(), Moves::default());
    let mut replies = 0;
    if position.generate_captures(rules, &mut captures) {
        for &capture in &captures {
            replies += count_moves(&position.play(capture), rules, &mut scratch);
        }
    } else {
        position.for_each_step(
            #[inline(always)]
            |step| replies += count_moves(&position.play(step), rules, &mut scratch),
        );
    }
    replies
}

#[inline(always)]
fn count_moves(position: &Position, rules: RuleSet, scratch: &mut Moves) -> u64 {
    let capturers = position.capturers();
    if capturers.is_empty() {
        return position.count_steps() as u64;
    }
    scratch.0.clear();
    super::captures::collect(position, rules, capturers, scratch);
    scratch.len() as u64
}
