//! Small jobs that are due at some time and belong to no game.

use super::{Result, Txn, records::ScheduledJob, schema::SCHEDULED_JOBS};
use crate::model::{Platform, Timestamp};

impl Txn<'_> {
    /// Scheduling the same job for the same time again changes nothing.
    pub fn schedule(&mut self, due: Timestamp, job: ScheduledJob) -> Result<()> {
        self.put(&SCHEDULED_JOBS, &(job.platform(), due, job.key()), &job)
    }

    pub fn unschedule(&mut self, due: Timestamp, job: ScheduledJob) {
        self.delete(&SCHEDULED_JOBS, &(job.platform(), due, job.key()));
    }

    /// One platform's first jobs, due or not, the oldest first.
    pub fn scheduled_jobs(
        &self,
        platform: Platform,
        limit: usize,
    ) -> Result<Vec<(Timestamp, ScheduledJob)>> {
        let jobs = self.first(&SCHEDULED_JOBS, &platform, limit)?;
        Ok(jobs.into_iter().map(|((_, due, _), job)| (due, job)).collect())
    }

    pub fn due_jobs(
        &self,
        platform: Platform,
        limit: usize,
    ) -> Result<Vec<(Timestamp, ScheduledJob)>> {
        let mut jobs = self.scheduled_jobs(platform, limit)?;
        jobs.retain(|&(due, _)| due <= self.now());
        Ok(jobs)
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{
        model::{ChannelId, MessageId, Posted, ServerId},
        store::Store,
    };

    fn in_a_transaction(work: impl FnMut(&mut Txn) -> Result<()>) {
        let folder = TempDir::new().unwrap();
        Store::open(folder.path()).unwrap().transact(Timestamp(9), work).unwrap();
    }

    #[test]
    fn jobs_for_one_time_are_each_kept_once() {
        let (server, channel) =
            (|n| ServerId::new(Platform::Discord, n), |n| ChannelId::new(Platform::Discord, n));
        let remove = |a, b| {
            ScheduledJob::Remove(Posted {
                channel: channel(a),
                message: MessageId::new(Platform::Discord, b),
            })
        };
        let jobs = [
            remove(0, 1),
            remove(1, 0),
            remove(1, 1),
            ScheduledJob::PurgeServer(server(1)),
            ScheduledJob::PostPuzzle(server(1)),
            ScheduledJob::PostPuzzle(server(2)),
        ];
        in_a_transaction(|txn| {
            jobs.repeat(2).into_iter().try_for_each(|job| txn.schedule(Timestamp(5), job))?;
            assert_eq!(txn.due_jobs(Platform::Discord, 100)?, jobs.map(|job| (Timestamp(5), job)));
            txn.unschedule(Timestamp(5), jobs[0]);
            assert_eq!(txn.due_jobs(Platform::Discord, 1)?, [(Timestamp(5), jobs[1])]);
            Ok(())
        });
    }

    #[test]
    fn one_platforms_backlog_does_not_hide_anothers_jobs() {
        let job = |platform| ScheduledJob::PostPuzzle(ServerId::new(platform, 1));
        in_a_transaction(|txn| {
            (0..5).try_for_each(|due| txn.schedule(Timestamp(due), job(Platform::Discord)))?;
            [8, 10]
                .into_iter()
                .try_for_each(|due| txn.schedule(Timestamp(due), job(Platform::Terminal)))?;
            assert_eq!(
                txn.due_jobs(Platform::Terminal, 2)?,
                [(Timestamp(8), job(Platform::Terminal))]
            );
            Ok(())
        });
    }
}
