use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, options::DataOption, store_check};
use crate::{
    model::{Clock, SystemClock},
    store::{Remedy, Store},
};

#[derive(clap::Args)]
pub struct RepairArgs {
    #[command(flatten)]
    data: DataOption,
    /// Take what cannot be rebuilt from this backup
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Delete what is still unreadable then, or set it to its defaults
    #[arg(long)]
    reset: bool,
}

impl RepairArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let folder = self.data.folder()?;
        store_check::require_store(&folder)?;
        let store = Store::open_with_progress(&folder, |step| eprintln!("{step}"))?;
        let report = store.repair(SystemClock.now(), self.from.as_deref(), self.reset)?;
        store.close()?;

        let mut out = io::stdout();
        let Some(backup) = report.backup else {
            return Ok(writeln!(out, "Every record is readable; nothing was changed.")?);
        };
        writeln!(out, "The store as it was is in {}, for a week.", backup.display())?;
        for (fault, remedy) in &report.faults {
            let done = match remedy {
                Remedy::Rebuilt => "rebuilt from other records",
                Remedy::Restored => "taken from the backup",
                Remedy::Reset => "reset",
                Remedy::None => "left as it is",
            };
            writeln!(out, "{fault}: {done}")?;
        }
        match report.faults.iter().filter(|(_, remedy)| *remedy == Remedy::None).count() {
            0 => Ok(()),
            left => Err(Failure::Failed(format!(
                "Records that are still faulty: {left}. Name a backup that has them with --from, or \
                 give them up with --reset."
            ))),
        }
    }
}
