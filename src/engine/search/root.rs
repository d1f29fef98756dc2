//! The root: iterative deepening with aspiration windows, multi-PV, and the mate search.
//!
//! With a clear lead, the selective search is content with any gain and can pass over a forced
//! win. So a share of the nodes goes to a mate search, which accepts nothing less and prunes no
//! move. Once there is a mate, all nodes go to finding a quicker one. This adds no strength in
//! games; it is there so that an analysis shows the quickest win.

use std::cmp::Reverse;

use super::{
    node::{Node, Window},
    pvs::Searcher,
    task::{RootMove, depth_to_settle},
};
use crate::engine::score::{MATE, Score, TABLE_WIN, is_proven};

/// From this depth on, the window begins this many centimen around the last score.
const ASPIRATION_MIN_DEPTH: i32 = 4;
const ASPIRATION_WIDTH: i32 = 11;
/// So many root moves are never reduced.
const FULL_DEPTH_MOVES: usize = 3;
/// The lead in centimen from which a mate is likely enough to look for.
const MATE_SEARCH_MIN_LEAD: i32 = 300;
/// The mate search goes deeper as long as it has had no more than one in this many nodes.
const MATE_SEARCH_SHARE: u64 = 8;
/// A score that falls by more than this in one iteration earns the move more of the game clock.
const UNSTABLE_DROP: i32 = 20;

/// The best moves so far, best first.
pub(super) struct Iteration {
    pub best: Vec<RootMove>,
    pub depth: i32,
}

/// How deep one line of a multi-PV search has been searched.
#[derive(Clone, Default)]
struct Progress {
    depth: i32,
    mate_depth: i32,
    mate_nodes: u64,
}

/// What came of trying to search a line deeper.
enum Step {
    Deepened,
    /// More depth is not allowed, or can change nothing.
    Finished,
    Stopped,
}

impl Searcher<'_> {
    /// Searches until a limit is reached or more depth can change nothing.
    pub fn iterative_deepening(&mut self, report: &mut dyn FnMut(&Iteration)) -> Iteration {
        let (root, lines) = (Node::root(self.task.game), self.task.lines);
        let mut moves = self.task.root_moves.clone();
        let eval = self.evaluate(&root);
        for root_move in &mut moves {
            root_move.score = eval;
        }
        let mut progress = vec![Progress::default(); lines];
        let mut last = Iteration { best: moves[..1].to_vec(), depth: 0 };
        loop {
            let mut has_deepened = false;
            for (line, progress) in progress.iter_mut().enumerate() {
                // Each line is the best of the moves that the lines before it have left.
                let rivals =
                    moves[line..].iter().take_while(|it| it.verdict == moves[line].verdict);
                let end = line + rivals.count();
                match self.deepen(&root, &mut moves[line..end], progress) {
                    Step::Deepened => has_deepened = true,
                    Step::Finished => {}
                    // Several lines compare only at one depth, so their last iteration stands.
                    Step::Stopped if last.best.len() > 1 => return last,
                    Step::Stopped => {
                        return Iteration { best: moves[..line.max(1)].to_vec(), ..last };
                    }
                }
            }
            if !has_deepened {
                return last;
            }
            moves[..lines].sort_by_key(|it| Reverse((it.verdict, it.add_noise(it.score))));
            let (best, previous) = (&moves[0], &last.best[0]);
            let is_stable =
                best.played == previous.played && best.score >= previous.score - UNSTABLE_DROP;
            let depth = progress.iter().map(|it| it.depth.max(it.mate_depth)).fold(0, i32::max);
            last = Iteration { best: moves[..lines].to_vec(), depth };
            report(&last);
            let has_mate = self.task.mate_plies.is_some_and(|plies| best.score >= MATE - plies);
            if has_mate || !self.task.limits.allow_iteration(is_stable) {
                return last;
            }
        }
    }

    /// Brings the best of `moves` to the front, by a search one ply deeper than the last. Mate
    /// searches that are due come first, and one that ends with a mate takes its place.
    fn deepen(&mut self, root: &Node, moves: &mut [RootMove], progress: &mut Progress) -> Step {
        loop {
            let (score, nodes) = (moves[0].score, self.task.limits.nodes());
            self.in_mate_search = self.is_mate_search_due(score, progress, nodes);
            let depth =
                if self.in_mate_search { &mut progress.mate_depth } else { &mut progress.depth };
            let settled = Score(score).plies_to_mate().map_or(i32::MAX, depth_to_settle);
            if *depth >= self.task.max_depth.min(settled) {
                return Step::Finished;
            }
            *depth += 1;
            if self.in_mate_search {
                let quicker_mates = Window { alpha: score.max(TABLE_WIN), beta: MATE };
                self.search_root(root, *depth, quicker_mates, moves);
            } else {
                self.aspiration_search(root, *depth, moves);
            }
            let is_unfinished = self.counter.is_stopped();
            self.counter.check_limits();
            if self.in_mate_search {
                progress.mate_nodes += self.task.limits.nodes() - nodes;
            }
            if is_unfinished {
                return Step::Stopped;
            } else if !self.in_mate_search || moves[0].score > TABLE_WIN {
                return Step::Deepened;
            }
        }
    }

    fn is_mate_search_due(&self, score: i32, progress: &Progress, all_nodes: u64) -> bool {
        let has_share = progress.mate_nodes * MATE_SEARCH_SHARE <= all_nodes;
        let is_wanted =
            self.task.mate_plies.is_some() || (score >= MATE_SEARCH_MIN_LEAD && has_share);
        score > TABLE_WIN || (is_wanted && progress.mate_depth < progress.depth)
    }

    fn aspiration_search(&mut self, root: &Node, depth: i32, moves: &mut [RootMove]) {
        let expected = moves[0].add_noise(moves[0].score);
        let mut width = if depth < ASPIRATION_MIN_DEPTH { 2 * MATE } else { ASPIRATION_WIDTH };
        let mut window = Window { alpha: expected - width, beta: expected + width };
        loop {
            let score = self.search_root(root, depth, window, moves);
            width = if is_proven(score) { 2 * MATE } else { 2 * width };
            if self.counter.is_stopped() {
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

    /// Brings each move that raises alpha to the front at once, so that an unfinished iteration
    /// still counts. The window and the result include the noise.
    fn search_root(
        &mut self,
        root: &Node,
        depth: i32,
        mut window: Window,
        moves: &mut [RootMove],
    ) -> i32 {
        let mut best_score = -MATE;
        for index in 0..moves.len() {
            let root_move = &mut moves[index];
            let child = root.child(root_move.played, self.quiet_limit);
            let [alpha, beta] = [window.alpha, window.beta].map(|it| root_move.remove_noise(it));
            let score = if index == 0 && !self.in_mate_search {
                self.search_child(&child, depth - 1, Window { alpha, beta })
            } else {
                let is_late = index >= FULL_DEPTH_MOVES && depth >= 3;
                let is_reduced = is_late && !child.must_capture() && !self.in_mate_search;
                self.scout(&child, depth - 1, i32::from(is_reduced), Window { alpha, beta })
            };
            if self.counter.is_stopped() {
                break;
            }
            best_score = best_score.max(root_move.add_noise(score));
            if score > alpha {
                window.alpha = best_score;
                root_move.score = score;
                // A fail high has no line. The best move's last one holds until the re-search ends.
                if score < beta || index > 0 || is_proven(score) {
                    root_move.replies.clone_from(&self.pv[1]);
                }
                moves[..=index].rotate_right(1);
                if best_score >= window.beta {
                    break;
                }
            }
        }
        best_score
    }
}
