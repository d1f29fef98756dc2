//! Principal variation search: fail-soft negamax, with a null window for every move but the first.
//!
//! Captures are compulsory and cost no depth, so there is no separate quiescence search: a line
//! goes on until nothing can be taken.
//!
//! Only forced play is extended. In self-play, singular extensions and extending threats gain
//! nothing, and extending a man about to crown or trying sacrifices beyond the horizon loses.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::{
    endgame,
    limits::NodeCounter,
    node::{MAX_PLY, Node, Window},
    ordering::{History, MAX_STEPS, StepPicker, capture_priority},
    pruning::PruningContext,
    steps::{Ends, Step},
    task::Task,
    transposition::{Bound, Entry, EvalCache, TranspositionTable},
};
use crate::{
    cpu,
    engine::{
        eval::Evaluator,
        score::{MATE, is_proven},
    },
    rules::{Move, Moves, Position, RuleSet},
};

/// Below this depth, probing the transposition table for a capture costs more than it saves.
const CAPTURE_PROBE_MIN_DEPTH: i32 = 2;

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub task: &'a Task<'a>,
    pub quiet_limit: u32,
    pub counter: NodeCounter<'a>,
    /// Whether only a forced win is sought, and no move may be pruned.
    pub in_mate_search: bool,
    /// The triangular PV table: the best line from the node at each ply.
    pub pv: Vec<Vec<Move>>,
    rules: RuleSet,
    table: &'a TranspositionTable,
    history: &'a mut History,
    evaluator: Evaluator<'a>,
    /// The game's positions that can still recur, then one for each ply of the present line. None
    /// recurs after a capture, so only those that steps are tried from are entered.
    path: Vec<Position>,
    root_index: usize,
    evals: EvalCache,
}

impl<'a> Searcher<'a> {
    pub fn new(task: &'a Task, table: &'a TranspositionTable, history: &'a mut History) -> Self {
        let (game, rules) = (task.game, task.game.rules());
        let root_index = if rules.draws_by_repetition() { game.quiet_plies() as usize } else { 0 };
        let earlier = game.history().skip(game.routes().len() - root_index);
        let mut path: Vec<_> = earlier.map(|(position, _)| *position).collect();
        path.resize(root_index + MAX_PLY + 1, *game.position());
        Self {
            task,
            quiet_limit: game.quiet_limit(),
            counter: NodeCounter::new(&task.limits),
            in_mate_search: false,
            pv: vec![Vec::new(); MAX_PLY + 1],
            rules,
            table,
            history,
            evaluator: Evaluator::new(task.network, rules),
            path,
            root_index,
            evals: EvalCache::new(),
        }
    }

    /// The negamax step: the score of `child` for the side that moved there, in that side's window.
    #[inline]
    pub fn search_child(&mut self, child: &Node, depth: i32, window: Window) -> i32 {
        -self.search(child, depth, Window { alpha: -window.beta, beta: -window.alpha })
    }

    /// Searches a move that is expected to fail low: reduced and with a null window at first, and
    /// again in full only if it beats alpha.
    #[inline(always)]
    pub fn scout(&mut self, child: &Node, depth: i32, reduction: i32, window: Window) -> i32 {
        let null_window = Window::null(window.alpha);
        let mut score = self.search_child(child, depth - reduction, null_window);
        if score > window.alpha && reduction > 0 {
            score = self.search_child(child, depth, null_window);
        }
        if score > window.alpha && window.is_pv() {
            score = self.search_child(child, depth, window);
        }
        score
    }

    #[inline(always)]
    fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        cpu::run(
            #[inline(always)]
            move || self.search_node(node, depth, window),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.counter.count_node();
        self.pv[node.ply].clear();
        let mated = node.ply as i32 - MATE;
        if !node.must_capture() && !node.position.can_step() {
            return mated;
        }
        if self.is_draw(node) {
            return 0;
        }
        // Mate distance pruning.
        if mated >= window.beta {
            return mated;
        } else if -mated - 1 <= window.alpha {
            return -mated - 1;
        }
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        if let Some(tables) = self.task.tables {
            match endgame::probe(node, tables, self.rules, &mut self.counter) {
                None => {}
                // A mate is better still than a table's win, so one is looked for if it matters.
                Some(win) if win > 0 && win < window.beta => least = win,
                Some(loss) if loss < 0 && loss > window.alpha => most = loss,
                Some(score) => return score,
            }
        }
        self.expand(node, depth, window).clamp(least, most)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        if node.ply >= MAX_PLY || (depth <= 0 && !node.must_capture()) {
            self.evaluate(node)
        } else if node.must_capture() {
            cpu::run(
                #[inline(always)]
                move || self.search_captures(node, depth, window),
            )
        } else {
            cpu::run(
                #[inline(always)]
                move || self.search_steps(node, depth, window),
            )
        }
    }

    /// A node whose mover has to capture. No depth is used, so a sacrifice is seen as far ahead as
    /// a quiet move.
    #[inline(always)]
    fn search_captures(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        let mut moves = Moves::default();
        node.position.add_captures(self.rules, node.capturers, &mut moves);
        self.counter.count_capture(moves.first().map_or(0, |capture| capture.victims().len()));
        if let Some(vision) = self.task.vision
            && !moves.iter().any(|&capture| vision.sees(&node.position, capture, node.ply))
        {
            return self.evaluate(node);
        }
        if let [only] = moves[..] {
            let score = self.search_child(&node.child(only, self.quiet_limit), depth, window);
            if window.is_pv() {
                self.update_pv(node.ply, only);
            }
            return score;
        }

        let key = (depth >= CAPTURE_PROBE_MIN_DEPTH).then(|| self.key(node));
        let entry = key.and_then(|key| self.table.probe(key, node.ply));
        if let Some(score) = entry.and_then(|entry| entry.cutoff(depth, window)) {
            return score;
        }

        let hash_move = entry.and_then(|entry| entry.best);
        let mut captures = SmallVec::<[_; 8]>::new();
        for &capture in &moves {
            let child = node.child(capture, self.quiet_limit);
            captures.push((capture_priority(node, capture, &child, hash_move), capture, child));
        }
        captures.sort_by_key(|&(priority, ..)| Reverse(priority));
        let mut state = NodeState::new(window);
        for (_, capture, child) in &captures {
            self.search_move(child, &mut state, *capture, depth, 0);
            if self.counter.is_stopped() {
                return 0;
            } else if state.fails_high() {
                break;
            }
        }
        if let Some(key) = key {
            self.table.store(key, node.ply, state.entry(depth));
        }
        state.best_score
    }

    /// A node whose mover has no capture.
    #[inline(always)]
    fn search_steps(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        // The evaluation runs while the table's entry is on its way from memory.
        let key = self.key(node);
        self.table.prefetch(key);
        let mut pruning = PruningContext::new(node, depth, window, self.in_mate_search);
        if pruning.trusts_eval() {
            pruning.eval = self.evaluate(node);
            if pruning.is_reverse_futile() {
                // No search has tested the lead, so only half of it is passed up.
                return pruning.eval.midpoint(window.beta);
            }
        }

        let entry = self.table.probe(key, node.ply);
        if let Some(entry) = entry {
            if let Some(score) = entry.cutoff(depth, window) {
                return score;
            }
            pruning.refine_eval(entry);
        }
        let best = entry.and_then(|it| Step::between(&node.position, it.best?, pruning.threatened));
        if best.is_none() {
            pruning.reduce_without_hash_move();
        }

        if let Some(depth) = pruning.null_move_depth(node)
            && self.search_child(&node.null_move(), depth, window) >= window.beta
        {
            return window.beta;
        }

        let state = cpu::run(
            #[inline(always)]
            || self.move_loop(node, &pruning, best),
        );
        if !self.counter.is_stopped() {
            self.table.store(key, node.ply, state.entry(pruning.depth));
        }
        state.best_score
    }

    #[inline(always)]
    fn move_loop(
        &mut self,
        node: &Node,
        pruning: &PruningContext,
        hash_move: Option<Step>,
    ) -> NodeState {
        self.path[self.root_index + node.ply] = node.position;
        // Single reply extension: a lone step is forced, like a capture, and costs no depth.
        let depth = pruning.depth - i32::from(node.position.count_steps() > 1);
        let futility_score = pruning.futility_score();
        let mut picker = StepPicker::new(hash_move, pruning.threatened, futility_score.is_some());
        let mut state = NodeState::new(pruning.window);
        state.best_score = futility_score.unwrap_or(state.best_score);
        let mut failed = ArrayVec::<_, MAX_STEPS>::new();
        while let Some(step) = picker.next(node, self.history) {
            let late_moves = pruning.late_moves(state.tried);
            if late_moves.contains(step) && !is_proven(state.best_score) {
                picker.retain(move |step| !late_moves.contains(step));
                continue;
            }
            let reduction = pruning.reduction(step, state.tried, self.history.score(node, step));
            let child = node.child_of_step(step, self.quiet_limit);
            self.search_move(&child, &mut state, step.as_move(), depth, reduction);
            if self.counter.is_stopped() {
                break;
            } else if state.fails_high() {
                self.history.update(node, pruning.depth, step, &failed);
                break;
            }
            failed.push(step);
        }
        state
    }

    /// Searches the node that a move leads to, and enters its score in `state`.
    #[inline(always)]
    fn search_move(
        &mut self,
        child: &Node,
        state: &mut NodeState,
        played: Move,
        depth: i32,
        reduction: i32,
    ) {
        let score = if state.tried == 0 {
            self.search_child(child, depth, state.window)
        } else {
            self.scout(child, depth, reduction, state.window)
        };
        state.tried += 1;
        state.best_score = state.best_score.max(score);
        if score > state.window.alpha {
            (state.window.alpha, state.best_move) = (score, Some(Ends::of(played)));
            if state.is_pv {
                self.update_pv(child.ply - 1, played);
            }
        }
    }

    /// The node's key in the transposition table. A mate search has keys of its own, because it
    /// cannot rely on scores that were found with pruning.
    #[inline]
    fn key(&self, node: &Node) -> u64 {
        node.key(self.rules) ^ u64::from(self.in_mate_search)
    }

    /// The static evaluation. It fades as the draw limit nears, so the side ahead makes progress.
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        const FADING_PLIES: u32 = 80;
        const FULL: i32 = 128;
        let fading = FADING_PLIES.min(self.quiet_limit).saturating_sub(node.plies_left);
        let evaluate = || self.evaluator.evaluate(&node.position);
        let score = self.evals.get_or_insert(node.key(self.rules), evaluate)
            * (FULL - fading as i32)
            / FULL;
        // Even a king seldom catches a lone man, and the search sees it when it does.
        if node.position.occupied().len() == 2 { score / 8 } else { score }
    }

    /// Makes `best`, and the line found after it, the line from `ply`.
    fn update_pv(&mut self, ply: usize, best: Move) {
        if let [line, rest, ..] = &mut self.pv[ply..] {
            line.clear();
            line.push(best);
            line.extend_from_slice(rest);
        }
    }

    #[inline]
    fn is_draw(&self, node: &Node) -> bool {
        node.plies_left == 0
            || (node.reversible >= 4 && self.is_repetition(node))
            || (self.rules.draws_one_against_one() && node.position.occupied().len() == 2)
    }

    /// A line that returns to one of its own positions gains nothing, under any rules. Returning
    /// to one of the game's counts only where the rules say so: the third time.
    fn is_repetition(&self, node: &Node) -> bool {
        let index = self.root_index + node.ply;
        let distances = (4..=index.min(node.reversible as usize)).step_by(2);
        let mut recurrences = distances.filter(|back| self.path[index - back] == node.position);
        recurrences.next().is_some_and(|back| back <= node.ply || recurrences.next().is_some())
    }
}

/// The state of a node's move loop.
struct NodeState {
    /// Its alpha rises with the best score.
    window: Window,
    is_pv: bool,
    tried: i32,
    best_score: i32,
    /// The last move that raised alpha.
    best_move: Option<Ends>,
}

impl NodeState {
    #[inline]
    fn new(window: Window) -> Self {
        Self { window, is_pv: window.is_pv(), tried: 0, best_score: -MATE, best_move: None }
    }

    #[inline]
    fn fails_high(&self) -> bool {
        self.best_score >= self.window.beta
    }

    #[inline]
    fn entry(&self, depth: i32) -> Entry {
        let bound = match self.best_move {
            None => Bound::Upper,
            Some(_) if self.fails_high() => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        Entry { score: self.best_score, bound, depth, best: self.best_move }
    }
}
