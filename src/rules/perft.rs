//! Counts move sequences, to check the generator and to time it.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use super::{Moves, Position, RuleSet};
use crate::cpu;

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
        1 => position.count_moves(rules) as u64,
        2 => cpu::run(
            #[inline(always)]
            || count_replies(position, rules),
        ),
        _ => {
            let mut moves = Moves::default();
            position.generate(rules, &mut moves);
            moves.iter().map(|&next| perft(&position.play(next), rules, depth - 1)).sum()
        }
    }
}

#[inline(always)]
fn count_replies(position: &Position, rules: RuleSet) -> u64 {
    let (mut captures, mut replies) = (Moves::default(), 0);
    if position.generate_captures(rules, &mut captures) {
        for &capture in &captures {
            replies += position.play(capture).count_moves(rules);
        }
    } else {
        position.for_each_step(
            #[inline(always)]
            |step| replies += position.play(step).count_moves(rules),
        );
    }
    replies as u64
}
