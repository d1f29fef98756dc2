//! What `jobs` calls to keep the tournaments going.

use std::time::Duration;

use crate::{
    bot::{
        Bot,
        features::tournament::director::{self, Remaining, TournamentTask},
        protocol::{Capabilities, Message},
    },
    model::{GameId, Platform, Posted, TournamentId},
    store::{self, damage},
};

/// What one step of a tournament has brought about.
pub struct TournamentStep {
    pub dirty_games: Vec<GameId>,
    pub task: Option<TournamentTask>,
    pub remaining: Remaining,
}

impl Bot {
    /// None while the store takes no changes, or each task would be done again and again.
    pub fn due_tournaments(&self, platform: Platform) -> store::Result<Vec<TournamentId>> {
        let due = self.read(|txn| txn.due_tournaments(platform))?;
        Ok(if due.is_empty() || self.store().check_writable().is_ok() { due } else { Vec::new() })
    }

    /// An unreadable tournament stands still, and its games are played out.
    pub fn step_tournament(
        &self,
        id: TournamentId,
        platform: Platform,
        capabilities: Capabilities,
    ) -> store::Result<TournamentStep> {
        self.store().check_writable()?;
        let (remaining, dirty_games) = damage::or_default(self.transact(|txn| {
            let remaining = director::step(txn, id, capabilities)?;
            self.record_changes(txn)?;
            Ok((remaining, txn.dirty_games().to_vec()))
        }))?;
        let task =
            damage::or_default(self.transact(|txn| director::next_task(txn, id, capabilities)))?;
        if task.is_none() && remaining == Remaining::Nothing {
            self.transact(|txn| {
                let due = damage::or_default(director::next_due(txn, id))?;
                txn.set_tournament_due(platform, id, due)
            })?;
        }
        Ok(TournamentStep { dirty_games, task, remaining })
    }

    pub fn note_announced(&self, id: TournamentId) -> store::Result<()> {
        self.transact(|txn| director::note_announced(txn, id))
    }

    pub fn note_card(
        &self,
        id: TournamentId,
        card: &Message,
        posted: Option<Posted>,
    ) -> store::Result<()> {
        self.transact(|txn| director::note_card(txn, id, card, posted))
    }

    pub fn postpone_card(&self, id: TournamentId, wait: Duration) -> store::Result<()> {
        self.transact(|txn| director::postpone_card(txn, id, wait))
    }
}
