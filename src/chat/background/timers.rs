//! What the bot does because time has passed.

use std::time::Duration;

use crate::{
    chat::{Bot, features::learn::puzzles::daily_post, protocol::Message},
    model::{ChannelId, Platform, Posted, ServerId, Timestamp},
    service::{puzzles, quizzes, sign_ins},
    store::{self, records::ScheduledJob},
};

const REFUSALS_STAY: Duration = Duration::from_mins(1);

impl Bot {
    /// Deletes some of what is kept only for a time.
    pub fn prune(&self) -> store::Result<()> {
        self.transact(|txn| txn.prune_recent().and_then(|()| sign_ins::prune(self, txn)))
    }

    pub fn remove_later(&self, posted: Posted) -> store::Result<()> {
        self.transact(|txn| txn.schedule(txn.now() + REFUSALS_STAY, ScheduledJob::Remove(posted)))
    }

    /// None while the store takes no changes, or each would be done again and again.
    pub fn due_jobs(
        &self,
        platform: Platform,
        limit: usize,
    ) -> store::Result<Vec<(Timestamp, ScheduledJob)>> {
        if self.store().check_writable().is_err() {
            return Ok(Vec::new());
        }
        self.read(|txn| txn.due_jobs(platform, limit))
    }

    /// After the time of day has been set back, makes the jobs due that lie further ahead than any
    /// of their kind is scheduled. Each of them checks for itself whether it has anything to do.
    pub fn bring_jobs_forward(&self, platform: Platform) -> store::Result<()> {
        self.transact(|txn| {
            for (due, job) in txn.scheduled_jobs(platform, usize::MAX)? {
                let furthest = match job {
                    ScheduledJob::EraseHistory(..)
                    | ScheduledJob::RunQuizNight(..)
                    | ScheduledJob::VoidResults(..) => Duration::ZERO,
                    ScheduledJob::Remove(_) => REFUSALS_STAY,
                    ScheduledJob::PostPuzzle(_) => Timestamp::DAY,
                    ScheduledJob::KeepThread(..) | ScheduledJob::PurgeServer(_) => {
                        store::LEFT_SERVERS_STAY
                    }
                };
                if due > txn.now() + furthest {
                    txn.unschedule(due, job);
                    txn.schedule(txn.now(), job)?;
                }
            }
            Ok(())
        })
    }

    /// Takes a job off the list, and puts it back for later if it is to be done `again`.
    pub fn settle_job(
        &self,
        due: Timestamp,
        job: ScheduledJob,
        again: Option<Duration>,
    ) -> store::Result<()> {
        self.transact(|txn| {
            txn.unschedule(due, job);
            match (again, job) {
                (Some(delay), _) => txn.schedule(txn.now() + delay, job),
                (None, ScheduledJob::PostPuzzle(server)) => puzzles::note_daily_post(txn, server),
                (None, ScheduledJob::PurgeServer(server)) => txn.schedule_purge(server),
                (None, ScheduledJob::RunQuizNight(channel, number)) => {
                    quizzes::night::schedule(txn, channel, number)
                }
                (None, _) => Ok(()),
            }
        })
    }

    /// The day's puzzle with its channel and nonce, if the server is still owed it.
    pub fn daily_post(
        &self,
        server: ServerId,
    ) -> store::Result<Option<(ChannelId, Message, String)>> {
        let owed = self.transact(|txn| puzzles::owed_daily_post(txn, server))?;
        Ok(owed.map(|(channel, post)| {
            (channel, daily_post(&post), format!("p{:x}.{:x}", post.date.days(), channel.number))
        }))
    }

    pub fn stop_daily_posts(&self, server: ServerId) -> store::Result<()> {
        self.transact(|txn| puzzles::stop_daily_posts(txn, server))
    }
}
