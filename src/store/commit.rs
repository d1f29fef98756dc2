//! Commit, flush, then answer.

use std::sync::atomic::Ordering::SeqCst;

use super::{Result, Store, StoreError, Txn, txn::Read};
use crate::model::Timestamp;

impl Store {
    /// Runs `work` as one transaction. When this returns, all that it wrote or saw is on disk.
    /// If `work` fails, nothing is written.
    ///
    /// Transactions run side by side, and one commits only if all that it read is unchanged.
    /// Otherwise it runs a second time with the writer's lock held, which cannot conflict.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        now: Timestamp,
        mut work: impl FnMut(&mut Txn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut txn = Txn::new(self, now);
        let mut result = work(&mut txn);
        if result.is_ok() && txn.has_changes() {
            let _only_writer = self.writer.lock();
            if !self.is_unchanged(&txn)? {
                txn = Txn::new(self, now);
                result = work(&mut txn);
            }
            if result.is_ok() && txn.has_changes() {
                self.apply(txn)?;
            }
        }
        self.flush()?;
        result
    }

    fn is_unchanged(&self, txn: &Txn) -> Result<bool> {
        for read in txn.reads.borrow().iter() {
            let same = match read {
                Read::One(key, seen) => self.tree.get(key)? == *seen,
                Read::Many(scan, seen) => scan.run(self)? == *seen,
            };
            if !same {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn apply(&self, txn: Txn) -> Result<()> {
        self.folder.check_room()?;
        let mut batch = sled::Batch::default();
        for (key, value) in txn.writes {
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        let _no_scan = self.scans.write();
        self.applied.fetch_add(1, SeqCst);
        Ok(self.tree.apply_batch(batch)?)
    }

    /// Waits until every batch so far is on disk. Those who wait together share one flush.
    fn flush(&self) -> Result<()> {
        let wanted = self.applied.load(SeqCst);
        if self.flushed.load(SeqCst) >= wanted {
            return Ok(());
        }
        let _only_flusher = self.flusher.lock();
        if self.flushed.load(SeqCst) < wanted {
            // A batch is counted before it is applied; the lock waits for it to be whole.
            let whole = {
                let _no_batch = self.scans.read();
                self.applied.load(SeqCst)
            };
            self.tree.flush()?;
            self.flushed.store(whole, SeqCst);
        }
        Ok(())
    }
}
