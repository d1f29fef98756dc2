//! Fills a new store with the entries of a backup.

use std::mem;

use super::{format1, from_format1};
use crate::{
    model::Timestamp,
    store::{Result, Store, Txn, schema},
};

/// Index entries arise in no order, and sled takes them far faster in long sorted runs.
const WRITES_AT_ONCE: usize = if cfg!(test) { 16 } else { 100_000 };

/// Nothing else uses the store yet, so this writes straight to its files.
pub struct Import<'a> {
    txn: Txn<'a>,
    unreadable: u64,
}

impl<'a> Import<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { txn: Txn::new(store, Timestamp::default()), unreadable: 0 }
    }

    /// Adds the next entries of a backup of this format.
    pub fn add(&mut self, format: u32, entries: &[(&[u8], &[u8])]) -> Result<()> {
        match format {
            1 => entries.iter().try_for_each(|(key, value)| self.convert(key, value)),
            _ => self.txn.tree.database_to_fill()?.fill(entries),
        }
    }

    fn convert(&mut self, key: &[u8], value: &[u8]) -> Result<()> {
        if let Some(entry) = format1::Entry::read(key, value) {
            from_format1::save(&mut self.txn, entry)?;
        } else {
            self.unreadable += 1;
            // It stays unreadable, or defaults would take its place. No CBOR value begins with 0xff.
            if schema::table_of(key).is_some_and(|table| table.read_key(key).is_some()) {
                self.txn.writes.insert(key.to_vec(), Some([&[0xff], value].concat()));
            }
        }
        if self.txn.writes.len() >= WRITES_AT_ONCE { self.write() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<()> {
        if self.unreadable > 0 {
            tracing::error!(
                count = self.unreadable,
                "some records are unreadable; run dama repair"
            );
        }
        self.write()
    }

    fn write(&mut self) -> Result<()> {
        let writes = mem::take(&mut self.txn.writes);
        self.txn.start_over();
        let database = self.txn.tree.database_to_fill()?;
        let mut entries = Vec::new();
        for (key, value) in writes {
            match value {
                Some(value) => entries.push((key, value)),
                None => drop(database.remove(key)?),
            }
        }
        database.fill(&entries)
    }
}
