//! Changes that lie over stored entries, and how a scan sees through them.

use std::{collections::BTreeMap, ops::Bound};

use sled::IVec;

pub type RawEntry = (IVec, IVec);

/// None deletes.
pub type Changes = BTreeMap<Vec<u8>, Option<Vec<u8>>>;

/// Some of the keys with one prefix.
#[derive(Clone)]
pub struct Scan {
    pub prefix: Vec<u8>,
    /// A key with that prefix, past which the scan begins.
    pub beyond: Option<Vec<u8>>,
    pub limit: usize,
    pub backwards: bool,
}

impl Scan {
    /// What the scan finds if `changes` are made to the entries that `beneath` gives, up to a limit.
    pub fn through<E>(
        &self,
        changes: &Changes,
        beneath: impl FnOnce(usize) -> Result<Vec<RawEntry>, E>,
    ) -> Result<Vec<RawEntry>, E> {
        let changes = changes
            .range::<[u8], _>((Bound::Included(self.prefix.as_slice()), Bound::Unbounded))
            .take_while(|(key, _)| key.starts_with(&self.prefix))
            .filter(|(key, _)| {
                self.beyond
                    .as_ref()
                    .is_none_or(|beyond| if self.backwards { *key < beyond } else { *key > beyond })
            });
        // Each change can hide one entry.
        let hidden = changes.clone().count();
        let found = beneath(self.limit.saturating_add(hidden))?;
        if hidden == 0 {
            return Ok(found);
        }
        let merged = merge(found, changes);
        Ok(if self.backwards {
            merged.rev().take(self.limit).collect()
        } else {
            merged.take(self.limit).collect()
        })
    }
}

/// The entries with the changes made, in the order of their keys.
pub fn merge<'a>(
    entries: Vec<RawEntry>,
    changes: impl Iterator<Item = (&'a Vec<u8>, &'a Option<Vec<u8>>)>,
) -> impl DoubleEndedIterator<Item = RawEntry> {
    let mut merged = BTreeMap::from_iter(entries);
    for (key, value) in changes {
        match value {
            Some(value) => merged.insert(key.as_slice().into(), value.as_slice().into()),
            None => merged.remove(key.as_slice()),
        };
    }
    merged.into_iter()
}
