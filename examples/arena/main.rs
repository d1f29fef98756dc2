//! Plays two engines against each other, and says which is stronger.

mod clock;
mod player;
mod referee;
mod tally;

use std::{
    error::Error,
    fs,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use clap::Parser;
use dama::rules::RuleSet;

use self::{
    clock::Clocks,
    player::Player,
    referee::{Pair, Referee},
    tally::{Hypotheses, Tally},
};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const OPENINGS: &str = include_str!("../../assets/engine/openings.txt");

/// Plays each opening twice, with colours swapped. Results are the first engine's.
#[derive(Parser)]
struct Args {
    /// A command, then any options and a limit of its own: "dama engine; Level=3; go nodes 500"
    first: String,
    /// The same for its opponent
    second: String,
    /// The limit for each move, in the words of `go` [default: movetime 20, or none with --clock]
    #[arg(long)]
    go: Option<String>,
    /// Seconds for the game and for each move, such as 2+0.02; a fallen flag loses
    #[arg(long)]
    clock: Option<Clocks>,
    /// End the match if an engine's answer is overdue by this many seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    patience: u32,
    /// plyyard or federation [default: each in turn]
    #[arg(long, value_parser = |name: &str| RuleSet::from_name(name).ok_or("unknown rules"))]
    rules: Option<RuleSet>,
    /// The most games to play
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
    /// Games at once
    #[arg(long, default_value = "1")]
    concurrency: NonZero<usize>,
    /// A file with the routes of an opening on each line [default: assets/engine/openings.txt]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// The two Elo differences between which the SPRT decides
    #[arg(long, default_value = "0,10", allow_hyphen_values = true)]
    sprt: Hypotheses,
    /// Stop as soon as the SPRT has decided
    #[arg(long)]
    stop_early: bool,
    /// End a game once both engines agree on its result
    #[arg(long)]
    adjudicate: bool,
    /// Write the games to this file
    #[arg(long)]
    pdn: Option<PathBuf>,
}

fn main() -> ExitCode {
    let done = Args::parse().run();
    done.inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

impl Args {
    fn run(&self) -> Result<()> {
        let book = self.book()?;
        let openings: Vec<_> = book.lines().filter(|line| !line.trim().is_empty()).collect();
        if openings.is_empty() {
            return Err("The file of openings is empty.".into());
        }
        let mut records = self.records()?;
        let (next_pair, mut tally) = (AtomicUsize::new(0), Tally::new(self.sprt));
        thread::scope(|scope| -> Result<()> {
            let (results, finished) = mpsc::channel();
            for _ in 0..self.concurrency.get() {
                let (results, openings, next_pair) = (results.clone(), &openings, &next_pair);
                scope.spawn(move || {
                    if let Err(cause) = self.play_pairs(openings, next_pair, &results) {
                        drop(results.send(Err(cause)));
                    }
                });
            }
            drop(results);
            for pair in finished {
                let pair = pair?;
                pair.records.iter().try_for_each(|record| writeln!(records, "{record}"))?;
                tally.add(pair);
                if tally.games().is_multiple_of(100) {
                    eprintln!("{}", tally.standing());
                }
                if self.stop_early && tally.is_decided() {
                    break;
                }
            }
            Ok(())
        })?;
        Ok(writeln!(io::stdout(), "{tally}")?)
    }

    fn book(&self) -> Result<String> {
        let Some(path) = &self.openings else { return Ok(OPENINGS.into()) };
        let book = fs::read_to_string(path).map_err(|cause| format!("{}: {cause}", path.display()));
        Ok(book?.trim_start_matches('\u{feff}').into())
    }

    fn records(&self) -> Result<Box<dyn Write>> {
        let Some(path) = &self.pdn else { return Ok(Box::new(io::sink())) };
        let file =
            fs::File::create(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(Box::new(file))
    }

    /// Plays until there are enough games, or nobody takes the results.
    fn play_pairs(
        &self,
        openings: &[&str],
        next_pair: &AtomicUsize,
        results: &mpsc::Sender<Result<Pair>>,
    ) -> Result<()> {
        let limit = self.go.as_deref().unwrap_or(self.clock.map_or("movetime 20", |_| ""));
        let start =
            |engine| Player::start(engine, limit, Duration::from_secs(self.patience.into()));
        let players = [start(&self.first)?, start(&self.second)?];
        let mut referee = Referee { players, adjudicates: self.adjudicate, clocks: self.clock };
        loop {
            let pair = next_pair.fetch_add(1, Ordering::Relaxed);
            if pair >= self.games.get().div_ceil(2) {
                return Ok(());
            }
            // On a second pass through the openings, each gets the other rule set.
            let (pass, opening) = (pair / openings.len(), pair % openings.len());
            let rules = self.rules.unwrap_or(RuleSet::ALL[(opening + pass) % 2]);
            if results.send(Ok(referee.play_pair(openings[opening], rules)?)).is_err() {
                return Ok(());
            }
        }
    }
}
