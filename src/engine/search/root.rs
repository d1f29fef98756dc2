//! The root: deeper and deeper searches, each in a narrow window around the last score.

use super::{
    hunt::{Hunt, is_forced_win},
    node::Node,
    tree::{Tree, Window},
};
use crate::{
    engine::{
        Score,
        score::{MATE, is_proven},
    },
    rules::Move,
};

/// From this depth on, the window begins this many centimen around the last score.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_WIDTH: i32 = 16;
/// So many moves are searched in full before the others get a shortened first look.
const FAVOURITES: usize = 3;

/// A move that may be played.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    /// The centimen by which a level likes it more than it deserves.
    pub whim: i32,
}

impl Candidate {
    pub fn new(played: Move, whim: i32) -> Self {
        Self { played, whim }
    }

    /// No whim outweighs a proof, nor makes a longer win the better one.
    fn shift(self, score: i32, sign: i32) -> i32 {
        if is_proven(score) { score } else { score + sign * self.whim }
    }
}

/// The best move so far.
pub(super) struct Finding {
    pub best: Move,
    pub replies: Vec<Move>,
    pub score: i32,
    pub depth: i32,
}

impl Tree<'_> {
    /// Searches until the budget is spent or more depth can change nothing.
    pub fn deepen(&mut self, root: &Node, report: &mut dyn FnMut(&Finding)) -> Finding {
        let mut candidates = self.task.candidates.clone();
        let best = candidates[0].played;
        let mut finding =
            Finding { best, replies: Vec::new(), score: self.evaluate(root), depth: 0 };
        let (mut depth, mut hunt) = (0, Hunt::default());
        loop {
            let before = self.task.budget.nodes();
            let is_hunt = hunt.is_due(finding.score, depth, before);
            let reached = if is_hunt { &mut hunt.depth } else { &mut depth };
            // Even with its reductions, a search twice as deep as an end misses no nearer one.
            let plies_to_mate = Score(finding.score).plies_to_mate();
            if *reached >= self.task.depth
                || plies_to_mate.is_some_and(|plies| *reached > 2 * plies)
            {
                return finding;
            }
            *reached += 1;
            self.is_hunting = is_hunt;
            if is_hunt {
                let window = Hunt::window(finding.score);
                self.search_root(root, hunt.depth, window, &mut candidates, &mut finding);
            } else {
                self.aspire(root, depth, &mut candidates, &mut finding);
            }
            let is_unfinished = self.meter.is_spent();
            self.meter.settle();
            hunt.nodes += u64::from(is_hunt) * (self.task.budget.nodes() - before);
            if is_unfinished {
                return finding;
            }
            finding.depth = depth.max(hunt.depth);
            if !is_hunt || is_forced_win(finding.score) {
                report(&finding);
            }
        }
    }

    fn aspire(
        &mut self,
        root: &Node,
        depth: i32,
        candidates: &mut [Candidate],
        found: &mut Finding,
    ) {
        let expected = candidates[0].shift(found.score, 1);
        let mut width = if depth < ASPIRATION_DEPTH { 2 * MATE } else { ASPIRATION_WIDTH };
        let mut window = Window { alpha: expected - width, beta: expected + width };
        loop {
            let score = self.search_root(root, depth, window, candidates, found);
            width = if is_proven(score) { 2 * MATE } else { 2 * width };
            if self.meter.is_spent() {
                break;
            } else if score <= window.alpha {
                window.alpha = score - width;
            } else if score >= window.beta {
                window.beta = score + width;
            } else {
                break;
            }
        }
    }

    /// Brings each move that beats the window's floor to the front, and into `finding`, so that an
    /// unfinished depth still counts. The window and the result include the whims.
    fn search_root(
        &mut self,
        root: &Node,
        depth: i32,
        mut window: Window,
        candidates: &mut [Candidate],
        finding: &mut Finding,
    ) -> i32 {
        let mut best = -MATE;
        for place in 0..candidates.len() {
            let candidate = candidates[place];
            let child = root.child(candidate.played, self.quiet_limit);
            let [alpha, beta] = [window.alpha, window.beta].map(|edge| candidate.shift(edge, -1));
            let score = if place == 0 && !self.is_hunting {
                self.descend(&child, depth - 1, Window { alpha, beta })
            } else {
                let is_late =
                    place >= FAVOURITES && depth >= 3 && !child.must_capture && !self.is_hunting;
                self.challenge(&child, depth - 1, i32::from(is_late), Window { alpha, beta })
            };
            if self.meter.is_spent() {
                break;
            }
            best = best.max(candidate.shift(score, 1));
            if score > alpha {
                window.alpha = best;
                candidates[..=place].rotate_right(1);
                (finding.best, finding.score) = (candidate.played, score);
                finding.replies.clone_from(&self.lines[1]);
                if best >= window.beta {
                    break;
                }
            }
        }
        best
    }
}
