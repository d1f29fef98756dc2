//! Measures the engine's speed, its tactics, its time keeping, its strengths and its reviews.

mod adaptive;
mod games;
mod mistakes;
mod review;
mod strengths;

use std::{
    error::Error,
    time::{Duration, Instant},
};

use clap::Parser;
use dama::{
    engine::{Analysis, Engine, Level, Search, Strength},
    notation::Fen,
    rules::{Game, RuleSet},
};
use serde::Deserialize;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TACTICS: &str = include_str!("../../tests/data/tactics.jsonl");
const EXTREME: &str = include_str!("../../tests/data/extreme.jsonl");

/// Measures the engine.
#[derive(Parser)]
enum Command {
    /// Nodes a second, over whole games against itself
    Speed {
        #[arg(long, default_value_t = 1)]
        threads: usize,
        #[arg(long, default_value_t = 4)]
        games: usize,
    },
    /// How many of the positions with one winning move are solved
    Tactics {
        /// Milliseconds for each
        #[arg(long, default_value_t = 300)]
        movetime: u64,
        /// Nodes for each, if they run out first
        #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
        nodes: u64,
    },
    /// The longest answers in the positions with the most moves and routes
    Extremes,
    /// How each strength scores against the one below
    Strengths {
        #[command(flatten)]
        range: Range,
        /// Games for each step
        #[arg(long, default_value_t = 200)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// How players of fixed strengths score against the adaptive opponent, after ten games
    Adaptive {
        #[arg(default_values_t = [2, 5, 8, 11, 14, 16])]
        strengths: Vec<u8>,
        /// Newcomers of each strength
        #[arg(long, default_value_t = 10)]
        players: usize,
        /// Games that each plays after the first ten
        #[arg(long, default_value_t = 30)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Which threats and combinations each strength misses
    Mistakes {
        #[command(flatten)]
        range: Range,
        /// Games to take the positions from
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
    /// How a review's blunders agree with those of searches twenty times as long
    Review(review::Options),
}

#[derive(clap::Args)]
struct Range {
    /// The first strength
    #[arg(long, default_value_t = 1)]
    from: u8,
    /// The last strength
    #[arg(long, default_value_t = 17)]
    to: u8,
}

impl Range {
    fn strengths(self) -> impl Iterator<Item = Strength> {
        (self.from..=self.to).filter_map(Strength::new)
    }
}

#[derive(Deserialize)]
struct Case {
    fen: String,
    #[serde(default)]
    rules: String,
    #[serde(default)]
    best: Vec<String>,
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Speed { threads, games } => speed(threads, games),
        Command::Tactics { movetime, nodes } => {
            tactics(&Search::new().time(Duration::from_millis(movetime)).nodes(nodes))
        }
        Command::Extremes => extremes(),
        Command::Strengths { range, games, seed } => {
            strengths::ladder(range.strengths(), games, seed)
        }
        Command::Adaptive { strengths, players, games, seed } => {
            adaptive::table(&strengths, players, games, seed)
        }
        Command::Mistakes { range, games } => mistakes::table(range.strengths(), games),
        Command::Review(options) => review::agreement(options),
    }
}

fn timed(engine: &mut Engine, game: &Game, search: &Search) -> Option<(Analysis, Duration)> {
    let began = Instant::now();
    engine.analyse(game, search).map(|analysis| (analysis, began.elapsed()))
}

fn speed(threads: usize, games: usize) -> Result<()> {
    let mut engine = Engine::new();
    engine.set_threads(threads);
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for game in games::openings().take(games) {
        let mut game = game?;
        while let Some((found, took)) = timed(&mut engine, &game, &Search::new().nodes(50_000)) {
            (nodes, time) = (nodes + found.nodes, time + took);
            game.play(found.best.squares())?;
        }
    }
    let millions = nodes as f64 / time.as_secs_f64() / 1e6;
    println!("{nodes} nodes in {time:.2?}: {millions:.2} million a second");
    Ok(())
}

fn tactics(search: &Search) -> Result<()> {
    let mut engine = Engine::new();
    let (mut solved, mut nodes) = (0, 0);
    for line in TACTICS.lines() {
        let Case { fen, rules, best } = serde_json::from_str(line)?;
        let rules = RuleSet::from_name(&rules).ok_or("unknown rules")?;
        engine.clear();
        let found = engine.analyse(&Game::new(fen.parse::<Fen>()?.0, rules), search);
        let found = found.ok_or("the game is over")?;
        nodes += found.nodes;
        if best.contains(&found.best.to_string()) {
            solved += 1;
        } else {
            println!("{fen} ({rules}): {} with {:?}, not {}", found.best, found.score, best[0]);
        }
    }
    println!("{solved} of {} solved, in {nodes} nodes", TACTICS.lines().count());
    Ok(())
}

fn extremes() -> Result<()> {
    let mut games = Vec::new();
    for line in EXTREME.lines() {
        let Fen(position) = serde_json::from_str::<Case>(line)?.fen.parse()?;
        games.extend(RuleSet::ALL.map(|rules| Game::new(position, rules)));
    }
    let levels = Level::all().map(|level| (format!("level {level}"), Search::new().level(level)));
    let times = [20, 100].map(Duration::from_millis);
    let times = times.map(|time| (format!("{time:?} allowed"), Search::new().time(time)));
    let mut engine = Engine::new();
    for (name, search) in levels.chain(times) {
        let answers = games.iter().filter_map(|game| {
            engine.clear();
            timed(&mut engine, game, &search)
        });
        println!("{name}: {:.1?}", answers.map(|(_, took)| took).max().unwrap_or_default());
    }
    review::extremes(games)
}
