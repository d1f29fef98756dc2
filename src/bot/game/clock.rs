//! The clocks of a live game.
//!
//! The mover's clock stands still until their board has been delivered, and is stopped as of the
//! moment when they sent their move. So they pay for none of the bot's own time.

use std::time::Duration;

use super::{Events, Match};
use crate::{
    rules::Colour,
    store::{
        self, Txn, Uptime,
        records::{AlarmKind, Clocks, EndReason, Sides},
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

impl Match {
    /// Whether it is played with a clock, now or once it has begun.
    pub fn is_live(&self) -> bool {
        self.record.terms.time_control.clock().is_some()
    }

    pub fn is_at_first_move(&self) -> bool {
        self.plies() < Colour::BOTH.len()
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
    pub fn time_held(&self, txn: &Txn) -> Duration {
        let until = self.record.clocks.and_then(|clocks| clocks.held_until);
        until.map_or(Duration::ZERO, |until| until.since(txn.uptime(until.platform())))
    }

    /// The mover has been shown the board, so their clock runs. The AI's never does: it is charged
    /// for its searches, and not for the queue before them.
    pub fn start_clock(&mut self, txn: &mut Txn) -> store::Result<()> {
        if self.record.ai().is_some_and(|(ai, _)| ai == self.turn()) {
            return Ok(());
        }
        if self.record.clocks.is_some_and(|clocks| clocks.running_since.is_some()) {
            return self.set_waiting(txn, None);
        }
        self.run_clock(txn, self.uptime(txn) + self.time_held(txn))
    }

    fn run_clock(&mut self, txn: &mut Txn, since: Uptime) -> store::Result<()> {
        let (Some(allowed), Some(clocks)) = (self.time_allowed(), &mut self.record.clocks) else {
            return Ok(());
        };
        clocks.running_since = Some(since);
        self.record.deadline = Some(since + allowed);
        self.set_alarm(AlarmKind::Flag, since + allowed + GRACE);
        txn.save_game(&self.record)
    }

    /// Notes since when the mover has been waiting for the answer to a tap, or that they no longer
    /// are. The wait before it is given back.
    pub fn set_waiting(&mut self, txn: &mut Txn, tapped_at: Option<Uptime>) -> store::Result<()> {
        let now = tapped_at.unwrap_or(self.uptime(txn));
        let clocks = self.record.clocks.as_mut().filter(|it| it.waiting_since != tapped_at);
        let Some(clocks) = clocks else { return Ok(()) };
        let refund = refund(clocks, now);
        (clocks.refunded, clocks.waiting_since) =
            (clocks.refunded + refund.min(USUAL_WAIT), tapped_at);
        match clocks.running_since {
            Some(since) => self.run_clock(txn, since + refund),
            None => txn.save_game(&self.record),
        }
    }

    /// Whether the mover still has time only because they are waiting for the answer to a tap.
    pub(super) fn is_saved_by_wait(&self, txn: &Txn) -> bool {
        self.record.clocks.is_some_and(|clocks| clocks.waiting_since.is_some())
            && self.time_allowed().is_some_and(|allowed| self.time_used(txn) < allowed + GRACE)
    }

    /// Notes whether the board shows a half-picked move.
    pub fn note_picking(&mut self, txn: &mut Txn, is_picking: bool) -> store::Result<()> {
        let clocks = self.record.clocks.as_mut().filter(|clocks| clocks.is_picking != is_picking);
        let Some(clocks) = clocks else { return Ok(()) };
        clocks.is_picking = is_picking;
        txn.save_game(&self.record)
    }

    /// Stops the clock with `spent` on it, and keeps it from starting while the players come back.
    pub fn hold_clock(&mut self, txn: &mut Txn, spent: Duration) -> store::Result<()> {
        self.stop_clock(spent);
        let until = self.uptime(txn) + RETURN;
        if let Some(clocks) = &mut self.record.clocks {
            clocks.held_until = Some(until);
        }
        self.save(txn)
    }

    /// Lets the flag wait for a request of the mover's that the bot has yet to get to.
    pub fn delay_flag(&mut self, txn: &mut Txn) -> store::Result<()> {
        self.set_alarm(AlarmKind::Flag, self.uptime(txn) + GRACE);
        txn.save_game(&self.record)
    }

    /// Ends the game, since the mover's time is up.
    pub(super) fn flag(&mut self, txn: &mut Txn) -> Events {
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
        });
    }

    pub(super) fn stop_clock(&mut self, spent: Duration) {
        let (mover, is_free) = (self.turn(), self.is_at_first_move());
        let Some(clocks) = &mut self.record.clocks else { return };
        if !is_free {
            clocks.left[mover] = clocks.left[mover].saturating_sub(spent);
        }
        (clocks.refunded, clocks.is_picking, clocks.waiting_since) = (Duration::ZERO, false, None);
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

/// How much of the wait for the answer to a tap is free, if it ends `now`.
fn refund(clocks: &Clocks, now: Uptime) -> Duration {
    let since = clocks.waiting_since.zip(clocks.running_since).map(|(tap, start)| tap.max(start));
    let waited = since.map_or(Duration::ZERO, |since| now.since(since).min(LONGEST_WAIT));
    let allowance = MOST_REFUNDED.saturating_sub(clocks.refunded);
    waited.min(USUAL_WAIT).min(allowance) + waited.saturating_sub(USUAL_WAIT)
}
