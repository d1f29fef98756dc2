//! What is kept of puzzles. A day is a date, counted from 1970, and begins at another moment in each
//! time zone.

use minicbor::{Decode, Encode};

use super::Rating;
use crate::{
    model::{ChannelId, Language, Timestamp, Zone},
    rules::RuleSet,
};

/// A puzzle's id: a hash of its position and rules.
pub type PuzzleKey = u64;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Solver {
    #[n(0)]
    pub rating: Rating,
    #[n(1)]
    pub streak: Streak,
    /// The puzzle that `/puzzle` goes on with.
    #[n(2)]
    pub current: Option<PuzzleKey>,
    /// The puzzle that was shown last, which a typed move is for. It may be the daily one.
    #[n(3)]
    pub in_view: Option<PuzzleKey>,
}

/// What a player's next puzzles are to be like. Themes and difficulties are kept by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct PuzzleChoice {
    #[n(0)]
    pub theme: Option<String>,
    #[n(1)]
    pub difficulty: Option<String>,
    /// None follows the server.
    #[n(2)]
    pub rules: Option<RuleSet>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Attempt {
    /// How much of the solution is on the board.
    #[n(0)]
    pub plies: usize,
    /// It was solved, or its solution was shown.
    #[n(1)]
    pub is_over: bool,
    #[n(2)]
    pub has_erred: bool,
    #[n(3)]
    pub is_rated: bool,
    /// The day on which it was opened as the daily puzzle.
    #[n(4)]
    pub day: Option<u64>,
}

/// Days in a row on which the daily puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Streak {
    #[n(0)]
    pub last_day: u64,
    #[n(1)]
    pub days: u32,
    /// The ends of the last day and of the next, in the zone in which the puzzle was solved. None
    /// stands for UTC.
    #[n(2)]
    pub midnights: Option<(Timestamp, Timestamp)>,
}

/// A day's puzzle. It is stored so that a new collection cannot change it during the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Daily {
    #[n(0)]
    pub puzzle: PuzzleKey,
    #[n(1)]
    pub solvers: u32,
    #[n(2)]
    pub flawless: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Subscription {
    /// None once it has been turned off.
    #[n(0)]
    pub channel: Option<ChannelId>,
    /// The manager's, for a server that has no language of its own.
    #[n(1)]
    pub language: Language,
    /// The day and channel of the post that is on its way.
    #[n(2)]
    pub sending: Option<(u64, ChannelId)>,
    #[n(3)]
    pub posted: Option<(u64, ChannelId)>,
}

impl Default for Solver {
    fn default() -> Self {
        // A newcomer begins with puzzles of two moves.
        let rating = Rating { value: 1100.0, deviation: 300.0, ..Rating::default() };
        Self { rating, streak: Streak::default(), current: None, in_view: None }
    }
}

impl Streak {
    /// No two places' dates are further apart than this many days.
    pub const MOST_DAYS_APART: u64 = 2;

    /// The player's day at a moment. One on which they have solved the puzzle lasts until the
    /// midnight that it would have had, so a new zone brings no day early and none a second time.
    pub fn today(self, now: Timestamp, zone: &Zone) -> u64 {
        let local = zone.day(now);
        // A day that is further ahead was stored while the machine's clock was wrong.
        let is_plausible = self.last_day <= local + Self::MOST_DAYS_APART;
        let is_last_day = now < self.midnights().0 || local < self.last_day;
        if is_plausible && is_last_day { self.last_day } else { local }
    }

    /// Its length, unless it is broken. Today's puzzle may be still to come, and a new zone never
    /// leaves less time for it than the old one did.
    pub fn on(self, now: Timestamp, zone: &Zone) -> u32 {
        let is_alive = zone.day(now) <= self.last_day + 1 || now < self.midnights().1;
        if is_alive { self.days } else { 0 }
    }

    /// The streak once today's puzzle is solved.
    pub fn extended(self, now: Timestamp, zone: &Zone) -> Self {
        let today = self.today(now, zone);
        if today == self.last_day {
            return self;
        }
        let midnights = Some((zone.start_of(today + 1), zone.start_of(today + 2)));
        Self { last_day: today, days: self.on(now, zone) + 1, midnights }
    }

    /// When the player's next day begins.
    pub fn tomorrow(self, now: Timestamp, zone: &Zone) -> Timestamp {
        let today = self.today(now, zone);
        let midnight = zone.start_of(today + 1);
        if today == self.last_day { midnight.max(self.midnights().0) } else { midnight }
    }

    fn midnights(self) -> (Timestamp, Timestamp) {
        let in_utc = |days| Zone::UTC.start_of(self.last_day + days);
        self.midnights.unwrap_or_else(|| (in_utc(1), in_utc(2)))
    }
}
