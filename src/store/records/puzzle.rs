//! What is kept of puzzles. Days are counted from 1970, in UTC.

use minicbor::{Decode, Encode};

use super::Rating;
use crate::{
    model::{ChannelId, Language},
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
    /// Its length, unless it is broken. Today's puzzle may be still to come.
    pub fn on(self, today: u64) -> u32 {
        if self.last_day + 1 >= today { self.days } else { 0 }
    }
}
