//! Players' puzzles, the daily one, and where it is posted. Days are counted from 1970, in UTC.

use serde::{Deserialize, Serialize};

use super::{
    Result, Txn,
    records::Rating,
    schema::{Table, tables},
};
use crate::model::{ChannelId, Language, PlayerId, ServerId};

/// A puzzle's id: a hash of its position and rules.
pub type PuzzleKey = u64;

tables! {
    0x50 SOLVERS: PlayerId => Solver;
    /// One for every puzzle that a player has been shown.
    0x51 ATTEMPTS: (PlayerId, PuzzleKey) => Attempt;
    0x52 DAILIES: u64 => Daily;
    0x53 STREAKS_ON_SERVER: (ServerId, PlayerId) => Streak;
    0x54 SERVERS_OF_SOLVER: (PlayerId, ServerId);
    0x55 SUBSCRIPTIONS: ServerId => Subscription;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solver {
    pub rating: Rating,
    pub streak: Streak,
    /// The puzzle that `/puzzle` goes on with.
    pub current: Option<PuzzleKey>,
    /// The puzzle that was shown last, which a typed move is for. It may be the daily one.
    pub in_view: Option<PuzzleKey>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// How much of the solution is on the board.
    pub plies: usize,
    /// It was solved, or its solution was shown.
    pub is_over: bool,
    pub has_erred: bool,
    pub is_rated: bool,
    /// The day on which it was opened as the daily puzzle.
    pub day: Option<u64>,
}

/// Days in a row on which the daily puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub last_day: u64,
    pub days: u32,
}

/// A day's puzzle. It is stored so that a new collection cannot change it during the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub puzzle: PuzzleKey,
    pub solvers: u32,
    pub flawless: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    /// None once it has been turned off.
    pub channel: Option<ChannelId>,
    /// The manager's, for a server that has no language of its own.
    pub language: Language,
    /// The day and channel of the post that is on its way.
    pub sending: Option<(u64, ChannelId)>,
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

impl Txn<'_> {
    pub fn solver(&self, player: PlayerId) -> Result<Solver> {
        Ok(self.get(&SOLVERS, &player)?.unwrap_or_default())
    }

    pub fn save_solver(&mut self, player: PlayerId, solver: &Solver) -> Result<()> {
        self.put(&SOLVERS, &player, solver)
    }

    pub fn attempt(&self, player: PlayerId, puzzle: PuzzleKey) -> Result<Option<Attempt>> {
        self.get(&ATTEMPTS, &(player, puzzle))
    }

    pub fn save_attempt(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleKey,
        attempt: Attempt,
    ) -> Result<()> {
        self.put(&ATTEMPTS, &(player, puzzle), &attempt)
    }

    pub fn daily(&self, day: u64) -> Result<Option<Daily>> {
        self.get(&DAILIES, &day)
    }

    pub fn save_daily(&mut self, day: u64, daily: Daily) -> Result<()> {
        self.put(&DAILIES, &day, &daily)
    }

    /// Each player's streak as it was when they last solved a daily puzzle on this server.
    pub fn streaks_on(&self, server: ServerId) -> Result<Vec<(PlayerId, Streak)>> {
        let streaks = self.first(&STREAKS_ON_SERVER, &server, usize::MAX)?;
        Ok(streaks.into_iter().map(|((_, player), streak)| (player, streak)).collect())
    }

    pub fn save_streak_on(
        &mut self,
        server: ServerId,
        player: PlayerId,
        streak: Streak,
    ) -> Result<()> {
        self.note_server(server)?;
        self.put(&SERVERS_OF_SOLVER, &(player, server), &())?;
        self.put(&STREAKS_ON_SERVER, &(server, player), &streak)
    }

    pub fn subscription(&self, server: ServerId) -> Result<Subscription> {
        Ok(self.get(&SUBSCRIPTIONS, &server)?.unwrap_or_default())
    }

    pub fn save_subscription(
        &mut self,
        server: ServerId,
        subscription: Subscription,
    ) -> Result<()> {
        self.put(&SUBSCRIPTIONS, &server, &subscription)
    }

    pub(super) fn delete_puzzling(&mut self, player: PlayerId) -> Result<()> {
        for ((_, server), ()) in self.first(&SERVERS_OF_SOLVER, &player, usize::MAX)? {
            self.delete(&STREAKS_ON_SERVER, &(server, player));
        }
        self.delete(&SOLVERS, &player);
        self.delete_all(&SERVERS_OF_SOLVER, &player)?;
        self.delete_all(&ATTEMPTS, &player)
    }

    pub(super) fn delete_server_puzzling(&mut self, server: ServerId) -> Result<()> {
        for (player, _) in self.streaks_on(server)? {
            self.delete(&SERVERS_OF_SOLVER, &(player, server));
        }
        self.delete(&SUBSCRIPTIONS, &server);
        self.delete_all(&STREAKS_ON_SERVER, &server)
    }
}
