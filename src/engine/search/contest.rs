//! The moves of one node, as they compete for the best score.

use super::{
    hash::{Bound, Entry},
    node::Node,
    tree::{Tree, Window},
};
use crate::{engine::score::MATE, rules::Move};

pub(super) struct Contest {
    /// Its floor rises with the best score.
    pub window: Window,
    pub best: i32,
    pub tried: i32,
    is_open: bool,
    winner: Option<usize>,
}

impl Contest {
    #[inline]
    pub fn new(window: Window) -> Self {
        Self { window, best: -MATE, tried: 0, is_open: window.is_open(), winner: None }
    }

    /// Whether a move is so good that the opponent will not allow this node.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.best >= self.window.beta
    }

    #[inline]
    pub fn entry(&self, depth: i32) -> Entry {
        let bound = match self.winner {
            None => Bound::AtMost,
            Some(_) if self.is_over() => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        Entry { score: self.best, bound, depth, best: self.winner }
    }
}

/// A move that enters a contest, and how deep it is to be searched.
pub(super) struct Attempt {
    pub played: Move,
    /// Its place in the list of moves.
    pub place: usize,
    pub depth: i32,
    pub reduction: i32,
}

impl Tree<'_> {
    #[inline]
    pub fn attempt(&mut self, node: &Node, contest: &mut Contest, attempt: &Attempt) {
        let child = node.child(attempt.played, self.quiet_limit);
        let score = if contest.tried == 0 {
            self.descend(&child, attempt.depth, contest.window)
        } else {
            self.challenge(&child, attempt.depth, attempt.reduction, contest.window)
        };
        contest.tried += 1;
        contest.best = contest.best.max(score);
        if score > contest.window.alpha {
            (contest.window.alpha, contest.winner) = (score, Some(attempt.place));
            if contest.is_open {
                self.extend_line(node.ply, attempt.played);
            }
        }
    }

    /// Searches a move that is expected to be no better than the best so far: cheaply at first,
    /// and in full only if it proves to be.
    #[inline]
    pub fn challenge(&mut self, child: &Node, depth: i32, reduction: i32, window: Window) -> i32 {
        let narrow = Window::above(window.alpha);
        let mut score = self.descend(child, depth - reduction, narrow);
        if score > window.alpha && reduction > 0 {
            score = self.descend(child, depth, narrow);
        }
        if score > window.alpha && window.is_open() {
            score = self.descend(child, depth, window);
        }
        score
    }
}
