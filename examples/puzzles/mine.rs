//! Plays quick games, and looks for what each move, played or not, would allow.

use std::{collections::HashSet, io};

use dama::{
    engine::Search,
    learn::{
        puzzles::{Fingerprint, Motif, Puzzle},
        shot::{self, Aim, Shot, lead},
    },
    rules::{Game, Position, RuleSet},
};

use crate::{
    compose,
    proof::{FEWEST_CHOICES, Prover, Standard},
    select::Selection,
};

pub const NODES_PER_MOVE: u64 = 1_000;
const NODES_PER_TRAP: usize = 1_500;
/// The engine's first look for a win that begins quietly, and the most pieces at which it looks.
const NODES_PER_QUIET_TRAP: u64 = 300;
const PIECES_FOR_QUIET_TRAP: usize = 16;
const RANDOM_OPENING_PLIES: usize = 6;
/// One move in this many is the second best, which keeps the games apart.
const SLIP_ODDS: u32 = 4;
/// A move other than the best may be worse by less than this many hundredths of a man.
pub const LEEWAY: i32 = 100;
const LONGEST_GAME: usize = 160;
/// A game is given up once a side leads by this many hundredths of a man.
pub const DECIDED: i32 = 450;

pub struct Miner {
    prover: Prover,
    chance: fastrand::Rng,
    /// What is found so far. The engine spends no time on the like of these.
    found: Selection,
    /// The finishes that were tried in this game, each with its length. A trap stays open for many
    /// moves, and is seldom sounder for it.
    tried: HashSet<(Fingerprint, usize)>,
}

impl Miner {
    pub fn new(prover: Prover, seed: u64, found: Selection) -> Self {
        Self { prover, chance: fastrand::Rng::with_seed(seed), found, tried: HashSet::new() }
    }

    /// Composes blockades until they are no longer rare.
    pub fn compose(&mut self, out: &mut impl io::Write) -> io::Result<()> {
        for rules in RuleSet::ALL {
            while self.found.lacks(Motif::Blockade, rules) {
                let draft = compose::blockade(rules, &mut self.chance).filter(|draft| {
                    self.found.wants(draft) && self.prover.check(draft, Standard::GLANCE).is_ok()
                });
                if let Some(puzzle) = draft.and_then(|draft| self.keep(draft)) {
                    writeln!(out, "{puzzle}")?;
                }
            }
        }
        Ok(())
    }

    /// Plays one game, and writes each puzzle as soon as it has met the collection's standard.
    pub fn play(&mut self, out: &mut impl io::Write) -> io::Result<()> {
        self.tried.clear();
        let mut game = self.opening();
        for _ in 0..LONGEST_GAME {
            let search = Search::new().nodes(NODES_PER_MOVE);
            let Some(mut choice) = self.prover.engine.analyse(&game, &search) else { break };
            let score = choice.score.centimen();
            let (position, rules) = (*game.position(), game.rules());
            // The engine sees some combinations that the search of forcing moves does not.
            if score >= Standard::MINING.works
                && is_open(&position, rules)
                && let Some(puzzle) = self.prove(position, rules)
            {
                writeln!(out, "{puzzle}")?;
            }
            for &slip in &position.legal_moves(rules) {
                if let Some(puzzle) = self.trap(position.play(slip), rules) {
                    writeln!(out, "{puzzle}")?;
                }
            }
            if self.chance.u32(..SLIP_ODDS) == 0 {
                let others = search.excluding(&[choice.best.as_move()]);
                let second = self.prover.engine.analyse(&game, &others);
                choice = second.filter(|it| it.score.centimen() > score - LEEWAY).unwrap_or(choice);
            }
            if score.abs() > DECIDED || game.play(choice.best.squares()).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn opening(&mut self) -> Game {
        let rules = RuleSet::ALL[self.chance.usize(..RuleSet::ALL.len())];
        let mut game = Game::new(Position::START, rules);
        for _ in 0..RANDOM_OPENING_PLIES {
            let position = *game.position();
            let mut moves = position.legal_moves(game.rules()).to_vec();
            moves.retain(|&it| !position.play(it).must_capture());
            self.chance.choice(moves).and_then(|it| shot::play(&mut game, it));
        }
        game
    }

    /// The puzzle that a move to `start` would walk into.
    fn trap(&mut self, start: Position, rules: RuleSet) -> Option<Puzzle> {
        if !is_open(&start, rules) {
            return None;
        }
        let is_promising = match shot::find(start, rules, Aim::Material, NODES_PER_TRAP) {
            Some(Shot { line, duals: 0 }) => {
                self.tried.insert((Fingerprint::finish_of(&line), line.routes().len()))
                    && Puzzle::new(line).is_some_and(|it| self.found.wants(&it))
            }
            Some(_) => false,
            None => self.found.lacks(Motif::QuietMove, rules) && self.wins_quietly(start, rules),
        };
        is_promising.then(|| self.prove(start, rules))?
    }

    /// Whether a quick look finds a win where forcing moves alone have none.
    fn wins_quietly(&mut self, start: Position, rules: RuleSet) -> bool {
        let search = Search::new().nodes(NODES_PER_QUIET_TRAP);
        start.occupied().len() <= PIECES_FOR_QUIET_TRAP
            && (self.prover.engine.analyse(&Game::new(start, rules), &search))
                .is_some_and(|it| it.score.centimen() >= Standard::GLANCE.works)
    }

    /// Each look costs several times the one before, so most that fail cost little.
    fn prove(&mut self, start: Position, rules: RuleSet) -> Option<Puzzle> {
        let game = Game::new(start, rules);
        self.prover.solve(game.clone(), Standard::GLANCE).filter(|it| self.found.wants(it))?;
        let puzzle = self.prover.solve(game, Standard::MINING).filter(|it| self.found.wants(it))?;
        self.keep(puzzle)
    }

    fn keep(&mut self, puzzle: Puzzle) -> Option<Puzzle> {
        self.prover.check(&puzzle, Standard::MINING).ok()?;
        self.prover.confirm(&puzzle).ok()?;
        self.found.add(puzzle.clone());
        Some(puzzle)
    }
}

/// Whether the mover has a choice, and is not so far ahead that anything wins.
pub fn is_open(position: &Position, rules: RuleSet) -> bool {
    lead(position, position.turn()) <= 1 && position.legal_moves(rules).len() >= FEWEST_CHOICES
}
