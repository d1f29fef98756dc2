//! Who is in a live game. It is kept in memory, so that telling their requests from a flood of
//! others takes no turn in the store.

use std::{mem, sync::Arc};

use parking_lot::RwLock;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{executor::Executor, pipeline::Lane};
use crate::model::{GameId, UserId};

/// The side that requests read.
#[derive(Clone, Default)]
pub struct LivePlayers(Arc<RwLock<FxHashSet<UserId>>>);

impl LivePlayers {
    pub fn lane_of(&self, user: UserId) -> Lane {
        if self.0.read().contains(&user) { Lane::Live } else { Lane::Other }
    }
}

/// The side that the timers keep up to date.
pub struct LiveGames {
    players: LivePlayers,
    by_game: FxHashMap<GameId, Vec<UserId>>,
}

impl LiveGames {
    pub fn new(players: LivePlayers) -> Self {
        Self { players, by_game: FxHashMap::default() }
    }

    /// Takes the list of all live games, and reads those that are new in it.
    pub async fn update(&mut self, executor: &Executor, games: FxHashSet<GameId>) {
        let mut known = mem::take(&mut self.by_game);
        known.retain(|game, _| games.contains(game));
        let new: Vec<_> = games.into_iter().filter(|game| !known.contains_key(game)).collect();
        if !new.is_empty() {
            let players: Vec<_> = executor
                .call_or_log(|bot| {
                    new.into_iter().map(|id| Ok((id, bot.players_of(id)?))).collect()
                })
                .await;
            known.extend(players);
        }
        *self.players.0.write() = known.values().flatten().copied().collect();
        self.by_game = known;
    }
}
