//! Probes the endgame tables, and applies the game's draw rules to their verdicts.

use super::{limits::NodeCounter, node::Node};
use crate::{
    engine::{
        score::TABLE_WIN,
        tables::{Tables, Verdict, Wdl},
    },
    rules::{Game, Move, RuleSet},
};

/// A probe checks only the first stage of a win against the draw limit. Whether all later ones
/// are sure to fit as well.
pub(super) fn wins_hold(game: &Game, tables: Option<&Tables>) -> bool {
    tables.is_none_or(|tables| game.quiet_limit() >= tables.longest_distance())
}

/// Whether the game's draw limit is too low for any win that the tables count as a draw.
pub(super) fn draws_hold(game: &Game, tables: Option<&Tables>) -> bool {
    tables.is_none_or(|tables| tables.draws_hold(game.quiet_limit()))
}

/// The score of a node that the tables hold. A win that the draw limit would cut short is a draw.
#[inline]
pub(super) fn probe(
    node: &Node,
    tables: &Tables,
    rules: RuleSet,
    counter: &mut NodeCounter,
) -> Option<i32> {
    let wdl = tables.probe_wdl(&node.position, rules, node.plies_left)?;
    // The probe may have waited for the disk, and a batch of such waits would overrun the time.
    if node.position.occupied().len() > Tables::MOST_PIECES_IN_MEMORY {
        counter.check_limits();
    }
    Some(score(wdl, node.ply))
}

/// The verdict on each of the root's moves, if the tables hold the position.
pub(super) fn root_verdicts(game: &Game, tables: &Tables, moves: &[Move]) -> Option<Vec<Verdict>> {
    tables.probe(game.position(), game.rules())?;
    moves.iter().map(|&played| verdict(game, played, tables)).collect()
}

/// The score of a root move with this verdict.
pub(super) fn root_score(game: &Game, verdict: Verdict) -> i32 {
    score(verdict.within(Node::root(game).plies_left).into(), 0)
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

fn score(wdl: Wdl, ply: usize) -> i32 {
    match wdl {
        Wdl::Win => TABLE_WIN - ply as i32,
        Wdl::Loss => ply as i32 - TABLE_WIN,
        Wdl::Draw => 0,
    }
}
