//! Decides which nodes and steps deserve less depth, or none.

use super::{contest::Contest, hash::Entry, node::Node, tension::Nature, tree::Window};
use crate::{engine::score::is_proven, rules::Move};

/// Up to this depth, the evaluation is trusted to within a margin.
const TRUSTED_DEPTH: i32 = 6;
/// The centimen that one ply of quiet play is taken to gain or lose at most.
const MARGIN_PER_PLY: i32 = 25;
const FUTILITY_SLACK: i32 = 10;
const SHALLOWEST_PASS: i32 = 3;
/// From this depth, a node that the hash table has no move for is searched one ply less.
const UNGUIDED_DEPTH: i32 = 4;
/// How many steps are tried in any case before quiet ones, or sacrifices, are dropped.
const QUIETS_TRIED: i32 = 2;
const SACRIFICES_TRIED: i32 = 4;

/// What a step that forces nothing loses in a hunt, in plies.
const HUNT_REDUCTION: i32 = 2;
/// Other reductions are reckoned in fractions of a ply.
const PLY: i32 = 64;
const BASE_REDUCTION: i32 = 40;
const LATE_REDUCTION: i32 = 28;
const MERIT_PER_FRACTION: i32 = 100;

/// What is known of a node before its steps are tried.
pub(super) struct Outlook {
    pub depth: i32,
    pub window: Window,
    pub threatened: bool,
    /// The evaluation, or a better guess from the hash table.
    pub standing: i32,
    /// Nothing is cut off the principal variation, nor while a proof is being improved on.
    may_prune: bool,
    is_hunting: bool,
}

impl Outlook {
    #[inline]
    pub fn new(node: &Node, standing: i32, depth: i32, window: Window, is_hunting: bool) -> Self {
        let threatened = node.position.is_threatened();
        let may_prune = !window.is_open() && !is_proven(window.alpha);
        Self { depth, window, threatened, standing, may_prune, is_hunting }
    }

    #[inline]
    pub fn consider(&mut self, entry: Option<Entry>) {
        if let Some(entry) = entry
            && (entry.reaches(self.standing) || entry.stays_within(self.standing))
            && !is_proven(entry.score)
        {
            self.standing = entry.score;
        }
        let is_unguided = entry.is_none_or(|entry| entry.best.is_none());
        if is_unguided && self.depth >= UNGUIDED_DEPTH && !self.is_hunting {
            self.depth -= 1;
        }
    }

    /// Whether the mover leads by more than the depth that is left is likely to take away.
    #[inline]
    pub fn is_far_ahead(&self) -> bool {
        self.is_calm()
            && self.depth <= TRUSTED_DEPTH
            && self.standing - MARGIN_PER_PLY * self.depth >= self.window.beta
    }

    /// How deep to test whether the mover could even afford to pass. Men can step sideways, so
    /// having to move is seldom a burden until few are left.
    #[inline]
    pub fn depth_after_pass(&self, node: &Node) -> Option<i32> {
        let is_promising = self.is_calm() && self.standing >= self.window.beta;
        (is_promising
            && self.depth >= SHALLOWEST_PASS
            && node.last.is_some()
            && node.position.own().len() >= 4)
            .then(|| (self.depth - 3 - self.depth / 4).max(1))
    }

    /// The most that a quiet step is likely to score, if that is too little to matter. A sacrifice
    /// is never futile, for it may begin a combination that wins anything.
    #[inline]
    pub fn futile_hope(&self) -> Option<i32> {
        let hope = self.standing + FUTILITY_SLACK + MARGIN_PER_PLY * self.depth;
        (self.is_calm() && self.depth < TRUSTED_DEPTH && hope <= self.window.alpha).then_some(hope)
    }

    /// Whether so many steps have failed that this one is not worth a look.
    #[inline]
    pub fn is_too_late(&self, contest: &Contest, step: Move, nature: Nature) -> bool {
        let enough = match nature {
            Nature::Quiet => QUIETS_TRIED + self.depth * self.depth,
            Nature::Offer | Nature::Defiance => SACRIFICES_TRIED + 2 * self.depth * self.depth,
            Nature::Rescue => return false,
        };
        self.may_prune && contest.tried >= enough && !step.crowns() && !is_proven(contest.best)
    }

    /// By how many plies the first look at a step is shortened.
    #[inline]
    pub fn reduction(&self, contest: &Contest, step: Move, nature: Nature, merit: i32) -> i32 {
        if self.depth < 2 || step.crowns() {
            return 0;
        } else if self.is_hunting {
            let is_idle = matches!(nature, Nature::Quiet | Nature::Defiance);
            return if is_idle { HUNT_REDUCTION.min(self.depth - 1) } else { 0 };
        }
        let lateness = LATE_REDUCTION * log(self.depth) * log(contest.tried + 1) / 256;
        let favour = PLY * (i32::from(self.window.is_open()) + i32::from(nature == Nature::Rescue));
        let fractions = BASE_REDUCTION + lateness - favour - merit / MERIT_PER_FRACTION;
        (fractions / PLY).clamp(0, self.depth - 1)
    }

    fn is_calm(&self) -> bool {
        self.may_prune && !self.threatened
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
