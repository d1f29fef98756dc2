//! Players' puzzles, the daily one, and where it is posted.

pub use super::records::{Attempt, Daily, PuzzleChoice, PuzzleKey, Solver, Streak, Subscription};
use super::{
    Result, Txn,
    schema::{
        ATTEMPTS, DAILIES, PUZZLE_CHOICES, SERVERS_OF_SOLVER, SOLVERS, STREAKS_ON_SERVER,
        SUBSCRIPTIONS,
    },
};
use crate::model::{PlayerId, ServerId};

impl Txn<'_> {
    pub fn solver(&self, player: PlayerId) -> Result<Solver> {
        Ok(self.get(&SOLVERS, &player)?.unwrap_or_default())
    }

    pub fn save_solver(&mut self, player: PlayerId, solver: &Solver) -> Result<()> {
        self.put(&SOLVERS, &player, solver)
    }

    pub fn puzzle_choice(&self, player: PlayerId) -> Result<PuzzleChoice> {
        Ok(self.get(&PUZZLE_CHOICES, &player)?.unwrap_or_default())
    }

    pub fn save_puzzle_choice(&mut self, player: PlayerId, choice: &PuzzleChoice) -> Result<()> {
        if *choice == PuzzleChoice::default() {
            self.delete(&PUZZLE_CHOICES, &player);
            return Ok(());
        }
        self.put(&PUZZLE_CHOICES, &player, choice)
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
        self.put_unless_unreadable(&DAILIES, &day, &daily)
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

    /// Nothing is posted for an unreadable one, until a manager names a channel again.
    pub fn subscription(&self, server: ServerId) -> Result<Subscription> {
        Ok(self.get_or_discard(&SUBSCRIPTIONS, &server)?.unwrap_or_default())
    }

    pub fn save_subscription(
        &mut self,
        server: ServerId,
        subscription: Subscription,
    ) -> Result<()> {
        self.put(&SUBSCRIPTIONS, &server, &subscription)
    }

    pub(super) fn delete_puzzles(&mut self, player: PlayerId) -> Result<()> {
        for ((_, server), ()) in self.first(&SERVERS_OF_SOLVER, &player, usize::MAX)? {
            self.delete(&STREAKS_ON_SERVER, &(server, player));
        }
        self.delete(&SOLVERS, &player);
        self.delete(&PUZZLE_CHOICES, &player);
        self.delete_all(&SERVERS_OF_SOLVER, &player)
    }

    pub(super) fn delete_server_puzzles(&mut self, server: ServerId) -> Result<()> {
        for (_, player) in self.first_keys(&STREAKS_ON_SERVER, &server, usize::MAX)? {
            self.delete(&SERVERS_OF_SOLVER, &(player, server));
        }
        self.delete(&SUBSCRIPTIONS, &server);
        self.delete_all(&STREAKS_ON_SERVER, &server)
    }
}
