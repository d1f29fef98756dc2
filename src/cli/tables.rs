use std::{
    fs,
    io::{self, Write},
    path::Path,
    sync::Once,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, options::DataOption};
use crate::engine::tables::{Progress, Tables, TablesError};

const DEFAULT_PIECES: usize = Tables::MOST_PIECES_IN_MEMORY;
const MEGABYTE: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct TablesArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve every ending of up to four or five pieces, under both rule sets; the bot may be running
    Build {
        #[command(flatten)]
        data: DataOption,
        /// The most pieces on the board; five take minutes, and go on after an interruption [default: 4]
        #[arg(long, value_parser = clap::value_parser!(u8).range(2..=Tables::MOST_PIECES as i64))]
        pieces: Option<u8>,
    },
}

impl TablesArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let Command::Build { data, pieces } = self.command;
        let folder = data.folder()?;
        let path = Tables::path(&folder);
        if pieces.is_none() && has_more_than_default(&folder) {
            return Ok(writeln!(
                io::stdout(),
                "Kept the tables for up to 5 pieces: {}. To replace them with smaller ones, add --pieces {DEFAULT_PIECES}.",
                path.display(),
            )?);
        }
        let pieces = pieces.map_or(DEFAULT_PIECES, usize::from);
        let failed = |error: TablesError| Failure::Failed(error.to_string());
        // A wrong folder or a full disk is better found before the work than after it.
        fs::create_dir_all(&folder)
            .map_err(|cause| failed(TablesError::Unwritable(path.clone(), cause)))?;
        check_disk(&folder, pieces)?;

        let began = Instant::now();
        build(&folder, pieces).map_err(failed)?;
        Ok(writeln!(
            io::stdout(),
            "Built the tables for up to {pieces} pieces in {:.1} s: {}. A running bot uses them from its next start.",
            began.elapsed().as_secs_f64(),
            path.display(),
        )?)
    }
}

/// Whether the folder has sound tables that took far longer to build than the default ones.
fn has_more_than_default(folder: &Path) -> bool {
    Tables::load(folder).is_ok_and(|it| it.most_pieces() > DEFAULT_PIECES && it.check().is_ok())
}

fn check_disk(folder: &Path, pieces: usize) -> Result<(), Failure> {
    let needed = Tables::bytes_to_build(folder, pieces);
    match fs4::available_space(folder) {
        Ok(free) if free < needed => Err(Failure::Failed(format!(
            "The tables for up to {pieces} pieces need {} MB, and the disk of {} has {} MB free. Make room, or name another folder with --data.",
            needed.div_ceil(MEGABYTE),
            folder.display(),
            free / MEGABYTE,
        ))),
        _ => Ok(()),
    }
}

/// The progress bar is drawn on standard error, and only if that is a terminal.
fn build(folder: &Path, pieces: usize) -> Result<(), TablesError> {
    let style =
        ProgressStyle::with_template("Solving endings {wide_bar} {percent:>3} % {elapsed_precise}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, first_report) = (ProgressBar::new(1).with_style(style), Once::new());
    bar.enable_steady_tick(Duration::from_millis(250));
    let built = Tables::build_in(folder, pieces, &|Progress { resumed, done, total }| {
        first_report.call_once(|| {
            bar.set_length(total);
            if resumed > 0 {
                let percent = 100 * resumed / total;
                bar.suspend(|| drop(writeln!(io::stderr(), "Going on from {percent} %.")));
            }
        });
        bar.set_position(done);
    });
    bar.finish_and_clear();
    built
}

/// Damage to five-piece tables shows only when a search meets it.
pub(super) fn warn_of_damage(tables: &Tables) {
    if let Some(cause) = tables.take_fault() {
        drop(writeln!(io::stderr(), "{cause}"));
    }
}
