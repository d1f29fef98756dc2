//! Small jobs that are due at some time and belong to no game.

use super::{Result, Txn, records::Chore, schema::CHORES};
use crate::model::Timestamp;

impl Txn<'_> {
    /// Scheduling the same chore for the same time again changes nothing.
    pub fn schedule(&mut self, due: Timestamp, chore: Chore) -> Result<()> {
        self.put(&CHORES, &key(due, chore)?, &chore)
    }

    pub fn unschedule(&mut self, due: Timestamp, chore: Chore) -> Result<()> {
        self.delete(&CHORES, &key(due, chore)?);
        Ok(())
    }

    /// The chores that are due, the oldest first.
    pub fn due_chores(&self, limit: usize) -> Result<Vec<(Timestamp, Chore)>> {
        let chores =
            self.first(&CHORES, &(), limit)?.into_iter().map(|((due, _), chore)| (due, chore));
        Ok(chores.take_while(|&(due, _)| due <= self.now()).collect())
    }
}

fn key(due: Timestamp, chore: Chore) -> Result<(Timestamp, u64)> {
    Ok((due, crc32fast::hash(&postcard::to_stdvec(&chore)?).into()))
}
