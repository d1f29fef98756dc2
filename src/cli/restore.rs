use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, options::DataOption};
use crate::store::backup::{self, BackupSummary};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    data: DataOption,
    /// Replace the store that the data folder has
    #[arg(long)]
    force: bool,
    /// The backup to read; the bot must be stopped
    file: PathBuf,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let folder = self.data.folder()?;
        let BackupSummary { made, entries, .. } = backup::restore(&self.file, &folder, self.force)?;
        Ok(writeln!(
            io::stdout(),
            "Restored {entries} records to {}, as they were on {}.",
            folder.display(),
            made.to_utc().strftime("%Y-%m-%d at %H:%M UTC"),
        )?)
    }
}
