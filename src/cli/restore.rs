use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, options::DataOption};
use crate::{
    service::accounts,
    store::backup::{self, BackupSummary},
};

#[derive(clap::Args)]
pub struct RestoreArgs {
    #[command(flatten)]
    data: DataOption,
    /// Replace the store that the data folder has
    #[arg(long)]
    force: bool,
    /// The backup to read; the bot must be stopped
    file: PathBuf,
}

impl RestoreArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let folder = self.data.folder()?;
        let (BackupSummary { made, entries, .. }, forgotten) =
            backup::restore(&self.file, &folder, self.force, accounts::erase)?;
        let (mut out, made) = (io::stdout(), made.to_utc().strftime("%Y-%m-%d at %H:%M UTC"));
        writeln!(
            out,
            "Restored {entries} records to {}, as they were on {made}.",
            folder.display()
        )?;
        if forgotten > 0 {
            writeln!(out, "Players left out, since they have used /forget: {forgotten}.")?;
        }
        Ok(())
    }
}
