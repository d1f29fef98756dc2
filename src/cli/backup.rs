use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{Failure, options::DataOption, store_check};
use crate::{
    model::{Clock, SystemClock},
    store::{
        ReadOnlyStore, StoreError,
        backup::{
            self, BackupSummary,
            requests::{BackupRequest, RequestStage},
        },
    },
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A bot notices a request at once, unless it is busy with another or still waits for Discord.
const TO_BE_NOTICED: Duration = Duration::from_mins(1);

#[derive(clap::Args)]
pub struct BackupArgs {
    #[command(flatten)]
    data: DataOption,
    /// The file to write; the bot may be running
    file: PathBuf,
}

impl BackupArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let folder = self.data.folder()?;
        store_check::require_store(&folder)?;
        backup::check_destination(&self.file)?;
        let BackupSummary { entries, .. } = match self.write_alone(&folder)? {
            Some(summary) => summary,
            None => self.ask_the_bot(&folder)?,
        };
        Ok(writeln!(io::stdout(), "Wrote {entries} records to {}.", self.file.display())?)
    }

    /// None if another process has the store.
    fn write_alone(&self, folder: &Path) -> Result<Option<BackupSummary>, Failure> {
        match ReadOnlyStore::open(folder) {
            Err(StoreError::Locked(_)) => Ok(None),
            store => Ok(Some(store?.back_up(&self.file, SystemClock.now())?)),
        }
    }

    fn ask_the_bot(&self, folder: &Path) -> Result<BackupSummary, Failure> {
        let _ = writeln!(io::stderr(), "Asking the running bot for a backup.");
        let (request, asked) = (BackupRequest::make(folder)?, Instant::now());
        loop {
            thread::sleep(BETWEEN_LOOKS);
            match request.progress() {
                RequestStage::Ready => return Ok(request.collect(&self.file)?),
                RequestStage::Failed(why) => {
                    return Err(Failure::Failed(format!("The bot could not write one. {why}")));
                }
                RequestStage::Unnoticed if asked.elapsed() > TO_BE_NOTICED => {
                    return Err(Failure::Failed(format!(
                        "The dama that is using {} does not answer; stop it and try again, or \
                         copy the newest file in its folder \"backups\".",
                        folder.display()
                    )));
                }
                RequestStage::Unnoticed | RequestStage::Begun => {}
            }
            // The bot may have stopped meanwhile.
            if let Some(summary) = self.write_alone(folder)? {
                return Ok(summary);
            }
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.to_string())
    }
}
