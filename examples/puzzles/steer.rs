//! Long combinations are too rare to wait for. So a game with a short one is played again and again
//! with a move or two changed, and the most promising variations are varied in their turn.

use std::{collections::BTreeMap, io};

use dama::{
    learn::{
        puzzles::Puzzle,
        shot::{self, Aim, Shot, lead},
    },
    rules::{Game, Position, RuleSet},
};
use rustc_hash::FxHashSet;

use crate::{
    judge::Judge,
    mine::is_open,
    proof::{Prover, Standard},
    variation::Variation,
};

const PLIES_OF_FIRST_GAME: usize = 70;
/// How many variations in a row may bring no progress. It doubles with each move's worth of promise.
const PATIENCE: usize = 300;
const MOST_DOUBLINGS: usize = 12;
const NODES_PER_MOVE_OF_SHOT: usize = 200;
/// The promise of one more move.
const MOVE: i32 = 4;
/// What is further than this behind the best is dropped.
const BAND: i32 = 2 * MOVE;
/// A parent is the most promising of this many.
const RIVALS: usize = 3;
/// A child that ends differently on more squares than this has lost its parent's shot.
const FURTHEST_CHILD: usize = 4;
const TRIES_FOR_A_CHILD: usize = 20;
/// One variation in this many replaces its equal, so that a family drifts while it gets no better.
const DRIFT_ODDS: usize = 3;
/// A line is no harder for turns with one legal move, so only one in this many may be such.
const TURNS_PER_FORCED_TURN: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    moves: usize,
    /// A shot with other ways is no puzzle, but may be a move away from one.
    duals: usize,
    /// What it ends in, which is room for more sacrifices.
    lead: i32,
}

impl Merit {
    fn promise(self) -> i32 {
        MOVE * self.moves as i32 + MOVE / 2 * (self.lead.min(8) - 1 - self.duals as i32)
    }
}

/// One game, and its best variations so far.
pub struct Family<'a> {
    prover: &'a mut Prover,
    chance: &'a mut fastrand::Rng,
    judge: Judge,
    kept: BTreeMap<Merit, Variation>,
    seen: FxHashSet<Position>,
    best_promise: i32,
    longest_puzzle: usize,
}

impl<'a> Family<'a> {
    pub fn new(prover: &'a mut Prover, chance: &'a mut fastrand::Rng) -> Self {
        let (judge, kept, seen) = Default::default();
        Self { prover, chance, judge, kept, seen, best_promise: 0, longest_puzzle: 0 }
    }

    /// Writes each puzzle of at least `fewest_moves` that is longer than those before it.
    pub fn raise(mut self, mut fewest_moves: usize, out: &mut impl io::Write) -> io::Result<()> {
        self.play_first_game();
        let mut tries = 0;
        while tries < PATIENCE << self.promised_moves().min(MOST_DOUBLINGS) {
            let before = (self.best_promise, self.longest_puzzle);
            let found = self.child().and_then(|child| self.consider(child));
            tries = if before == (self.best_promise, self.longest_puzzle) { tries + 1 } else { 0 };
            if let Some(puzzle) = found.filter(|it| it.moves() >= fewest_moves && self.proves(it)) {
                fewest_moves = puzzle.moves() + 1;
                writeln!(out, "{puzzle}")?;
            }
        }
        Ok(())
    }

    fn promised_moves(&self) -> usize {
        (self.best_promise / MOVE) as usize
    }

    /// Plays good moves at random, and looks for what each other move would have allowed.
    fn play_first_game(&mut self) {
        let rules = RuleSet::ALL[self.chance.usize(..RuleSet::ALL.len())];
        let mut game = Game::new(Position::START, rules);
        for _ in 0..PLIES_OF_FIRST_GAME {
            let so_far = Variation::of(&game);
            for &slip in &game.position().legal_moves(rules) {
                self.consider(so_far.then(slip));
            }
            let Some(longer) = self.judge.continued(&game, self.chance) else { return };
            game = longer;
        }
    }

    fn child(&mut self) -> Option<Variation> {
        let parents: Vec<_> = self.kept.iter().collect();
        let rivals = (0..RIVALS).filter_map(|_| self.chance.choice(&parents));
        let (_, parent) = rivals.max_by_key(|(merit, _)| merit.promise())?;
        let is_fit = |child: &Variation| {
            child.distance_from(parent) <= FURTHEST_CHILD && !self.seen.contains(&child.end)
        };
        (0..TRIES_FOR_A_CHILD).find_map(|_| parent.varied(self.chance).filter(is_fit))
    }

    /// Keeps a variation that ends in a promising shot, and returns that if it is a sound puzzle.
    fn consider(&mut self, variation: Variation) -> Option<Puzzle> {
        let (start, rules) = (variation.end, variation.rules);
        if !self.seen.insert(start) || !is_open(&start, rules) {
            return None;
        }
        let nodes = NODES_PER_MOVE_OF_SHOT * (self.promised_moves() + 2);
        let Shot { line, duals } = shot::find(start, rules, Aim::Material, nodes)?;
        let puzzle = Puzzle::new(line).filter(|it| asks_enough(&it.line))?;
        let lead = lead(puzzle.line.position(), puzzle.solver());
        let merit = Merit { moves: puzzle.moves(), duals, lead };
        let is_wanted = merit.promise() >= self.best_promise - BAND
            && (!self.kept.contains_key(&merit) || self.chance.usize(..DRIFT_ODDS) == 0);
        if !is_wanted || !self.judge.approves(&variation) {
            return None;
        }
        let check = if duals == 0 { Prover::check } else { Prover::check_end };
        check(self.prover, &puzzle, Standard::GLANCE).ok()?;
        self.keep(merit, variation);
        (duals == 0).then_some(puzzle)
    }

    fn keep(&mut self, merit: Merit, variation: Variation) {
        self.kept.insert(merit, variation);
        self.best_promise = self.best_promise.max(merit.promise());
        self.kept.retain(|merit, _| merit.promise() >= self.best_promise - BAND);
        if merit.duals == 0 {
            self.longest_puzzle = self.longest_puzzle.max(merit.moves);
        }
    }

    fn proves(&mut self, puzzle: &Puzzle) -> bool {
        self.prover.check(puzzle, Standard::MINING).is_ok() && self.prover.confirm(puzzle).is_ok()
    }
}

fn asks_enough(line: &Game) -> bool {
    let turns = line.history().step_by(2);
    let most_forced = turns.len() / TURNS_PER_FORCED_TURN;
    turns.filter(|(before, _)| before.legal_moves(line.rules()).len() == 1).count() <= most_forced
}
