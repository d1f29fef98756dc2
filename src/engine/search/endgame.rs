//! What the endgame tables mean for a game, with its draw limit.

use super::node::Node;
use crate::{
    engine::{
        score::TABLE_WIN,
        tables::{Tables, Verdict},
    },
    rules::{Game, Move, RuleSet},
};

/// The most plies that any win in the tables takes from one capture or promotion to the next.
const LONGEST_STAGE: u32 = 66;

/// A probe checks only the first stage of a win against the draw limit. Whether all later ones
/// are sure to fit as well.
pub(super) fn wins_hold(game: &Game) -> bool {
    game.quiet_limit() >= LONGEST_STAGE
}

/// The score of a node that the tables hold. A win that the draw limit would cut short is a draw.
#[inline]
pub(super) fn probe(node: &Node, tables: &Tables, rules: RuleSet) -> Option<i32> {
    let verdict = tables.probe(&node.position, rules)?;
    Some(score(verdict.within(node.plies_left), node.ply))
}

/// If the tables hold the game's position, keeps only its best moves and returns their score.
///
/// The best win is the one nearest to the next capture or promotion, for a search that saw a win
/// after every move might never get there. The best loss is the one furthest from it.
pub(super) fn keep_best(game: &Game, tables: &Tables, moves: &mut Vec<Move>) -> Option<i32> {
    tables.probe(game.position(), game.rules())?;
    let verdicts = moves.iter().map(|&played| verdict(game, played, tables));
    let verdicts = verdicts.collect::<Option<Vec<_>>>()?;
    let best = *verdicts.iter().max()?;
    let mut verdicts = verdicts.into_iter();
    moves.retain(|_| verdicts.next() == Some(best));
    Some(score(best.within(Node::root(game).plies_left), 0))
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
