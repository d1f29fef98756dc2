//! Plays quick games, and looks for what each move, played or not, would allow.

use std::{collections::HashMap, io};

use dama::{
    engine::Search,
    learn::puzzles::{Fingerprint, Puzzle, lead},
    rules::{Game, Position, RuleSet},
};

use crate::{
    proof::{FEWEST_CHOICES, Prover, Standard},
    shot::{self, Shot},
};

pub const NODES_PER_MOVE: u64 = 1_000;
const NODES_PER_TRAP: usize = 1_500;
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
    /// How many puzzles of one length and rule set are enough.
    quota: usize,
    found: HashMap<(usize, RuleSet), usize>,
    /// The most moves with which each finish was tried.
    tried: HashMap<Fingerprint, usize>,
}

impl Miner {
    pub fn new(prover: Prover, seed: u64, quota: usize) -> Self {
        let chance = fastrand::Rng::with_seed(seed);
        let (found, tried) = (HashMap::new(), HashMap::new());
        Self { prover, chance, quota, found, tried }
    }

    /// Counts `puzzle` towards the quota, and looks no further for its like.
    pub fn note(&mut self, puzzle: &Puzzle) {
        *self.found.entry((puzzle.moves(), puzzle.line.rules())).or_default() += 1;
        self.is_new(&puzzle.line);
    }

    /// Plays one game, and writes each puzzle as soon as it is found.
    pub fn play(&mut self, out: &mut impl io::Write) -> io::Result<()> {
        let mut game = self.opening();
        for _ in 0..LONGEST_GAME {
            let search = Search::new().nodes(NODES_PER_MOVE);
            let Some(mut choice) = self.prover.engine.analyse(&game, &search) else { break };
            let score = choice.score.centimen();
            // The engine also sees the combinations that have a quiet move in them.
            let seen = (score >= Standard::MINING.works)
                .then(|| self.prove(*game.position(), game.rules()));
            for puzzle in seen.flatten().into_iter().chain(self.traps(&game)) {
                writeln!(out, "{puzzle}")?;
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

    /// The puzzles that the mover could walk into.
    fn traps(&mut self, game: &Game) -> Vec<Puzzle> {
        let (position, rules) = (game.position(), game.rules());
        let mut puzzles = Vec::new();
        for &slip in &position.legal_moves(rules) {
            let start = position.play(slip);
            let shot = is_open(&start, rules).then(|| shot::find(start, rules, NODES_PER_TRAP));
            let Some(Shot { line, duals: 0 }) = shot.flatten() else { continue };
            let moves = line.routes().len().div_ceil(2);
            if self.is_wanted(moves, rules) && self.is_new(&line) {
                puzzles.extend(self.prove(start, rules));
            }
        }
        puzzles
    }

    fn prove(&mut self, start: Position, rules: RuleSet) -> Option<Puzzle> {
        let game = is_open(&start, rules).then(|| Game::new(start, rules))?;
        let glance = self.prover.solve(game.clone(), Standard::GLANCE)?;
        if !self.is_wanted(glance.moves(), rules) {
            return None;
        }
        let puzzle = self.prover.solve(game, Standard::MINING)?;
        self.prover.check(&puzzle, Standard::MINING).ok()?;
        self.note(&puzzle);
        Some(puzzle)
    }

    fn is_wanted(&self, moves: usize, rules: RuleSet) -> bool {
        self.found.get(&(moves, rules)).is_none_or(|&found| found < self.quota)
    }

    /// Whether `line` is the longest way into its finish so far, which it then stays.
    fn is_new(&mut self, line: &Game) -> bool {
        let longest = self.tried.entry(Fingerprint::finish_of(line)).or_default();
        let is_longer = line.routes().len() > *longest;
        *longest = line.routes().len().max(*longest);
        is_longer
    }
}

/// Whether the mover has a choice, and is not so far ahead that anything wins.
pub fn is_open(position: &Position, rules: RuleSet) -> bool {
    lead(position, position.turn()) <= 1 && position.legal_moves(rules).len() >= FEWEST_CHOICES
}
