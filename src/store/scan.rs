//! A scan of a range of keys, and how it sees changes that are not in the stored entries.

use std::{collections::BTreeMap, ops::Bound};

use sled::IVec;

/// A key and its value.
pub type RawEntry = (IVec, IVec);
/// A value for each key. None means that the key is absent.
pub type Changes = BTreeMap<Vec<u8>, Option<Vec<u8>>>;

/// Up to `limit` of the keys with one prefix.
#[derive(Clone)]
pub struct Scan {
    pub prefix: Vec<u8>,
    /// A key with that prefix. The scan begins just past it.
    pub beyond: Option<Vec<u8>>,
    pub limit: usize,
    pub backwards: bool,
}

impl Scan {
    /// The lowest and the highest key that it can find.
    pub fn bounds(&self) -> (Bound<Vec<u8>>, Bound<Vec<u8>>) {
        let start = Bound::Included(self.prefix.clone());
        let last_to_raise = self.prefix.iter().rposition(|&byte| byte < u8::MAX);
        let end = last_to_raise.map_or(Bound::Unbounded, |last| {
            Bound::Excluded([&self.prefix[..last], &[self.prefix[last] + 1]].concat())
        });
        match self.beyond.clone() {
            Some(key) if self.backwards => (start, Bound::Excluded(key)),
            Some(key) => (Bound::Excluded(key), end),
            None => (start, end),
        }
    }

    /// What it would find if `changes` were made to the entries that `run` scans.
    pub fn with_changes<E>(
        &self,
        changes: &Changes,
        mut run: impl FnMut(&Self) -> Result<Vec<RawEntry>, E>,
    ) -> Result<Vec<RawEntry>, E> {
        let mut scan = self.clone();
        loop {
            let found = run(&scan)?;
            // Where the limit cut the scan off, a change further on could skip unseen entries.
            let cut_off = found.get(scan.limit.wrapping_sub(1)).map(|(key, _)| key.to_vec());
            let bounds = match (self.bounds(), cut_off.clone()) {
                ((_, end), Some(key)) if self.backwards => (Bound::Included(key), end),
                ((start, _), Some(key)) => (start, Bound::Included(key)),
                (bounds, None) => bounds,
            };
            let mut within = changes.range(bounds).peekable();
            if within.peek().is_none() && found.len() <= self.limit {
                return Ok(found);
            }
            let mut merged = BTreeMap::from_iter(found);
            for (key, value) in within {
                match value {
                    Some(value) => merged.insert(key.as_slice().into(), value.as_slice().into()),
                    None => merged.remove(key.as_slice()),
                };
            }
            if merged.len() >= self.limit || cut_off.is_none() {
                return Ok(self.first_of(merged.into_iter()));
            }
            // Deletions have left too few.
            scan.limit = scan.limit.saturating_mul(2);
        }
    }

    /// Applies the direction and the limit to sorted items.
    pub fn first_of<T, C: FromIterator<T>>(&self, sorted: impl DoubleEndedIterator<Item = T>) -> C {
        if self.backwards {
            sorted.rev().take(self.limit).collect()
        } else {
            sorted.take(self.limit).collect()
        }
    }
}
