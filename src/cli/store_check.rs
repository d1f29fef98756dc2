//! Checks of the store: that there is one, and `dama doctor`'s reading of it.

use std::path::Path;

use super::Failure;
use crate::store::{CheckReport, ReadOnlyStore, Store, StoreError};

/// Enough to show what kind of damage it is.
const MOST_NAMED: usize = 10;

/// Keeps a mistyped `--data` from making a new store.
pub fn require_store(folder: &Path) -> Result<(), Failure> {
    if Store::exists(folder)? {
        return Ok(());
    }
    Err(Failure::Failed(format!(
        "There is no store in {}; name the bot's data folder with --data.",
        folder.display()
    )))
}

/// What to say of a sound store, or what is wrong with it.
pub fn check_store(folder: &Path) -> Result<String, Failure> {
    let name = folder.display();
    if !Store::exists(folder)? {
        return Ok(format!("none yet; serve will make one ({name})"));
    }
    let CheckReport { older_format, records, games, faults, loss } =
        match ReadOnlyStore::open(folder) {
            Err(StoreError::Locked(_)) => {
                return Ok(format!("in use by a running dama, so not opened ({name})"));
            }
            store => store?.check()?,
        };
    if !faults.is_empty() {
        let named: Vec<_> = faults.iter().take(MOST_NAMED).map(|it| &*it.description).collect();
        return Err(Failure::Failed(format!(
            "The store in {name} has faults in {} of its {records} records: {}. The bot refuses what \
             depends on them; run dama repair.",
            faults.len(),
            named.join(", ")
        )));
    }
    if let Some(loss) = loss {
        return Err(Failure::Failed(format!(
            "In {name}, {loss}; check the disk, and restore a backup with --force."
        )));
    }
    let migration =
        older_format.map(|old| format!("; in format {old}, which the next start migrates"));
    Ok(format!(
        "ok ({name}); records read: {records}, games replayed: {games}{}",
        migration.unwrap_or_default()
    ))
}
