//! The engine that a textbook describes: alpha-beta with iterative deepening, a transposition
//! table, killers, the history heuristic, and captures searched out. It knows the rule sets' draws.

use std::{
    cmp::Reverse,
    hash::BuildHasher,
    io::{self, Write},
    time::Instant,
};

use dama::rules::{Colour, Game, Move, Position, RuleSet};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::{Limits, simple::material};

const WIN: i32 = 30_000;
const MAX_DEPTH: i32 = 64;
const TABLE_BITS: u32 = 20;
/// A man's bonus, by the ranks between it and its back rank.
const ADVANCE: [i32; 8] = [0, 0, 2, 6, 12, 24, 50, 0];

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    at_least: i16,
    at_most: i16,
    best: u16,
    depth: u8,
}

pub struct Textbook {
    table: Vec<Entry>,
}

impl Textbook {
    pub fn new() -> Self {
        Self { table: vec![Entry::default(); 1 << TABLE_BITS] }
    }

    pub fn clear(&mut self) {
        self.table.fill(Entry::default());
    }

    pub fn choose(&mut self, game: &Game, limits: Limits) -> Option<Move> {
        let (root, began) = (game.position(), Instant::now());
        let mut moves = root.legal_moves(game.rules()).to_vec();
        let depths = 1..=limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let mut tree = Tree {
            rules: game.rules(),
            quiet_limit: game.quiet_limit(),
            limits,
            table: &mut self.table,
            history: vec![0; 2 * 64 * 64],
            killers: vec![0; MAX_DEPTH as usize],
            path: game.history().map(|(position, _)| *position).chain([*root]).collect(),
            nodes: 0,
            stopped: false,
        };
        for depth in depths {
            let mut alpha = -WIN;
            for place in 0..moves.len() {
                let step = Step { depth: depth - 1, ply: 1, quiet: game.quiet_plies() };
                let score = tree.descend(root, moves[place], step, alpha, WIN);
                if !tree.stopped && score > alpha {
                    alpha = score;
                    moves[..=place].rotate_right(1);
                }
            }
            if tree.stopped {
                break;
            }
            let (nodes, time) = (tree.nodes, began.elapsed().as_millis());
            writeln!(io::stdout(), "info depth {depth} score cp {alpha} nodes {nodes} time {time}")
                .ok()?;
        }
        moves.first().copied()
    }
}

/// The depth left, the plies from the root, and the plies since a capture or a promotion.
#[derive(Clone, Copy)]
struct Step {
    depth: i32,
    ply: i32,
    quiet: u32,
}

struct Tree<'a> {
    rules: RuleSet,
    quiet_limit: u32,
    limits: Limits,
    table: &'a mut [Entry],
    history: Vec<i32>,
    killers: Vec<usize>,
    path: Vec<Position>,
    nodes: u64,
    stopped: bool,
}

impl Tree<'_> {
    fn descend(&mut self, from: &Position, played: Move, step: Step, alpha: i32, beta: i32) -> i32 {
        let quiet = if played.makes_progress() { 0 } else { step.quiet + 1 };
        -self.visit(&from.play(played), Step { quiet, ..step }, -beta, -alpha)
    }

    fn visit(&mut self, position: &Position, step: Step, alpha: i32, beta: i32) -> i32 {
        self.count_node();
        if position.side(position.turn()).is_empty() {
            return step.ply - WIN;
        } else if self.stopped || self.is_drawn(position, step.quiet) {
            return 0;
        } else if step.depth <= 0 {
            return self.quiesce(position, step, alpha, beta);
        }
        let key = FxBuildHasher.hash_one(position);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let entry = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= step.depth) {
            let [at_least, at_most] =
                [entry.at_least, entry.at_most].map(|score| further(score.into(), step.ply));
            if at_least >= beta || at_least == at_most {
                return at_least;
            } else if at_most <= alpha {
                return at_most;
            }
        }
        let moves = position.legal_moves(self.rules);
        let hashed = entry.map(|entry| entry.best);
        let mut order: SmallVec<[_; 64]> = (0..)
            .zip(&moves)
            .map(|(place, &it)| (self.priority(position, it, step, hashed == Some(place)), place))
            .collect();
        let next = Step { depth: step.depth - 1, ply: step.ply + 1, ..step };
        let (mut best, mut best_place) = (step.ply - WIN, 0);
        self.path.push(*position);
        while let Some(next_best) = (0..order.len()).min_by_key(|&at| Reverse(order[at].0)) {
            let (_, place) = order.swap_remove(next_best);
            let played = moves[usize::from(place)];
            let score = self.descend(position, played, next, alpha.max(best), beta);
            if score > best {
                (best, best_place) = (score, place);
            }
            if best >= beta {
                self.history[history_index(position, played)] += step.depth.pow(2);
                self.killers[step.ply as usize] = history_index(position, played);
                break;
            }
        }
        self.path.pop();
        if !self.stopped {
            let stored = further(best, -step.ply) as i16;
            self.table[slot] = Entry {
                key,
                at_least: if best > alpha { stored } else { i16::MIN },
                at_most: if best < beta { stored } else { i16::MAX },
                best: best_place,
                depth: step.depth as u8,
            };
        }
        best
    }

    fn quiesce(&mut self, position: &Position, step: Step, alpha: i32, beta: i32) -> i32 {
        if !position.must_capture() {
            return material(position) + advance(position);
        }
        let (next, mut best) = (Step { ply: step.ply + 1, ..step }, -WIN);
        for &capture in &position.legal_moves(self.rules) {
            best = best.max(self.descend(position, capture, next, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn priority(&self, position: &Position, candidate: Move, step: Step, is_hashed: bool) -> i32 {
        let index = history_index(position, candidate);
        if is_hashed {
            i32::MAX
        } else if self.killers[step.ply as usize] == index {
            i32::MAX - 1
        } else {
            self.history[index]
        }
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) {
            self.stopped |= self.limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
                || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
    }

    fn is_drawn(&self, position: &Position, quiet: u32) -> bool {
        let mut earlier = self.path.iter().rev().take(quiet as usize).skip(3).step_by(2);
        quiet >= self.quiet_limit
            || (self.rules.draws_one_against_one() && position.occupied().len() == 2)
            || (self.rules.draws_by_repetition() && earlier.any(|earlier| earlier == position))
    }
}

fn advance(position: &Position) -> i32 {
    let men = |colour| (position.side(colour) - position.kings()).bits();
    let bonus = |men: u64| -> i32 {
        let ranks = men.to_le_bytes().into_iter().zip(ADVANCE);
        ranks.map(|(rank, bonus)| rank.count_ones() as i32 * bonus).sum()
    };
    let lead = bonus(men(Colour::White)) - bonus(men(Colour::Black).swap_bytes());
    if position.turn() == Colour::White { lead } else { -lead }
}

fn history_index(position: &Position, played: Move) -> usize {
    (position.turn() as usize * 64 + played.from().index()) * 64 + played.to().index()
}

/// The table counts a win's plies from its position, and the search from the root.
fn further(score: i32, plies: i32) -> i32 {
    if score.abs() > WIN - 1_000 { score - plies * score.signum() } else { score }
}
