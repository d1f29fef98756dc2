//! Commit, flush, then answer.

use std::mem;

use super::{Store, StoreError, Txn};
use crate::model::Timestamp;

impl Store {
    /// Runs `work` as one transaction. When this returns, all that it wrote or saw is on disk.
    /// If `work` fails, nothing is written. It must not begin another transaction.
    ///
    /// Transactions run side by side, and one counts only if all that it read is unchanged.
    /// Otherwise it runs a second time with the writer's lock held, which cannot conflict.
    pub fn transact<T, E: From<StoreError>>(
        &self,
        now: Timestamp,
        mut work: impl FnMut(&mut Txn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.recover()?;
        let mut txn = Txn::new(self, now);
        let commits_before = txn.tree.commits();
        let mut result = work(&mut txn);
        let was_overtaken = |txn: &Txn| txn.tree.commits() != commits_before;
        if txn.has_changes() || was_overtaken(&txn) {
            let _only_writer = self.writer.lock();
            if was_overtaken(&txn) && !txn.reads_hold()? {
                txn.start_over();
                result = work(&mut txn);
            }
            if result.is_ok() && txn.has_changes() {
                self.folder.check_room()?;
                txn.tree.commit(mem::take(&mut txn.writes));
            }
        }
        txn.tree.flush()?;
        result
    }
}
