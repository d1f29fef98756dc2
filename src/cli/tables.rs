use std::{
    fs,
    io::{self, Write},
    time::Instant,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, options::DataOption};
use crate::engine::tables::{Tables, TablesError};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve every ending of up to four pieces, under both rule sets; the bot may be running
    Build {
        #[command(flatten)]
        data: DataOption,
        /// The most pieces on the board
        #[arg(long, default_value_t = Tables::MOST_PIECES as u8)]
        #[arg(value_parser = clap::value_parser!(u8).range(2..=Tables::MOST_PIECES as i64))]
        pieces: u8,
    },
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let Command::Build { data, pieces } = self.command;
        let folder = data.folder()?;
        let path = Tables::path(&folder);
        let failed = |error: TablesError| Failure::Failed(error.to_string());
        // A wrong folder is better found before the work than after it.
        fs::create_dir_all(&folder)
            .map_err(|cause| failed(TablesError::Unwritable(path.clone(), cause)))?;

        let began = Instant::now();
        let bar = progress_bar(Tables::entries(pieces.into()));
        let tables = Tables::build(pieces.into(), |entries| bar.inc(entries));
        bar.finish_and_clear();
        tables.save(&folder).map_err(failed)?;

        Ok(writeln!(
            io::stdout(),
            "Built the tables for up to {pieces} pieces in {:.1} s: {}. A running bot uses them from its next start.",
            began.elapsed().as_secs_f64(),
            path.display(),
        )?)
    }
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(entries: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("Solving endings {wide_bar} {percent:>3} %")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(entries).with_style(style);
    bar.tick();
    bar
}
