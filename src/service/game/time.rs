//! What time does to a game: the clocks of a live one, and the deadlines of any other.
//!
//! The mover's clock stands still until their board has been delivered, and is stopped as of the
//! moment when they sent their move. So they pay for none of the bot's own time.

use std::time::Duration;

use super::Match;
use crate::{
    model::Timestamp,
    rules::Colour,
    service::{Event, Urgency, view::ClocksView},
    store::{
        self, Txn, Uptime, damage,
        records::{Alarm, AlarmKind, Clocks, EndReason, Fate, Sides, TimeControl},
    },
};

/// Each side's first move is free, but has to come within a tenth of the clock, or this if it is more.
const FIRST_MOVE: Duration = Duration::from_mins(1);
/// Someone who has already spent an increment that is taken back keeps this much to move with.
const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(10);
/// The flag waits this long for a move that is still on its way.
const GRACE: Duration = Duration::from_millis(400);
/// After an outage, the players have this long to come back before a clock runs.
const RETURN: Duration = Duration::from_secs(10);
/// A clock is charged no further than this past the last heartbeat, which comes every second while
/// a clock runs. So the first move after a stall of the process does not pay for the stall.
const PAST_HEARTBEAT: Duration = Duration::from_secs(2);
/// The answer to a tap normally arrives within this time. Any longer wait is free.
const USUAL_WAIT: Duration = Duration::from_secs(1);
/// Normal waits are free only up to this sum in each move, or tapping would buy time to think.
const MOST_REFUNDED: Duration = Duration::from_secs(3);
/// An answer that is not reported as delivered or lost by then stops holding the clock.
const LONGEST_WAIT: Duration = Duration::from_mins(3);

const CHALLENGES_STAY: Duration = days(7);
/// Whoever asks for a live game is waiting for it now.
pub const LIVE_CHALLENGES_STAY: Duration = Duration::from_mins(10);
/// A game is closed 30 days past its deadline, and the warning comes a week before.
const UNTIL_WARNING: Duration = days(23);
const UNTIL_CLOSING: Duration = days(7);
const LEAST_WARNING: Duration = days(1);
/// A live game is closed once its mover could not be shown the board for this long.
const LIVE_UNSHOWN_STAYS: Duration = days(1);

const fn days(count: u32) -> Duration {
    Timestamp::DAY.saturating_mul(count)
}

pub fn challenge_lifetime(time_control: TimeControl) -> Duration {
    if time_control.is_live() { LIVE_CHALLENGES_STAY } else { CHALLENGES_STAY }
}

// Clocks
impl Match {
    /// Whether it is played with a clock, now or once it has begun.
    pub fn is_live(&self) -> bool {
        self.record.terms.time_control.is_live()
    }

    /// Now, in the uptime of the platform whose player the game waits for.
    pub fn uptime(&self, txn: &Txn) -> Uptime {
        let awaited = self.record.challenger().map_or(self.turn(), |by| !by);
        txn.uptime(self.record.venue_id(awaited).platform)
    }

    /// How long the mover's clock has been running, less their wait for the answer to a tap.
    pub fn time_used(&self, txn: &Txn) -> Duration {
        self.time_used_before(txn, Duration::ZERO)
    }

    /// How long the mover's clock had run when they sent a request that took `lag` to get here.
    pub fn time_used_before(&self, txn: &Txn, lag: Duration) -> Duration {
        let Some(clocks @ Clocks { running_since: Some(since), .. }) = self.record.clocks else {
            return Duration::ZERO;
        };
        let latest = txn.last_heartbeat(since.platform()) + PAST_HEARTBEAT;
        let sent = txn.past_uptime(since.platform(), lag).min(latest);
        sent.since(since).saturating_sub(refund(&clocks, sent))
    }

    /// What the mover has in all for this move. None without a clock.
    pub fn time_allowed(&self) -> Option<Duration> {
        let left = self.record.clocks?.left[self.turn()];
        let base = self.record.terms.time_control.clock()?.base();
        Some(if self.is_at_first_move() { FIRST_MOVE.max(base / 10) } else { left })
    }

    /// What is left of the hold after an outage.
    fn time_held(&self, txn: &Txn) -> Duration {
        let until = self.record.clocks.and_then(|clocks| clocks.held_until);
        until.map_or(Duration::ZERO, |until| until.since(txn.uptime(until.platform())))
    }

    pub(super) fn clocks_view(&self, txn: &Txn) -> Option<ClocksView> {
        let Clocks { mut left, running_since, is_picking, .. } = self.record.clocks?;
        let for_move = self.time_allowed()?.saturating_sub(self.time_used(txn));
        if !self.is_at_first_move() {
            left[self.turn()] = for_move;
        }
        let (is_running, held) = (running_since.is_some(), self.time_held(txn));
        Some(ClocksView { left, for_move, is_running, held, is_picking })
    }

    /// The mover has been shown the board, so their clock runs. The AI's never does: it is charged
    /// for its searches, and not for the queue before them.
    fn start_clock(&mut self, txn: &Txn) {
        if self.record.clocks.is_some_and(|clocks| clocks.running_since.is_some()) {
            self.set_waiting(txn, None);
        } else if self.record.ai().is_none_or(|(ai, _)| ai != self.turn()) {
            self.run_clock(self.uptime(txn) + self.time_held(txn));
        }
    }

    fn run_clock(&mut self, since: Uptime) {
        let (Some(allowed), Some(clocks)) = (self.time_allowed(), &mut self.record.clocks) else {
            return;
        };
        clocks.running_since = Some(since);
        self.record.deadline = Some(since + allowed);
        self.set_alarm(AlarmKind::Flag, since + allowed + GRACE);
    }

    /// Notes since when the mover has been waiting for the answer to a tap, or that they no longer
    /// are. The wait before it is given back.
    pub fn set_waiting(&mut self, txn: &Txn, tapped_at: Option<Uptime>) {
        let now = tapped_at.unwrap_or(self.uptime(txn));
        let clocks = self.record.clocks.as_mut().filter(|it| it.waiting_since != tapped_at);
        let Some(clocks) = clocks else { return };
        let refund = refund(clocks, now);
        (clocks.refunded, clocks.waiting_since) =
            (clocks.refunded + refund.min(USUAL_WAIT), tapped_at);
        if let Some(since) = clocks.running_since {
            self.run_clock(since + refund);
        }
    }

    /// Whether the mover still has time only because they are waiting for the answer to a tap.
    pub fn is_saved_by_wait(&self, txn: &Txn) -> bool {
        self.record.clocks.is_some_and(|clocks| clocks.waiting_since.is_some())
            && self.time_allowed().is_some_and(|allowed| self.time_used(txn) < allowed + GRACE)
    }

    /// Stops the clock with `spent` on it, and keeps it from starting while the players come back.
    pub fn hold_clock(&mut self, txn: &Txn, spent: Duration) {
        self.stop_clock(spent);
        let until = self.uptime(txn) + RETURN;
        if let Some(clocks) = &mut self.record.clocks {
            clocks.held_until = Some(until);
        }
    }

    /// Lets the flag wait for a request of the mover's that the bot has yet to get to.
    pub fn delay_flag(&mut self, txn: &Txn) {
        self.set_alarm(AlarmKind::Flag, self.uptime(txn) + GRACE);
    }

    /// Ends the game, since the mover's time is up.
    pub(super) fn flag(&mut self, txn: &mut Txn) -> store::Result<()> {
        if self.may_be_aborted() {
            self.finish(txn, None, EndReason::Aborted)
        } else {
            self.finish(txn, Some(!self.turn()), EndReason::OutOfTime)
        }
    }

    pub(super) fn set_clocks(&mut self) {
        self.record.clocks = self.record.terms.time_control.clock().map(|clock| Clocks {
            left: Sides::from_fn(|_| clock.base()),
            running_since: None,
            held_until: None,
            refunded: Duration::ZERO,
            is_picking: false,
            waiting_since: None,
            hides_offer: false,
        });
    }

    pub(super) fn stop_clock(&mut self, spent: Duration) {
        let (mover, is_free) = (self.turn(), self.is_at_first_move());
        let Some(clocks) = &mut self.record.clocks else { return };
        if !is_free {
            clocks.left[mover] = clocks.left[mover].saturating_sub(spent);
        }
        (clocks.refunded, clocks.is_picking, clocks.waiting_since) = (Duration::ZERO, false, None);
        clocks.hides_offer = false;
        (clocks.running_since, self.record.deadline, self.record.alarm) = (None, None, None);
    }

    /// For the move that has just been played, unless it was that side's first.
    pub(super) fn add_increment(&mut self) {
        let (mover, was_free) = (!self.turn(), self.plies() <= Colour::BOTH.len());
        let clock = self.record.terms.time_control.clock().filter(|_| !was_free);
        if let (Some(clock), Some(clocks)) = (clock, &mut self.record.clocks) {
            clocks.left[mover] += clock.bonus();
        }
    }

    /// For the moves after the first `kept` plies, which are about to be taken back.
    pub(super) fn take_back_increments(&mut self, kept: usize) {
        let (Some(clock), Some(clocks)) =
            (self.record.terms.time_control.clock(), &mut self.record.clocks)
        else {
            return;
        };
        for (before, _) in self.game.history().skip(kept.max(Colour::BOTH.len())) {
            let left = &mut clocks.left[before.turn()];
            *left = left.saturating_sub(clock.bonus()).max(LEAST_AFTER_TAKEBACK.min(*left));
        }
    }
}

// Deadlines
impl Match {
    /// Gives the side to move its full time. In an external place the bot may have no way to tell
    /// them, so it waits for [`Self::start_time`].
    pub(super) fn restart_deadline(&mut self, txn: &Txn) {
        if self.record.venues[self.turn()].external.is_none() {
            self.set_deadline(self.start_of_turn(txn));
        } else if !self.is_live() {
            (self.record.deadline, self.record.alarm) = (None, None);
        }
    }

    /// The mover has been shown the board, so their clock or their days begin to run.
    pub fn start_time(&mut self, txn: &Txn) {
        if self.is_live() {
            self.start_clock(txn);
        } else if self.record.awaits_showing() {
            self.set_deadline(self.start_of_turn(txn));
        }
    }

    fn start_of_turn(&self, txn: &Txn) -> Uptime {
        self.time_off_of(txn, self.turn()).unwrap_or_else(|| self.uptime(txn))
    }

    /// The deadline of a mover whose days have yet to begin, if they are shown the board now.
    pub(super) fn deadline_if_shown(&self, txn: &Txn) -> Option<Uptime> {
        let count = self.record.terms.time_control.days_per_move();
        Some(self.start_of_turn(txn) + days(count.filter(|_| self.record.awaits_showing())?.into()))
    }

    /// Has the game closed without a result if its mover is never shown the board.
    pub(super) fn limit_wait_for_showing(&mut self, txn: &Txn) {
        if self.record.awaits_showing() && self.record.alarm.is_none() {
            let closing = match self.deadline_if_shown(txn) {
                Some(deadline) => deadline + UNTIL_WARNING + UNTIL_CLOSING,
                None => self.uptime(txn) + LIVE_UNSHOWN_STAYS,
            };
            self.set_alarm(AlarmKind::Close, closing);
        }
    }

    /// Gives the side to move the time of one more move.
    pub fn extend_deadline(&mut self) {
        if let Some(deadline) = self.record.deadline {
            self.set_deadline(deadline);
        }
    }

    /// Gives the side to move its whole time from now, unless it has more.
    pub fn renew_deadline(&mut self, txn: &Txn) {
        let (deadline, alarm) = (self.record.deadline, self.record.alarm);
        self.set_deadline(self.start_of_turn(txn));
        if deadline.is_none() || self.record.deadline < deadline {
            (self.record.deadline, self.record.alarm) = (deadline, alarm);
        }
    }

    fn is_in_paused_tournament(&self, txn: &Txn) -> store::Result<bool> {
        let tournament = self.record.fixture.map_or(Ok(None), |it| txn.tournament(it.tournament));
        Ok(damage::or_default(tournament)?.is_some_and(|it| it.schedule.paused_at.is_some()))
    }

    fn set_deadline(&mut self, from: Uptime) {
        if let TimeControl::DaysPerMove(count) = self.record.terms.time_control {
            let time = days(count.into());
            self.record.deadline = Some(from + time);
            self.set_alarm(AlarmKind::Remind, from + time * 4 / 5);
        }
    }

    /// What was left of the deadline at `from` is now left at `to`. One that had passed stays so.
    pub fn move_deadline(&mut self, from: Uptime, to: Uptime) {
        let record = &mut self.record;
        let Some(deadline) = record.deadline.filter(|&deadline| deadline > from) else { return };
        record.deadline = Some(to + deadline.since(from));
        if let Some(alarm) = &mut record.alarm {
            alarm.at = to + alarm.at.since(from);
        }
    }

    pub(super) fn set_expiry(&mut self, txn: &Txn) {
        let expiry = self.uptime(txn) + challenge_lifetime(self.record.terms.time_control);
        self.record.deadline = Some(expiry);
        self.set_alarm(AlarmKind::Expire, expiry);
    }

    /// A player has shown that they still care about an overdue game, so it is not closed soon.
    pub(super) fn postpone_closing(&mut self, txn: &Txn) {
        if self.record.awaits_showing() {
            self.record.alarm = None;
        } else if let Some(Alarm { kind: AlarmKind::Warn | AlarmKind::Close, .. }) =
            self.record.alarm.filter(|_| self.record.vote.is_none())
        {
            self.set_alarm(AlarmKind::Warn, self.uptime(txn) + UNTIL_WARNING);
        }
    }

    /// A live game never is: its flag falls by itself.
    pub fn is_overdue(&self, txn: &Txn) -> bool {
        !self.is_live() && self.record.deadline.is_some_and(|it| txn.has_surely_come(it))
    }

    pub(super) fn urgency(&self, txn: &Txn) -> Option<Urgency> {
        if self.deadline_if_shown(txn).is_some() {
            return Some(Urgency::InTime);
        }
        self.record.deadline.filter(|_| self.record.is_playing() && !self.is_live())?;
        let alarm = self.record.alarm?;
        Some(match alarm.kind {
            AlarmKind::Close => Urgency::Closing(txn.timestamp_of(alarm.at)),
            _ if self.is_overdue(txn) => Urgency::Overdue,
            AlarmKind::Overdue => Urgency::Near,
            _ => Urgency::InTime,
        })
    }

    pub fn allows_time_off(&self) -> bool {
        let terms = self.record.terms;
        matches!(terms.time_control, TimeControl::DaysPerMove(_)) && !terms.forbids_time_off
    }

    /// Until when this side's deadline stands still.
    pub(super) fn time_off_of(&self, txn: &Txn, colour: Colour) -> Option<Uptime> {
        let player = self.players[colour].as_ref().filter(|_| self.allows_time_off())?;
        player.time_off.until.filter(|&until| !txn.has_come(until))
    }

    /// Acts on the alarm, which is due, and sets the next.
    pub fn fire_alarm(&mut self, txn: &mut Txn) -> store::Result<()> {
        let Some(alarm) = self.record.alarm else { return Ok(()) };
        let deadline = self.record.deadline.unwrap_or(alarm.at);
        let (event, next, at) = match alarm.kind {
            AlarmKind::CheckShown => {
                self.record.stop_expecting_shown();
                self.events.push(Event::NotShown);
                return Ok(());
            }
            AlarmKind::Expire => {
                self.delete(Some(self.record.seek.map_or(Fate::Expired, |_| Fate::Unmet)));
                return Ok(());
            }
            AlarmKind::Flag => return self.flag(txn),
            AlarmKind::CountVotes => return self.count_votes(txn),
            AlarmKind::Close => return self.finish(txn, None, EndReason::Abandoned),
            AlarmKind::Remind | AlarmKind::Overdue if self.is_in_paused_tournament(txn)? => {
                self.set_deadline(self.start_of_turn(txn));
                return Ok(());
            }
            AlarmKind::Remind if !self.is_overdue(txn) => {
                (Event::DeadlineNear, AlarmKind::Overdue, deadline)
            }
            // Nobody has to claim a tournament's game, since the whole tournament would wait for that.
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
        self.events.push(event);
        Ok(())
    }

    pub(super) fn set_alarm(&mut self, kind: AlarmKind, at: Uptime) {
        self.record.alarm = Some(Alarm { at, kind });
    }
}

/// How much of the wait for the answer to a tap is free, if it ends `now`.
fn refund(clocks: &Clocks, now: Uptime) -> Duration {
    let since = clocks.waiting_since.zip(clocks.running_since).map(|(tap, start)| tap.max(start));
    let waited = since.map_or(Duration::ZERO, |since| now.since(since).min(LONGEST_WAIT));
    let allowance = MOST_REFUNDED.saturating_sub(clocks.refunded);
    waited.min(USUAL_WAIT).min(allowance) + waited.saturating_sub(USUAL_WAIT)
}
