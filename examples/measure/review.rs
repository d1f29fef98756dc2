//! Compares the blunders that a review names with those that a far longer search finds.

use std::{
    collections::HashMap,
    fs,
    io::ErrorKind,
    path::PathBuf,
    time::{Duration, Instant},
};

use dama::{
    engine::{Engine, Search, Strength},
    learn::review::{Grade, Review, Reviewer, advantage},
    notation::{Pdn, squares_in},
    rules::{Game, Outcome, Position, RuleSet},
};
use serde::{Deserialize, Serialize};

use crate::{Result, games::play_out};

/// The reference has this many times the review's nodes.
const FACTOR: u64 = 20;
/// Stronger players take long, and hardly ever blunder.
const STRONGEST: u8 = 17;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keeps the long searches in this file, to resume a run or to try a changed review
    #[arg(long)]
    cache: Option<PathBuf>,
}

pub fn agreement(Options { games, seed, cache }: Options) -> Result<()> {
    let (mut rng, mut tally) = (fastrand::Rng::with_seed(seed), Tally::default());
    let mut reference = Reference::open(cache)?;
    for (number, rules) in (1..=games).zip(RuleSet::ALL.into_iter().cycle()) {
        let game = game(rules, &mut rng)?;
        let (review, nodes) = tally.review(&game);
        for (ply, true_loss) in reference.losses(&game, &nodes)? {
            let loss = review.bad_moves.iter().find(|it| it.ply == ply).map_or(0.0, |it| it.loss);
            let grades = [loss, true_loss].map(Grade::of);
            if grades[0] != grades[1] && grades.contains(&Some(Grade::Blunder)) {
                eprintln!("game {number}, ply {ply}: loses {loss:.2}, or at length {true_loss:.2}");
            }
            tally.grades.push(grades);
        }
        if number % 10 == 0 || number == games {
            tally.print(reference.nodes);
        }
    }
    Ok(())
}

/// Times the reviews of a few moves from each of these starts, and of a very long game.
pub fn extremes(starts: Vec<Game>) -> Result<()> {
    let mut tally = Tally::default();
    for mut game in starts {
        while game.routes().len() < 4
            && game.outcome().is_none()
            && let Some(route) = game.position().legal_routes(game.rules()).first()
        {
            game.play(route.squares())?;
        }
        tally.review(&game);
    }
    println!("review: {}", tally.longest());

    let mut game = Game::new(Position::START, RuleSet::Plyyard).with_quiet_limit(2_000);
    let to_and_fro = ["a4-b4", "h5-g5", "b4-a4", "g5-h5"].into_iter().cycle();
    for route in ["a3-a4", "h6-h5"].into_iter().chain(to_and_fro).take(1_000) {
        game.play(&squares_in(route))?;
    }
    let mut tally = Tally::default();
    tally.review(&game);
    println!("review of 1,000 plies: {}", tally.longest());
    Ok(())
}

/// A game between two strengths that are at most two apart.
fn game(rules: RuleSet, rng: &mut fastrand::Rng) -> Result<Game> {
    let white = rng.u8(1..=STRONGEST);
    let black = white.saturating_add_signed(rng.i8(-2..=2)).clamp(1, STRONGEST);
    let [Some(white), Some(black)] = [white, black].map(Strength::new) else {
        return Err("no such strength".into());
    };
    let mut game = Game::new(Position::START, rules);
    play_out(&mut Engine::new(), &mut game, rng, |colour| [white, black][colour as usize])?;
    Ok(game)
}

/// A plain search of every position that has a choice. It shares none of the review's method.
struct Reference {
    file: Option<PathBuf>,
    /// For each engine and game, the longest search so far at each ply.
    known: HashMap<String, HashMap<usize, Searched>>,
    /// Tells apart engines whose results differ.
    engine_key: u64,
    nodes: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Searched {
    limit: u64,
    nodes: u64,
    advantage: f32,
    is_played_best: bool,
}

impl Reference {
    fn open(file: Option<PathBuf>) -> Result<Self> {
        let known = match file.as_ref().map(fs::read) {
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => HashMap::new(),
            Some(bytes) => serde_json::from_slice(&bytes?)?,
            None => HashMap::new(),
        };
        let start = Game::new(Position::START, RuleSet::Plyyard);
        let probe = Engine::new().analyse(&start, &Search::new().depth(12)).ok_or("no move")?;
        Ok(Self { file, known, engine_key: probe.nodes, nodes: 0 })
    }

    /// Each ply with its move's loss. A position gets twenty times the `nodes` that the review gave
    /// it, or twenty times their mean if that is more, so that the review's neglect is not shared.
    fn losses(&mut self, game: &Game, nodes: &[u64]) -> Result<Vec<(usize, f32)>> {
        let key = format!("{} {}", self.engine_key, Pdn::new(game.clone()));
        let known = self.known.entry(key).or_default();
        let mean = nodes.iter().sum::<u64>() / nodes.len() as u64;
        let (mut engine, mut losses) = (Engine::new(), Vec::new());
        // The advantage of the side to move in the next position.
        let mut next = match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == game.position().turn() => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        };
        for (ply, (position, played)) in game.history().enumerate().rev() {
            if position.legal_moves(game.rules()).len() == 1 {
                losses.push((ply, 0.0));
                next = -next;
                continue;
            }
            let limit = FACTOR * nodes[ply].max(mean);
            if known.get(&ply).is_none_or(|it| it.limit < limit) {
                let found = engine.analyse(&game.at_ply(ply), &Search::new().nodes(limit));
                let found = found.ok_or("the game is over")?;
                let (nodes, advantage) = (found.nodes, advantage(found.score));
                let is_played_best = found.best.as_move() == played.as_move();
                known.insert(ply, Searched { limit, nodes, advantage, is_played_best });
            }
            let here = known[&ply];
            losses.push((ply, if here.is_played_best { 0.0 } else { here.advantage + next }));
            self.nodes += here.nodes;
            next = here.advantage;
        }
        if let Some(file) = &self.file {
            let unfinished = file.with_extension("new");
            fs::write(&unfinished, serde_json::to_vec(&self.known)?)?;
            fs::rename(unfinished, file)?;
        }
        Ok(losses)
    }
}

#[derive(Default)]
struct Tally {
    /// For each move, the review's grade and the reference's.
    grades: Vec<[Option<Grade>; 2]>,
    times: Vec<Duration>,
    longest_step: Duration,
    nodes: u64,
}

impl Tally {
    /// Times the review, and gives it with the nodes that each position had.
    fn review(&mut self, game: &Game) -> (Review, Vec<u64>) {
        let began = Instant::now();
        let mut reviewer = Reviewer::new(game.clone());
        let review = loop {
            let step = Instant::now();
            let review = reviewer.step();
            self.longest_step = self.longest_step.max(step.elapsed());
            if let Some(review) = review {
                break review;
            }
        };
        self.times.push(began.elapsed());
        self.nodes += reviewer.nodes().sum::<u64>();
        (review, reviewer.nodes().collect())
    }

    fn longest(&self) -> String {
        let review = self.times.iter().max().copied().unwrap_or_default();
        format!("{review:.2?} at most, in steps of {:.1?} at most", self.longest_step)
    }

    fn print(&self, reference_nodes: u64) {
        let (games, plies) = (self.times.len(), self.grades.len());
        println!("{games} games, {plies} plies");
        let count = |named: Option<Grade>, real: Option<Grade>| {
            self.grades.iter().filter(|it| it[0] >= named && it[1] >= real).count()
        };
        let (blunder, mistake) = (Some(Grade::Blunder), Some(Grade::Mistake));
        let (named, real) = (count(blunder, None), count(None, blunder));
        for (what, part, all) in [
            ("blunders found", count(blunder, blunder), real),
            ("  or called a mistake", count(mistake, blunder), real),
            ("named blunders that are none", named - count(blunder, blunder), named),
            ("  and no mistake either", named - count(blunder, mistake), named),
            (
                "mistakes and blunders found as either",
                count(mistake, mistake),
                count(None, mistake),
            ),
        ] {
            println!("  {what}: {part} of {all}, {:.1} %", 100.0 * part as f64 / all.max(1) as f64);
        }
        let time: Duration = self.times.iter().sum();
        println!("  time: {:.2?} for 80 plies, {}", time * 80 / plies as u32, self.longest());
        let factor = reference_nodes as f64 / self.nodes as f64;
        let nodes = self.nodes * 80 / plies as u64;
        println!("  nodes: {nodes} for 80 plies, and {factor:.1} times as many for the reference");
    }
}
