//! The conditions and margins of forward pruning and of reductions.
//!
//! Sacrifices are pruned later and reduced less than quiet steps: dropping them loses strength even
//! when far behind. Self-play shows no gain from probabilistic cuts or from pruning by history,
//! and is not sensitive to the exact futility margins and move counts.

use super::{
    node::{Node, Window},
    steps::{Step, StepKind},
    transposition::Entry,
};
use crate::engine::score::is_proven;

/// Up to this depth, the static evaluation is trusted to within a margin.
const FUTILITY_DEPTH: i32 = 6;
/// The centimen that one ply of quiet play is taken to gain or lose at most.
const FUTILITY_MARGIN_PER_PLY: i32 = 25;
const FUTILITY_BASE_MARGIN: i32 = 10;
const NULL_MOVE_MIN_DEPTH: i32 = 3;
const INTERNAL_REDUCTION_MIN_DEPTH: i32 = 4;
/// How many steps are tried in any case before late move pruning drops any.
const MIN_STEPS: i32 = 2;

/// The plies by which a mate search reduces a step that forces nothing.
const MATE_SEARCH_REDUCTION: i32 = 2;
/// Late move reductions are reckoned in fractions of a ply.
const ONE_PLY: i32 = 64;
const LMR_BASE: i32 = 40;
const LMR_FACTOR: i32 = 38;
const LMR_HISTORY_DIVISOR: i32 = 200;
/// So many steps are never reduced, and these are reduced by so much less.
const LMR_FULL_DEPTH_STEPS: i32 = 2;
const LMR_PV_RELIEF: i32 = 96;
const LMR_EVASION_RELIEF: i32 = 80;
const LMR_SACRIFICE_RELIEF: i32 = 48;

/// What is known of a node before its steps are tried.
pub(super) struct PruningContext {
    pub depth: i32,
    pub window: Window,
    pub threatened: bool,
    /// The static evaluation where it is trusted, or a better estimate from the transposition table.
    pub eval: i32,
    /// Nothing is pruned at PV nodes, nor while a proven result is being improved on.
    may_prune: bool,
    in_mate_search: bool,
}

impl PruningContext {
    #[inline]
    pub fn new(node: &Node, depth: i32, window: Window, in_mate_search: bool) -> Self {
        let threatened = node.position.is_threatened();
        let may_prune = !window.is_pv() && !is_proven(window.alpha);
        Self { depth, window, threatened, eval: 0, may_prune, in_mate_search }
    }

    /// Takes the entry's score where it is a better estimate than the static evaluation.
    #[inline]
    pub fn refine_eval(&mut self, entry: Entry) {
        if (entry.is_at_least(self.eval) || entry.is_at_most(self.eval)) && !is_proven(entry.score)
        {
            self.eval = entry.score;
        }
    }

    /// Internal iterative reduction: a deep node without a hash move is searched one ply less.
    #[inline]
    pub fn reduce_without_hash_move(&mut self) {
        if self.depth >= INTERNAL_REDUCTION_MIN_DEPTH && !self.in_mate_search {
            self.depth -= 1;
        }
    }

    /// Reverse futility: the mover leads by more than the remaining depth is likely to take away.
    #[inline]
    pub fn is_reverse_futile(&self) -> bool {
        self.trusts_eval()
            && self.depth <= FUTILITY_DEPTH
            && self.eval - FUTILITY_MARGIN_PER_PLY * self.depth >= self.window.beta
    }

    /// The depth of the null move search, if one is worth trying. Men can step sideways, so
    /// zugzwang is rare until few are left.
    #[inline]
    pub fn null_move_depth(&self, node: &Node) -> Option<i32> {
        (self.trusts_eval()
            && self.eval >= self.window.beta
            && self.depth >= NULL_MOVE_MIN_DEPTH
            && !node.follows_null_move
            && node.position.own().len() >= 4)
            .then(|| (self.depth - 3 - self.depth / 4).max(1))
    }

    /// Futility: the most that a quiet step is likely to score, if that cannot raise alpha. It
    /// does not hold for a sacrifice, which may begin a combination that wins anything.
    #[inline]
    pub fn futility_score(&self) -> Option<i32> {
        let score = self.eval + FUTILITY_BASE_MARGIN + FUTILITY_MARGIN_PER_PLY * self.depth;
        (self.trusts_eval() && self.depth < FUTILITY_DEPTH && score <= self.window.alpha)
            .then_some(score)
    }

    /// Late move pruning: the steps that are skipped once so many have failed.
    #[inline]
    pub fn late_moves(&self, tried: i32) -> LateMoves {
        let is_late = |enough: i32| self.may_prune && tried >= MIN_STEPS + enough;
        let square = self.depth * self.depth;
        LateMoves { quiet: is_late(square) && !self.threatened, forcing: is_late(2 * square) }
    }

    /// Late move reduction: the plies by which the first search of a step is shortened.
    #[inline]
    pub fn reduction(&self, step: Step, tried: i32, history: i32) -> i32 {
        if self.depth < 2 || step.crowns() {
            return 0;
        } else if self.in_mate_search {
            let is_idle = matches!(step.kind(), StepKind::Quiet | StepKind::IgnoresThreat);
            return if is_idle { MATE_SEARCH_REDUCTION.min(self.depth - 1) } else { 0 };
        } else if tried < LMR_FULL_DEPTH_STEPS {
            return 0;
        }
        let lateness = LMR_FACTOR * log(self.depth) * log(tried + 1) / 256;
        let relief = LMR_PV_RELIEF * i32::from(self.window.is_pv())
            + LMR_EVASION_RELIEF * i32::from(step.kind() == StepKind::Evasion)
            + LMR_SACRIFICE_RELIEF * i32::from(step.kind() == StepKind::Sacrifice);
        let fractions = LMR_BASE + lateness - relief - history / LMR_HISTORY_DIVISOR;
        // A late step may be reduced all the way to the horizon, which plays clearly better.
        (fractions / ONE_PLY).clamp(0, self.depth - 1)
    }

    #[inline]
    pub fn trusts_eval(&self) -> bool {
        self.may_prune && !self.threatened
    }
}

/// Which steps are too late to be tried. No evasion or promotion ever is.
#[derive(Clone, Copy)]
pub(super) struct LateMoves {
    quiet: bool,
    forcing: bool,
}

impl LateMoves {
    #[inline]
    pub fn contains(self, step: Step) -> bool {
        !step.crowns() & ((step.forces() & self.forcing) | (!step.forces() & self.quiet))
    }
}

/// The natural logarithm, in sixteenths.
#[inline]
fn log(number: i32) -> i32 {
    const LOGS: [u8; 32] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49,
        50, 51, 52, 52, 53, 53, 54, 54, 55,
    ];
    i32::from(LOGS[(number as usize).min(LOGS.len() - 1)])
}
