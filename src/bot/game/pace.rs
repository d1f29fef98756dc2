//! Deadlines, and what happens as they come and go.

use std::time::Duration;

use super::Match;
use crate::{
    model::Timestamp,
    rules::Colour,
    store::{
        self, Txn, Uptime,
        records::{Alarm, AlarmKind, EndReason, Fate, Stage},
    },
};

const fn days(count: u32) -> Duration {
    Timestamp::DAY.saturating_mul(count)
}

const CHALLENGES_STAY: Duration = days(7);
/// A game is closed 30 days past its deadline, and the warning comes a week before.
const UNTIL_WARNING: Duration = days(23);
const UNTIL_CLOSING: Duration = days(7);
const LEAST_WARNING: Duration = days(1);
const UNTIL_SHOWN: Duration = Duration::from_secs(20);
const ABORTABLE_BEFORE_PLY: usize = 2;

impl Match {
    /// Gives the side to move its full time.
    pub(super) fn wind_clock(&mut self, txn: &Txn) {
        if !self.is_against_ai() {
            let time = days(self.record.terms.days_per_move.into());
            self.record.deadline = Some(txn.uptime() + time);
            self.set_alarm(AlarmKind::Remind, txn.uptime() + time * 4 / 5);
        }
    }

    pub fn open_challenge(&mut self, txn: &Txn) {
        self.record.deadline = Some(txn.uptime() + CHALLENGES_STAY);
        self.set_alarm(AlarmKind::Expire, txn.uptime() + CHALLENGES_STAY);
    }

    /// Has it checked soon that the reply which shows the game did go out.
    pub(super) fn expect_shown(&mut self, txn: &Txn) {
        self.set_alarm(AlarmKind::CheckShown, txn.uptime() + UNTIL_SHOWN);
    }

    /// Someone still cares about the game, so it is not about to be closed.
    pub fn touch(&mut self, txn: &Txn) {
        if self
            .record
            .alarm
            .is_some_and(|alarm| matches!(alarm.kind, AlarmKind::Warn | AlarmKind::Close))
        {
            self.set_alarm(AlarmKind::Warn, txn.uptime() + UNTIL_WARNING);
        }
    }

    pub fn is_overdue(&self, txn: &Txn) -> bool {
        self.record.deadline.is_some_and(|deadline| deadline <= txn.uptime())
    }

    pub fn may_be_aborted(&self) -> bool {
        self.record.is_playing() && self.plies() < ABORTABLE_BEFORE_PLY
    }

    /// A rated game has no result until both sides have moved.
    pub fn can_only_be_aborted(&self) -> bool {
        self.record.terms.rated && self.may_be_aborted()
    }

    /// Acts on the alarm, which is due, and sets the next.
    pub fn ring(mut self, txn: &mut Txn) -> store::Result<()> {
        let Some(alarm) = self.record.alarm else { return Ok(()) };
        let deadline = self.record.deadline.unwrap_or(alarm.at);
        let pinged: &[Colour] = match alarm.kind {
            AlarmKind::CheckShown => return self.check_shown(txn),
            AlarmKind::Expire => {
                self.close_challenge(txn, Fate::Expired, None)?;
                return self.discard(txn);
            }
            AlarmKind::Remind if !self.is_overdue(txn) => {
                self.set_alarm(AlarmKind::Overdue, deadline);
                &[self.turn()]
            }
            AlarmKind::Remind | AlarmKind::Overdue => {
                self.set_alarm(AlarmKind::Warn, deadline + UNTIL_WARNING);
                &[!self.turn()]
            }
            AlarmKind::Warn => {
                self.set_alarm(
                    AlarmKind::Close,
                    (alarm.at + UNTIL_CLOSING).max(txn.uptime() + LEAST_WARNING),
                );
                &Colour::BOTH
            }
            AlarmKind::Close => {
                self.finish(txn, None, EndReason::Abandoned)?;
                &[]
            }
        };
        self.announce(txn, pinged)
    }

    fn check_shown(mut self, txn: &mut Txn) -> store::Result<()> {
        // Of the games that a reply shows, only a challenge has a deadline.
        self.record.alarm = self.record.deadline.map(|at| Alarm { at, kind: AlarmKind::Expire });
        let is_shown =
            txn.shown(self.record.id)?.is_some_and(|shown| shown.edition == self.record.edition);
        if is_shown || self.record.awaits_ai() || txn.owed(self.record.id)?.notice.is_some() {
            return txn.save_game(&self.record);
        }
        match self.record.stage {
            Stage::Challenge(by) => self.announce(txn, &[!by]),
            _ => self.announce(txn, &[]),
        }
    }

    fn set_alarm(&mut self, kind: AlarmKind, at: Uptime) {
        self.record.alarm = Some(Alarm { at, kind });
    }
}
