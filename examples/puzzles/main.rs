//! Makes the puzzle collection and checks it. `docs/puzzles.md` has the method.

mod compose;
mod judge;
mod mine;
mod proof;
mod select;
mod steer;
mod variation;

use std::{
    error::Error,
    fs::{self, File},
    io::LineWriter,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use clap::{Parser, Subcommand};
use dama::{
    engine::{Engine, tables::Tables},
    learn::puzzles::Puzzle,
};

use self::{
    mine::Miner,
    proof::{Prover, Standard},
    select::Selection,
    steer::Family,
};

const QUOTA: usize = 1_000;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Makes the puzzle collection and checks it.
#[derive(Parser)]
struct Arguments {
    /// The data folder that holds the endgame tables
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Plays games and appends the combinations in them to FILE
    Mine {
        file: PathBuf,
        #[arg(long, default_value_t = 10_000)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// How many of one length and rule set are enough
        #[arg(long, default_value_t = QUOTA)]
        quota: usize,
    },
    /// Composes blockades and appends them to FILE, until that has enough
    Compose {
        file: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Varies games in search of long combinations, and appends those to FILE
    Steer {
        file: PathBuf,
        #[arg(long, default_value_t = 100)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// The fewest moves of a puzzle worth keeping
        #[arg(long, default_value_t = 5)]
        moves: usize,
    },
    /// Prints the different puzzles of FILE, easiest first
    Select {
        file: PathBuf,
        /// How many of one length and rule set to keep
        #[arg(long, default_value_t = QUOTA)]
        quota: usize,
    },
    /// Prints the puzzles of FILE, and marks those of a daily's length that hold under both rule sets
    Both { file: PathBuf },
    /// Prints the puzzles of FILE that the engine confirms, and fails if there are others
    Check {
        file: PathBuf,
        /// The least that each search visits
        #[arg(long, default_value_t = Standard::COLLECTION.nodes)]
        nodes: u64,
    },
}

fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(Arguments { data, task }: Arguments) -> Fallible<()> {
    let mut prover = Prover { engine: Engine::new() };
    if let Some(data) = data {
        prover.engine.set_tables(Arc::new(Tables::load(&data)?));
    }
    match task {
        Task::Mine { file, games, seed, quota } => {
            let mut out = append_to(&file)?;
            let mut miner = Miner::new(prover, seed, Selection::of(read(&file)?, quota));
            Ok((0..games).try_for_each(|_| miner.play(&mut out))?)
        }
        Task::Compose { file, seed } => {
            let mut out = append_to(&file)?;
            Ok(Miner::new(prover, seed, Selection::of(read(&file)?, QUOTA)).compose(&mut out)?)
        }
        Task::Steer { file, games, seed, moves } => {
            let mut out = append_to(&file)?;
            let mut chance = fastrand::Rng::with_seed(seed);
            let raise = |_| Family::new(&mut prover, &mut chance).raise(moves, &mut out);
            Ok((0..games).try_for_each(raise)?)
        }
        Task::Select { file, quota } => {
            let puzzles = Selection::of(read(&file)?, quota).easiest_first();
            for puzzle in &puzzles {
                println!("{puzzle}");
            }
            select::summarise(&puzzles);
            Ok(())
        }
        Task::Both { file } => {
            for mut puzzle in read(&file)? {
                puzzle.holds_under_both = puzzle.holds_under_both
                    || puzzle.has_daily_length()
                        && prover.holds_under_both(&puzzle, Standard::COLLECTION);
                println!("{puzzle}");
            }
            Ok(())
        }
        Task::Check { file, nodes } => {
            check(prover, &read(&file)?, Standard { nodes, ..Standard::COLLECTION })
        }
    }
}

fn check(mut prover: Prover, puzzles: &[Puzzle], standard: Standard) -> Fallible<()> {
    let mut flawed = 0;
    for (number, puzzle) in (1..).zip(puzzles) {
        // No verdict may depend on the puzzles before it.
        prover.engine.clear();
        match prover.check(puzzle, standard) {
            Ok(()) if puzzle.holds_under_both && !prover.holds_under_both(puzzle, standard) => {
                flawed += 1;
                eprintln!("puzzle {number}: it does not hold under the other rule set");
            }
            Ok(()) => println!("{puzzle}"),
            Err(flaw) => {
                flawed += 1;
                eprintln!("puzzle {number}: {flaw}");
            }
        }
    }
    if flawed > 0 {
        return Err(format!("{flawed} of {} puzzles are flawed", puzzles.len()).into());
    }
    eprintln!("all {} puzzles are confirmed", puzzles.len());
    Ok(())
}

fn append_to(file: &Path) -> Fallible<LineWriter<File>> {
    let opened = File::options().create(true).append(true).open(file);
    Ok(LineWriter::new(opened.map_err(|why| format!("cannot open {}: {why}", file.display()))?))
}

fn read(file: &Path) -> Fallible<Vec<Puzzle>> {
    let name = file.display();
    let text = fs::read_to_string(file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines
        .map(|(number, line)| line.parse().map_err(|why| format!("{name}:{number}: {why}").into()))
        .collect()
}
