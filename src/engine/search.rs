//! Iterative deepening with alpha-beta and a transposition table.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

use rustc_hash::FxBuildHasher;

use super::{Analysis, Score, Search, evaluate::evaluate};
use crate::rules::{Game, Move, Position, RuleSet};

const MATE: i32 = Score::MATE;
const MAX_PLY: i32 = 120;
const LEVEL_NODES: [u64; 6] = [30, 300, 3_000, 30_000, 400_000, u64::MAX];

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
    best: u16,
    depth: u8,
}

struct Tree<'a> {
    rules: RuleSet,
    search: &'a Search,
    table: &'a mut [Entry],
    deadline: Option<Instant>,
    most_nodes: u64,
    nodes: u64,
    stopped: bool,
}

pub(super) fn run(
    game: &Game,
    search: &Search,
    table: &mut [Entry],
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    let (root, rules) = (game.position(), game.rules());
    let level_time = search.level.map(|_| Duration::from_millis(900));
    let level_nodes = search.level.map(|level| LEVEL_NODES[usize::from(level.number()) - 1]);
    let time = search.time.into_iter().chain(level_time).min();
    let deadline = time.and_then(|time| Instant::now().checked_add(time));
    let most_nodes = search.nodes.into_iter().chain(level_nodes).min().unwrap_or(u64::MAX);
    let mut tree = Tree { rules, search, table, deadline, most_nodes, nodes: 0, stopped: false };
    let mut moves = root.legal_moves(rules).to_vec();
    moves.retain(|candidate| !search.excluded.contains(candidate));
    let chance = BuildHasherDefault::<DefaultHasher>::default();
    moves.sort_by_cached_key(|candidate| chance.hash_one((search.seed, candidate)));
    let mut analysis = tree.analysis(root, *moves.first()?, evaluate(root), 0)?;
    for depth in 1..=search.depth.unwrap_or(u8::MAX).clamp(1, 100) {
        let mut alpha = -MATE;
        for index in 0..moves.len() {
            let child = root.play(moves[index]);
            let score = -tree.visit(&child, i32::from(depth) - 1, 1, -MATE, -alpha);
            if !tree.stopped && score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        if tree.stopped {
            break;
        }
        analysis = tree.analysis(root, moves[0], alpha, depth)?;
        report(&analysis);
        if analysis.exact || (search.level.is_some() && moves.len() == 1) {
            break;
        }
    }
    Some(Analysis { nodes: tree.nodes, ..analysis })
}

impl Tree<'_> {
    fn slot(&self, position: &Position) -> (u64, usize) {
        let key = FxBuildHasher.hash_one((position, self.rules));
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        (key, mixed as usize % self.table.len())
    }

    fn analysis(&self, root: &Position, best: Move, score: i32, depth: u8) -> Option<Analysis> {
        let best = root.route_of(self.rules, best)?;
        let mut position = root.play(best.as_move());
        let mut line = vec![best.clone()];
        while line.len() < usize::from(depth) {
            let (key, slot) = self.slot(&position);
            let entry = self.table[slot];
            let next = position.legal_moves(self.rules).get(usize::from(entry.best)).copied();
            let Some(next) = next.filter(|_| entry.key == key) else { break };
            line.push(position.route_of(self.rules, next)?);
            position = position.play(next);
        }
        let score = Score(score);
        let exact = score.mate_in().is_some();
        Some(Analysis { best, line, score, depth, nodes: self.nodes, exact })
    }

    fn visit(&mut self, position: &Position, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        self.stopped |= self.nodes > self.most_nodes
            || self.nodes.is_multiple_of(64)
                && (self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
                    || self.search.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)));
        if self.stopped {
            return 0;
        }
        if position.own().is_empty() {
            return ply - MATE;
        }
        if self.rules.draws_one_against_one() && position.occupied().len() == 2 {
            return 0;
        }
        if ply >= MAX_PLY || (depth <= 0 && !position.must_capture()) {
            return evaluate(position);
        }
        let (key, slot) = self.slot(position);
        let entry = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth) {
            if i32::from(entry.lower) >= beta {
                return entry.lower.into();
            } else if i32::from(entry.upper) <= alpha {
                return entry.upper.into();
            }
        }
        let moves = position.legal_moves(self.rules);
        let first = entry.map(|entry| usize::from(entry.best)).filter(|&best| best < moves.len());
        let (mut best, mut best_index) = (ply - MATE, 0);
        for index in first.into_iter().chain((0..moves.len()).filter(|&i| Some(i) != first)) {
            let child = position.play(moves[index]);
            let score = -self.visit(&child, depth - 1, ply + 1, -beta, -alpha.max(best));
            if score > best {
                (best, best_index) = (score, index);
            }
            if best >= beta {
                break;
            }
        }
        // A forced end counts its plies from the root, so only its move is worth keeping.
        let ordinary = Score(best).mate_in().is_none();
        if !self.stopped {
            self.table[slot] = Entry {
                key,
                lower: if ordinary && best > alpha { best as i16 } else { i16::MIN },
                upper: if ordinary && best < beta { best as i16 } else { i16::MAX },
                best: best_index as u16,
                depth: depth.max(0) as u8,
            };
        }
        best
    }
}
