//! The part of `dama doctor` that reads the store.

use std::path::Path;

use super::Failure;
use crate::store::{Findings, ReadOnlyStore, Store, StoreError};

/// What to say of a sound store, or what is wrong with it.
pub fn check_store(folder: &Path) -> Result<String, Failure> {
    let name = folder.display();
    if !Store::exists(folder)? {
        return Ok(format!("none yet; serve will make one ({name})"));
    }
    let Findings { older_format, records, games, faults, named } = match ReadOnlyStore::open(folder)
    {
        Err(StoreError::Locked(_)) => {
            return Ok(format!("in use by a running dama, so not opened ({name})"));
        }
        store => store?.check()?,
    };
    if faults > 0 {
        return Err(Failure::Failed(format!(
            "The store in {name} has faults in {faults} of its {records} records: {}. The bot can run \
             without them; restore a backup with --force to get them back.",
            named.join(", ")
        )));
    }
    let migration =
        older_format.map(|old| format!("; in format {old}, which the next start migrates"));
    Ok(format!(
        "ok ({name}); records read: {records}, games replayed: {games}{}",
        migration.unwrap_or_default()
    ))
}
