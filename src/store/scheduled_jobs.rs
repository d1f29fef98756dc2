//! Small jobs that are due at some time and belong to no game.

use super::{Result, Txn, records::ScheduledJob, schema::CHORES};
use crate::model::Timestamp;

impl Txn<'_> {
    /// Scheduling the same job for the same time again changes nothing.
    pub fn schedule(&mut self, due: Timestamp, job: ScheduledJob) -> Result<()> {
        self.put(&CHORES, &key(due, job)?, &job)
    }

    pub fn unschedule(&mut self, due: Timestamp, job: ScheduledJob) -> Result<()> {
        self.delete(&CHORES, &key(due, job)?);
        Ok(())
    }

    /// The jobs that are due, the oldest first.
    pub fn due_jobs(&self, limit: usize) -> Result<Vec<(Timestamp, ScheduledJob)>> {
        let jobs = self.first(&CHORES, &(), limit)?.into_iter().map(|((due, _), job)| (due, job));
        Ok(jobs.take_while(|&(due, _)| due <= self.now()).collect())
    }
}

fn key(due: Timestamp, job: ScheduledJob) -> Result<(Timestamp, u64)> {
    Ok((due, crc32fast::hash(&postcard::to_stdvec(&job)?).into()))
}
