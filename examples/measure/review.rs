//! Compares the blunders that a review names with those that two far longer searches find.
//!
//! The even one has twenty times the review's nodes, shared equally among the positions. On a move
//! that the review was in doubt about, it goes hardly further than the review did. So the deeper one
//! searches such a position again, with twenty times what the review gave it, and shares the rest.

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

/// How many times as long as the review's the reference's searches are.
const FACTOR: u64 = 20;
/// Stronger players take long, and hardly ever blunder.
const STRONGEST: u8 = 17;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// How many of them get the deeper search too, which doubles their time
    #[arg(long, default_value_t = 20)]
    deeper_games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keeps the long searches in this file, to resume a run or to try a changed review
    #[arg(long)]
    cache: Option<PathBuf>,
}

pub fn agreement(Options { games, deeper_games, seed, cache }: Options) -> Result<()> {
    let (mut rng, mut cost) = (fastrand::Rng::with_seed(seed), Cost::default());
    let mut reference = Reference::open(cache)?;
    let [mut own, mut even, mut deeper] = [const { Vec::new() }; 3];
    for (number, rules) in (1..=games).zip(RuleSet::ALL.into_iter().cycle()) {
        let game = game(rules, &mut rng)?;
        let (review, nodes) = cost.review(&game);
        let loss = |ply| review.bad_moves.iter().find(|it| it.ply == ply).map_or(0.0, |it| it.loss);
        own.extend((0..game.routes().len()).map(loss));
        let choices = game.history().filter(|(position, _)| has_choice(position, rules)).count();
        let mean = nodes.iter().sum::<u64>() / choices.max(1) as u64;
        even.extend(reference.losses(&game, |_| FACTOR * mean)?);
        if number <= deeper_games {
            deeper.extend(reference.losses(&game, |ply| FACTOR * nodes[ply].max(mean))?);
        }
        if number % 10 == 0 || number == games {
            cost.print(own.len());
            compare("the review against the even search", &own, &even);
            compare("the review against the deeper one", &own, &deeper);
            compare("the even search against the deeper", &even, &deeper);
        }
    }
    Ok(())
}

/// Grades the moves by the losses that were `found` and by those that are `taken_as_true`.
fn compare(title: &str, found: &[f32], taken_as_true: &[f32]) {
    let grades = found.iter().zip(taken_as_true).map(|(&one, &other)| [one, other].map(Grade::of));
    let count = |named, real| grades.clone().filter(|it| it[0] >= named && it[1] >= real).count();
    let (blunder, mistake) = (Some(Grade::Blunder), Some(Grade::Mistake));
    let (named, real) = (count(blunder, None), count(None, blunder));
    println!("  {title}");
    for (what, part, all) in [
        ("blunders found", count(blunder, blunder), real),
        ("  or called a mistake", count(mistake, blunder), real),
        ("named blunders that are none", named - count(blunder, blunder), named),
        ("  and no mistake either", named - count(blunder, mistake), named),
    ] {
        println!("    {what}: {part} of {all}, {:.1} %", 100.0 * part as f64 / all.max(1) as f64);
    }
}

fn has_choice(position: &Position, rules: RuleSet) -> bool {
    position.legal_moves(rules).len() > 1
}

/// Times the reviews of a few moves from each of these starts, and of a very long game.
pub fn extremes(starts: Vec<Game>) -> Result<()> {
    let mut cost = Cost::default();
    for mut game in starts {
        while game.routes().len() < 4
            && game.outcome().is_none()
            && let Some(route) = game.position().legal_routes(game.rules()).first()
        {
            game.play(route.squares())?;
        }
        cost.review(&game);
    }
    println!("review: {}", cost.longest());

    let mut game = Game::new(Position::START, RuleSet::Plyyard).with_quiet_limit(2_000);
    let to_and_fro = ["a4-b4", "h5-g5", "b4-a4", "g5-h5"].into_iter().cycle();
    for route in ["a3-a4", "h6-h5"].into_iter().chain(to_and_fro).take(1_000) {
        game.play(&squares_in(route))?;
    }
    let mut cost = Cost::default();
    cost.review(&game);
    println!("review of 1,000 plies: {}", cost.longest());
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
    /// For each engine and game, the searches of each ply.
    known: HashMap<String, HashMap<usize, Vec<Searched>>>,
    /// Tells apart engines whose results differ.
    engine_key: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Searched {
    limit: u64,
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
        Ok(Self { file, known, engine_key: probe.nodes })
    }

    /// Each move's loss, by searches of so many nodes for each ply, or known ones that are a little longer.
    fn losses(&mut self, game: &Game, limit_of: impl Fn(usize) -> u64) -> Result<Vec<f32>> {
        let key = format!("{} {}", self.engine_key, Pdn::new(game.clone()));
        let known = self.known.entry(key).or_default();
        let (mut engine, mut losses) = (Engine::new(), vec![0.0; game.routes().len()]);
        // The advantage of the side to move in the next position.
        let mut next = match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == game.position().turn() => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        };
        for (ply, (position, played)) in game.history().enumerate().rev() {
            if !has_choice(position, game.rules()) {
                next = -next;
                continue;
            }
            let (limit, earlier) = (limit_of(ply), known.entry(ply).or_default());
            let is_alike = |it: &&Searched| (limit..=limit + limit / 4).contains(&it.limit);
            let here = if let Some(&searched) = earlier.iter().find(is_alike) {
                searched
            } else {
                let found = engine.analyse(&game.at_ply(ply), &Search::new().nodes(limit));
                let found = found.ok_or("the game is over")?;
                let is_played_best = found.best.as_move() == played.as_move();
                let searched =
                    Searched { limit, advantage: advantage(found.score), is_played_best };
                earlier.push(searched);
                searched
            };
            losses[ply] = if here.is_played_best { 0.0 } else { here.advantage + next };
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
struct Cost {
    times: Vec<Duration>,
    longest_step: Duration,
    nodes: u64,
}

impl Cost {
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

    fn print(&self, plies: usize) {
        let time = self.times.iter().sum::<Duration>() * 80 / plies as u32;
        let (games, nodes) = (self.times.len(), self.nodes * 80 / plies as u64);
        println!("{games} games, {plies} plies");
        println!("  {nodes} nodes and {time:.2?} for 80 plies; {}", self.longest());
    }
}
