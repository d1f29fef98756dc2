//! The hunt for a forced win.
//!
//! With a clear lead, the selective search is content with any gain, and can pass over a forced
//! win. So a share of the nodes goes to a search that asks for nothing less and drops no move.
//! Once there is such a win, all of them go to finding a quicker one.

use super::tree::Window;
use crate::engine::score::{MATE, TABLE_WIN};

/// The lead in centimen from which a forced win is likely enough.
const CLEAR_LEAD: i32 = 200;
/// The hunt goes deeper as long as it has had no more than one in this many nodes.
const SHARE: u64 = 8;

/// How far the hunt has got.
#[derive(Default)]
pub(super) struct Hunt {
    pub depth: i32,
    pub nodes: u64,
}

impl Hunt {
    /// Whether it goes next, now that the selective search has found `score` at `depth`.
    pub fn is_due(&self, score: i32, depth: i32, all_nodes: u64) -> bool {
        let has_share = self.depth < depth && self.nodes * SHARE <= all_nodes;
        is_forced_win(score) || (score >= CLEAR_LEAD && has_share)
    }

    /// The forced wins that are better than `score`.
    pub fn window(score: i32) -> Window {
        Window { alpha: score.max(TABLE_WIN), beta: MATE }
    }
}

pub(super) fn is_forced_win(score: i32) -> bool {
    score > TABLE_WIN
}
