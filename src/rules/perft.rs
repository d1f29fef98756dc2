use super::{Position, RuleSet};

/// Counts the sequences of `depth` legal moves. Routes with one result count once.
pub fn perft(position: &Position, rules: RuleSet, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves(rules);
    if depth == 1 {
        return moves.len() as u64;
    }
    moves.iter().map(|&next| perft(&position.play(next), rules, depth - 1)).sum()
}
