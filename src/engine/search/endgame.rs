//! Probes the endgame tables, and applies the game's draw rules to their verdicts.

use super::node::Node;
use crate::{
    engine::{
        score::TABLE_WIN,
        tables::{Tables, Verdict},
    },
    rules::{Game, Move, RuleSet},
};

/// A probe checks only the first stage of a win against the draw limit. Whether all later ones
/// are sure to fit as well.
pub(super) fn wins_hold(game: &Game) -> bool {
    game.quiet_limit() >= Tables::LONGEST_DISTANCE
}

/// The score of a node that the tables hold. A win that the draw limit would cut short is a draw.
#[inline]
pub(super) fn probe(node: &Node, tables: &Tables, rules: RuleSet) -> Option<i32> {
    let verdict = tables.probe(&node.position, rules)?;
    Some(score(verdict.within(node.plies_left), node.ply))
}

/// The verdict on each of the root's moves, if the tables hold the position.
pub(super) fn root_verdicts(game: &Game, tables: &Tables, moves: &[Move]) -> Option<Vec<Verdict>> {
    tables.probe(game.position(), game.rules())?;
    moves.iter().map(|&played| verdict(game, played, tables)).collect()
}

/// The score of a root move with this verdict.
pub(super) fn root_score(game: &Game, verdict: Verdict) -> i32 {
    score(verdict.within(Node::root(game).plies_left), 0)
}

fn verdict(game: &Game, played: Move, tables: &Tables) -> Option<Verdict> {
    let next = game.position().play(played);
    let occurrences = game.history().filter(|(earlier, _)| **earlier == next).count();
    let verdict = if game.rules().draws_by_repetition() && occurrences >= 2 {
        Verdict::Draw
    } else {
        tables.probe(&next, game.rules())?
    };
    Some(verdict.before(played.makes_progress()))
}

fn score(verdict: Verdict, ply: usize) -> i32 {
    match verdict {
        Verdict::Win(_) => TABLE_WIN - ply as i32,
        Verdict::Loss(_) => ply as i32 - TABLE_WIN,
        Verdict::Draw => 0,
    }
}
