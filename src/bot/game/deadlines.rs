//! Deadlines, and what happens as they come and go.

use std::time::Duration;

use super::{Event, Events, Match};
use crate::{
    model::Timestamp,
    store::{
        Txn, Uptime,
        records::{Alarm, AlarmKind, EndReason, TimeControl},
    },
};

const fn days(count: u32) -> Duration {
    Timestamp::DAY.saturating_mul(count)
}

const CHALLENGES_STAY: Duration = days(7);
/// Whoever asks for a live game is waiting for it now.
const LIVE_CHALLENGES_STAY: Duration = Duration::from_mins(10);
/// A game is closed 30 days past its deadline, and the warning comes a week before.
const UNTIL_WARNING: Duration = days(23);
const UNTIL_CLOSING: Duration = days(7);
const LEAST_WARNING: Duration = days(1);

impl Match {
    /// Now, on the clock of the side that the game waits for.
    pub fn uptime(&self, txn: &Txn) -> Uptime {
        let awaited = self.record.challenger().map_or(self.turn(), |by| !by);
        txn.uptime(self.record.venue_id(awaited).platform)
    }

    /// Gives the side to move its full time.
    pub(super) fn restart_deadline(&mut self, txn: &Txn) {
        if let TimeControl::DaysPerMove(count) = self.record.terms.time_control {
            let from = self.time_off_of(txn, self.turn()).unwrap_or_else(|| self.uptime(txn));
            self.set_deadline(from, count);
        }
    }

    /// Gives the side to move the time of one more move.
    pub fn extend_deadline(&mut self) {
        if let (TimeControl::DaysPerMove(count), Some(deadline)) =
            (self.record.terms.time_control, self.record.deadline)
        {
            self.set_deadline(deadline, count);
        }
    }

    fn set_deadline(&mut self, from: Uptime, count: u8) {
        let time = days(count.into());
        self.record.deadline = Some(from + time);
        self.set_alarm(AlarmKind::Remind, from + time * 4 / 5);
    }

    pub(super) fn set_expiry(&mut self, txn: &Txn) {
        let stay = if self.is_live() { LIVE_CHALLENGES_STAY } else { CHALLENGES_STAY };
        let expiry = self.uptime(txn) + stay;
        self.record.deadline = Some(expiry);
        self.set_alarm(AlarmKind::Expire, expiry);
    }

    /// Someone still cares about the game, so it is not about to be closed.
    pub(super) fn touch(&mut self, txn: &Txn) {
        if self
            .record
            .alarm
            .is_some_and(|alarm| matches!(alarm.kind, AlarmKind::Warn | AlarmKind::Close))
        {
            self.set_alarm(AlarmKind::Warn, self.uptime(txn) + UNTIL_WARNING);
        }
    }

    /// A live game never is: its flag falls by itself.
    pub fn is_overdue(&self, txn: &Txn) -> bool {
        !self.is_live() && self.record.deadline.is_some_and(|it| txn.has_surely_come(it))
    }

    pub fn may_be_aborted(&self) -> bool {
        self.record.is_playing() && self.is_at_first_move() && self.record.fixture.is_none()
    }

    /// A rated game has no result until both sides have moved.
    pub fn can_only_be_aborted(&self) -> bool {
        self.record.terms.rated && self.may_be_aborted()
    }

    /// Acts on the alarm, which is due, and sets the next.
    pub fn fire_alarm(&mut self, txn: &mut Txn) -> Events {
        let Some(alarm) = self.record.alarm else { return Ok(Vec::new()) };
        let deadline = self.record.deadline.unwrap_or(alarm.at);
        let (event, next, at) = match alarm.kind {
            AlarmKind::CheckShown => return Ok(Vec::new()),
            AlarmKind::Expire => {
                return txn.delete_game(self.record.id).map(|()| vec![Event::Expired]);
            }
            AlarmKind::Flag if self.is_saved_by_wait(txn) => {
                return self.delay_flag(txn).map(|()| Vec::new());
            }
            AlarmKind::Flag => return self.flag(txn),
            AlarmKind::Close => return self.finish(txn, None, EndReason::Abandoned),
            AlarmKind::Remind if !self.is_overdue(txn) => {
                (Event::DeadlineNear, AlarmKind::Overdue, deadline)
            }
            // A whole tournament would wait for the claim.
            AlarmKind::Remind | AlarmKind::Overdue if self.record.fixture.is_some() => {
                return self.finish(txn, Some(!self.turn()), EndReason::Claimed);
            }
            AlarmKind::Remind | AlarmKind::Overdue => {
                (Event::DeadlinePassed, AlarmKind::Warn, deadline + UNTIL_WARNING)
            }
            AlarmKind::Warn => {
                let closing = (alarm.at + UNTIL_CLOSING).max(self.uptime(txn) + LEAST_WARNING);
                (Event::ClosingSoon, AlarmKind::Close, closing)
            }
        };
        self.set_alarm(next, at);
        self.save(txn)?;
        Ok(vec![event])
    }

    pub(super) fn set_alarm(&mut self, kind: AlarmKind, at: Uptime) {
        self.record.alarm = Some(Alarm { at, kind });
    }
}
