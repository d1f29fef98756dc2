//! When a tournament and its rounds begin: warnings, the check-in, breaks, fixed dates and pauses.
//!
//! One moment is waited for at a time, the record's `starts_at`. Before the start it is the start, in
//! a break it is the end of the break, and in a round on a fixed date it is the next round's date.

use std::time::Duration;

use jiff::Span;

use super::{games, progress::FEWEST_PLAYERS, state::Tournament};
use crate::{
    model::{Timestamp, Zone},
    service::zones,
    store::{
        self, Txn,
        records::{Announcement, CallTopic, Entrant, Pace, Phase},
    },
};

pub const WEEK: Duration = Timestamp::DAY.saturating_mul(7);
/// Whoever joins or checks in this long before the start, or later, counts as present.
const CHECK_IN: Duration = Duration::from_mins(15);
/// The least time that players get between being called and having to be there.
pub const LAST_CALL: Duration = Duration::from_mins(2);
/// The warning before a start that has no check-in.
const EARLY_WARNING: Duration = Duration::from_hours(1);
/// Players are called back from a break that is longer than this.
const SHORT_BREAK: Duration = Duration::from_mins(5);
/// A shorter outage, such as a restart, moves no date.
const BRIEF_OUTAGE: Duration = Duration::from_mins(1);
/// A weekly tournament that nobody comes to is put off for this long, and then waits for its organiser.
const LONGEST_DEFERRAL: Duration = WEEK.saturating_mul(3);
/// How many players one post notifies. Their mentions have to fit a message.
pub const CALLED_AT_ONCE: usize = 30;

// The timer
impl Tournament {
    /// Sets what is waited for. At short notice, the warning comes halfway there.
    pub fn set_timer(&mut self, now: Timestamp, at: Option<Timestamp>) {
        let (terms, record) = (self.record.terms, &mut self.record);
        let notice = at.map_or(Duration::ZERO, |at| at.since(now));
        let lead = match (record.phase, record.schedule.is_break) {
            (Phase::Entry, _) => Some(if terms.has_check_in() { CHECK_IN } else { EARLY_WARNING }),
            (_, true) => (terms.has_check_in() && notice > SHORT_BREAK).then_some(LAST_CALL),
            (_, false) => terms.is_league().then_some(Timestamp::DAY),
        };
        record.schedule.warn_at = at.zip(lead).map(|(at, lead)| at - lead.min(notice / 2));
        (record.starts_at, record.schedule.deadline) = (at, None);
    }

    /// When something is next to happen by itself.
    pub fn next_timer(&self) -> Option<Timestamp> {
        let schedule = self.record.schedule;
        schedule.warn_at.or(self.record.starts_at).filter(|_| !self.is_paused())
    }

    /// Warns the players when that is due, and says whether the awaited moment has come.
    fn is_time_up(&mut self, txn: &Txn) -> bool {
        let now = txn.now();
        let Some(at) = self.record.starts_at.filter(|_| !self.is_paused()) else { return false };
        if let Some(warn_at) = self.record.schedule.warn_at.filter(|&it| it <= now) {
            // A call that an outage has held up still gives the players their whole notice.
            let is_late = (at <= now || now.since(warn_at) > BRIEF_OUTAGE)
                && self.record.phase == Phase::Running
                && !self.called().is_empty();
            let at = if is_late { now + at.since(warn_at) } else { at };
            self.warn(txn, at, at.max(now) - CHECK_IN);
        } else if at <= now
            && let Some(deadline) = self.record.schedule.deadline
            && !self.called().is_empty()
        {
            // The players get back the time in which they could not reach the bot.
            let due = txn.timestamp_of(deadline);
            if due.since(at) > BRIEF_OUTAGE {
                let present_since = if due.since(at) > CHECK_IN { now } else { Timestamp(0) };
                self.warn(txn, due.max(now + LAST_CALL), present_since);
            }
        }
        self.record.starts_at.is_some_and(|at| at <= now)
    }

    /// Tells the players what is due `at`. A check-in from before `present_since` no longer counts.
    fn warn(&mut self, txn: &Txn, mut at: Timestamp, present_since: Timestamp) {
        let (now, is_league) = (txn.now(), self.is_league_round_open());
        let is_check_in = self.record.phase == Phase::Entry && self.record.terms.has_check_in();
        if is_check_in && !self.are_all_present(present_since) {
            for entrant in &mut self.record.entrants {
                entrant.checked_in.take_if(|it| *it < present_since);
            }
            at = at.max(now + LAST_CALL);
        }
        self.record.starts_at = Some(at);
        self.record.schedule.warn_at = None;
        if is_check_in || self.record.phase == Phase::Running {
            self.guard_against_outage(txn);
        }
        if at > now {
            self.call(if is_league { CallTopic::Play } else { CallTopic::Start });
        }
    }

    /// Notes the awaited moment in uptime too, which tells afterwards how much of the wait was lost.
    fn guard_against_outage(&mut self, txn: &Txn) {
        let uptime = txn.uptime(self.record.server.platform);
        self.record.schedule.deadline =
            self.record.starts_at.map(|at| uptime + at.since(txn.now()));
    }

    /// The entrants whom a call notifies: all before the start, and then those with a game to begin.
    pub fn called(&self) -> Vec<usize> {
        if self.record.phase == Phase::Entry {
            return (0..self.record.entrants.len()).collect();
        }
        let waiting =
            self.current_pairings().filter(|it| it.is_unplayed() && !self.record.is_over());
        waiting.flat_map(|it| [it.entrants.white, it.entrants.black]).collect()
    }

    pub fn call(&mut self, topic: CallTopic) {
        for page in 0..self.called().len().div_ceil(CALLED_AT_ONCE) {
            self.announce(Announcement::Call(topic, page));
        }
    }

    /// The first of the dates, `interval` apart, that follows both the first date and `after`. Whole
    /// days are those of the calendar, so that the time of day stays the same through summer time.
    pub fn next_date(
        &self,
        txn: &Txn,
        interval: Duration,
        after: Timestamp,
    ) -> store::Result<Timestamp> {
        let first = self.record.schedule.first_date.unwrap_or(after);
        let zone = match self.record.zone.as_deref().and_then(Zone::named) {
            Some(zone) => zone,
            None => zones::of_server(txn, Some(self.record.server))?.unwrap_or(Zone::UTC),
        };
        let (seconds, day) = (interval.as_secs().max(1), Timestamp::DAY.as_secs());
        let date = |count: u64| {
            let in_calendar = seconds.is_multiple_of(day).then(|| {
                let days = Span::new().try_days(i64::try_from(count * seconds / day).ok()?).ok()?;
                zone.0.to_timestamp(zone.local(first).checked_add(days).ok()?).ok()
            });
            let exact = first + Duration::from_secs(count * seconds);
            in_calendar.flatten().map_or(exact, Timestamp::from)
        };
        let passed = (after.since(first).as_secs() / seconds).max(1);
        Ok((passed..passed + 3).map(date).find(|&it| it > after).unwrap_or(after + interval))
    }
}

// The start
impl Tournament {
    /// With None, it starts when the organiser says.
    pub fn plan_start(&mut self, now: Timestamp, at: Option<Timestamp>) {
        self.record.schedule.first_date = at;
        self.set_timer(now, at);
    }

    pub fn is_checking_in(&self) -> bool {
        self.record.phase == Phase::Entry && self.record.schedule.deadline.is_some()
    }

    /// Whether a start by hand has to wait for a check-in, since some players may not be there.
    pub fn needs_check_in(&self, now: Timestamp) -> bool {
        self.record.phase == Phase::Entry
            && self.record.terms.has_check_in()
            && !self.is_checking_in()
            && !self.are_all_present(now - CHECK_IN)
    }

    pub fn open_check_in(&mut self, txn: &Txn) {
        self.warn(txn, txn.now(), txn.now() - CHECK_IN);
    }

    /// Whether an entrant would be in, if it started now.
    pub fn would_start(&self, entrant: &Entrant) -> bool {
        !self.is_checking_in() || is_present(entrant, Timestamp(0))
    }

    fn are_all_present(&self, since: Timestamp) -> bool {
        self.record.entrants.iter().all(|entrant| is_present(entrant, since))
    }

    pub fn start_if_due(&mut self, txn: &Txn) -> store::Result<()> {
        if !self.is_time_up(txn) {
            return Ok(());
        }
        if self.record.entrants.iter().filter(|it| self.would_start(it)).count() >= FEWEST_PLAYERS {
            return self.start(txn);
        }
        let (now, first) = (txn.now(), self.record.schedule.first_date);
        let is_put_off =
            self.record.terms.is_weekly && first.is_some_and(|it| now.since(it) < LONGEST_DEFERRAL);
        let next_week = is_put_off.then(|| self.next_date(txn, WEEK, now)).transpose()?;
        self.set_timer(now, next_week);
        self.announce(Announcement::TooFewPlayers);
        Ok(())
    }

    /// Leaves out those who have not checked in, and seeds the others.
    pub fn start(&mut self, txn: &Txn) -> store::Result<()> {
        let (now, entered) = (txn.now(), self.record.entrants.len());
        let present = self.record.entrants.iter().filter(|it| self.would_start(it));
        self.record.entrants = present.map(|&it| Entrant { checked_in: None, ..it }).collect();
        if self.record.entrants.len() < entered {
            self.announce(Announcement::LeftOut(entered - self.record.entrants.len()));
        }
        // A start by hand keeps the planned dates, unless it is more than a round away from them.
        let (interval, first) =
            (self.record.terms.interval(), &mut self.record.schedule.first_date);
        first.take_if(|it| it.since(now).max(now.since(*it)) > interval.unwrap_or(Duration::MAX));
        first.get_or_insert(now);
        self.record.phase = Phase::Running;
        self.set_timer(now, None);
        self.seed(txn)
    }
}

// Rounds
impl Tournament {
    pub fn is_paused(&self) -> bool {
        self.record.schedule.paused_at.is_some()
    }

    /// Whether games may begin now.
    pub fn is_round_open(&self) -> bool {
        self.record.phase == Phase::Running && !self.record.schedule.is_break && !self.is_paused()
    }

    pub fn is_league_round_open(&self) -> bool {
        self.record.terms.is_league() && self.is_round_open()
    }

    /// Whether the round is on a fixed date, and the next one's has come.
    pub fn is_overdue(&self) -> bool {
        self.record.terms.interval().is_some()
            && self.is_round_open()
            && self.record.starts_at.is_none()
    }

    /// Ends the break or the round's time, if that is due.
    pub fn keep_time(&mut self, txn: &Txn) -> store::Result<()> {
        if !self.is_time_up(txn) {
            Ok(())
        } else if self.record.schedule.is_break {
            self.begin_round(txn)
        } else {
            self.set_timer(txn.now(), None);
            Ok(())
        }
    }

    /// Begins the round that has just been paired, or the break before it.
    pub fn schedule_round(&mut self, txn: &Txn) -> store::Result<()> {
        let (now, date) = (txn.now(), self.record.starts_at);
        let (has_break, until) = match self.record.terms.pace {
            Pace::Every(_) => (date.is_some(), date),
            _ if self.first_current_round() == 1 => (false, None),
            Pace::Continuous | Pace::Break(0) => (false, None),
            Pace::Break(seconds) => (true, Some(now + Duration::from_secs(seconds.into()))),
            Pace::Manual => (true, None),
        };
        if !has_break && !self.is_paused() {
            return self.begin_round(txn);
        }
        self.record.schedule.is_break = true;
        self.set_timer(now, until);
        if self.record.terms.has_check_in() {
            self.guard_against_outage(txn);
        }
        self.announce(Announcement::Paired);
        Ok(())
    }

    /// A round on a fixed date lasts until the next. One that begins late gets at least half its time.
    pub fn begin_round(&mut self, txn: &Txn) -> store::Result<()> {
        let (now, planned) = (txn.now(), self.record.starts_at.unwrap_or_default());
        let end = |interval| self.next_date(txn, interval, planned.max(now + interval / 2));
        let end = self.record.terms.interval().map(end).transpose()?;
        self.record.schedule.is_break = false;
        self.set_timer(now, end);
        self.announce(Announcement::RoundBegins(self.record.round));
        if self.record.terms.is_league() {
            self.call(CallTopic::Play);
        }
        Ok(())
    }

    /// Has a round on a fixed date last until the first date that is `least` away or more.
    pub fn prolong_round(&mut self, txn: &Txn, least: Duration) -> store::Result<()> {
        let (now, end) = (txn.now(), self.record.starts_at);
        if let Some(interval) = self.record.terms.interval()
            && end.is_none_or(|end| end <= now + least)
        {
            self.set_timer(now, Some(self.next_date(txn, interval, now + least)?));
        }
        Ok(())
    }

    pub fn pause(&mut self, now: Timestamp) {
        self.record.schedule.paused_at = Some(now);
        self.announce(Announcement::Rescheduled);
    }

    /// A break begins anew, dates that the pause has spoilt are skipped, and whoever is to move in a
    /// game by days gets their whole time again. Those who play with a clock are called back.
    pub fn resume(&mut self, txn: &mut Txn) -> store::Result<()> {
        let Some(since) = self.record.schedule.paused_at.take() else { return Ok(()) };
        let (terms, is_break) = (self.record.terms, self.record.schedule.is_break);
        for pairing in self.pairings.iter().filter(|_| !terms.is_live()) {
            if let Some(mut game) = games::running_game(txn, pairing)? {
                game.renew_deadline(txn);
                game.publish(txn, None)?;
            }
        }
        let has_league_games = self.is_league_round_open() && !self.called().is_empty();
        if let Some(interval) = terms.interval()
            && (self.record.starts_at.is_some() || has_league_games)
        {
            let lost = if is_break { Duration::ZERO } else { txn.now().since(since) };
            self.prolong_round(txn, lost.min(interval / 2))?;
        }
        if is_break {
            self.schedule_round(txn)?;
            // A long break has a call of its own, and a manual one has no time to call them for.
            let is_short =
                self.record.starts_at.is_some() && self.record.schedule.warn_at.is_none();
            if terms.has_check_in() && is_short {
                self.call(CallTopic::Start);
            }
        } else if has_league_games {
            self.await_players_again(|_| true);
            self.set_timer(txn.now(), self.record.starts_at);
            self.call(CallTopic::Play);
        } else {
            self.announce(Announcement::Rescheduled);
        }
        Ok(())
    }
}

/// Whoever has asked to sit out the first round need not be there.
fn is_present(entrant: &Entrant, since: Timestamp) -> bool {
    entrant.wants_bye || entrant.checked_in.is_some_and(|it| it >= since)
}
