//! Learns the engine's weights from its own games, and works out openings.
//!
//! `play` appends samples from self-play to a file, and `fit` trains weights on them. By
//! default a sample's target is three fifths the search's score, and two fifths the scores that
//! followed in its game. The rows of one square learn together across phases and kinds of man, so
//! that rare ones need few samples. The tactics in `tests/data` are never trained on.

mod adam;
mod book;
mod fit;
mod game;
mod model;
mod openings;
mod sample;
mod selfplay;

use std::{error::Error, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Learns the engine's weights from its own games.
#[derive(Parser)]
enum Command {
    /// Let the engine play itself, and add the positions to a file of samples
    Play(selfplay::Args),
    /// Fit weights to files of samples
    Fit(fit::Args),
    /// Print openings for matches
    Openings(openings::Args),
    /// Work out the opening book
    Book(book::Args),
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Play(args) => args.run(),
        Command::Fit(args) => args.run(),
        Command::Openings(args) => args.run(),
        Command::Book(args) => args.run(),
    };
    done.inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Names the file in an error about it.
fn about(path: &std::path::Path) -> impl Fn(std::io::Error) -> String {
    move |cause| format!("{}: {cause}", path.display())
}
