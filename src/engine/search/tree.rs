//! Visits a node: ends it if the game, the tables or the horizon do, or else has its moves searched.

use super::{
    Task,
    budget::Meter,
    endgame,
    hash::HashTable,
    node::{MAX_PLY, Node},
    ordering::Ordering,
};
use crate::{
    engine::{eval::Evaluator, score::MATE},
    rules::{Move, Position, RuleSet},
};

/// The scores that still matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The narrowest window, which only asks whether the score is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score is wanted, as it is along the principal variation.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One thread's walk through the tree.
pub(super) struct Tree<'a> {
    pub task: &'a Task<'a>,
    pub rules: RuleSet,
    pub quiet_limit: u32,
    pub hash: &'a HashTable,
    pub ordering: &'a mut Ordering,
    pub meter: Meter<'a>,
    /// Whether only a forced win is sought, and no move may be passed over.
    pub is_hunting: bool,
    evaluator: Evaluator<'a>,
    /// The best line from the node at each ply.
    pub lines: Vec<Vec<Move>>,
    /// The game's positions that can still recur, then one for each ply of the present line.
    path: Vec<Position>,
    root_place: usize,
}

impl<'a> Tree<'a> {
    pub fn new(task: &'a Task<'a>, hash: &'a HashTable, ordering: &'a mut Ordering) -> Self {
        let (game, rules) = (task.game, task.game.rules());
        let root_place = if rules.draws_by_repetition() { game.quiet_plies() as usize } else { 0 };
        let earlier = game.history().skip(game.routes().len() - root_place);
        let mut path: Vec<_> = earlier.map(|(position, _)| *position).collect();
        path.resize(root_place + MAX_PLY + 1, *game.position());
        Self {
            task,
            rules,
            quiet_limit: game.quiet_limit(),
            hash,
            ordering,
            meter: Meter::new(&task.budget),
            is_hunting: false,
            evaluator: Evaluator::new(task.network, rules),
            lines: vec![Vec::new(); MAX_PLY + 1],
            path,
            root_place,
        }
    }

    /// The score of `child` for the side that moved there, within that side's window.
    #[inline]
    pub fn descend(&mut self, child: &Node, depth: i32, window: Window) -> i32 {
        -self.visit(child, depth, Window { alpha: -window.beta, beta: -window.alpha })
    }

    fn visit(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.meter.count_node();
        self.lines[node.ply].clear();
        let loss = node.ply as i32 - MATE;
        if !node.must_capture && !node.position.can_step() {
            return loss;
        }
        if self.is_drawn(node) {
            return 0;
        }
        // No end from here can be nearer than one that has been found.
        if loss >= window.beta {
            return loss;
        } else if -loss - 1 <= window.alpha {
            return -loss - 1;
        }
        match self.task.tables.and_then(|tables| endgame::probe(node, tables, self.rules)) {
            None => self.search(node, depth, window),
            // A forced end is better still than a table's win, so one is looked for if it matters.
            Some(win) if win > 0 && win < window.beta => self.search(node, depth, window).max(win),
            Some(loss) if loss < 0 && loss > window.alpha => {
                self.search(node, depth, window).min(loss)
            }
            Some(score) => score,
        }
    }

    #[inline]
    fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        if node.ply >= MAX_PLY {
            self.evaluate(node)
        } else if node.must_capture {
            self.search_captures(node, depth, window)
        } else if depth > 0 || (depth == 0 && node.position.is_threatened()) {
            // A threat at the horizon gets one more ply, to see whether it can be met.
            self.search_steps(node, depth, window)
        } else {
            self.evaluate(node)
        }
    }

    /// The node's key in the hash table. A hunt cannot rely on what the selective search stored.
    #[inline]
    pub fn key(&self, node: &Node) -> u64 {
        node.key(self.rules) ^ u64::from(self.is_hunting)
    }

    /// The evaluation, which fades as the draw limit nears so that the side ahead gets on with it.
    #[inline]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        const FADING_PLIES: u32 = 80;
        const FULL: i32 = 128;
        let fading = FADING_PLIES.min(self.quiet_limit).saturating_sub(node.plies_left);
        let score = self.evaluator.evaluate(&node.position) * (FULL - fading as i32) / FULL;
        // Even a king seldom catches a lone man, and the search sees it when it does.
        if node.position.occupied().len() == 2 { score / 8 } else { score }
    }

    /// Makes `best`, and the line found after it, the line from `ply`.
    pub fn extend_line(&mut self, ply: usize, best: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(best);
            line.extend_from_slice(rest);
        }
    }

    #[inline]
    fn is_drawn(&mut self, node: &Node) -> bool {
        let position = &node.position;
        let place = self.root_place + node.ply;
        self.path[place] = *position;
        node.plies_left == 0
            || (node.reversible >= 4 && self.repeats(node, place))
            || (self.rules.draws_one_against_one() && position.occupied().len() == 2)
    }

    /// A line that comes back to its own position gains nothing, under any rules. Coming back to
    /// one of the game's counts only where the rules say so: the third time.
    fn repeats(&self, node: &Node, place: usize) -> bool {
        let distances = (4..=place.min(node.reversible as usize)).step_by(2);
        let mut recurrences = distances.filter(|back| self.path[place - back] == node.position);
        recurrences.next().is_some_and(|back| back <= node.ply || recurrences.next().is_some())
    }
}
