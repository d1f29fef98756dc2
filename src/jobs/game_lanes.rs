//! Tells live games from slow ones without a turn in the store, so that their boards can pass a
//! backlog of turn notices.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{executor::log_failure, pipeline::Lane};
use crate::{
    chat::Bot,
    model::{GameId, Platform},
    service::{Subscriber, Update},
};

/// A game that is dropped from so many only waits its turn like a slow one.
const MOST_GAMES: usize = 10_000;

/// The games with a clock that have changed lately, from their challenge to their result.
pub struct GameLanes(Cache<GameId, ()>);

impl GameLanes {
    /// Begins with the running games of these platforms.
    pub fn start(bot: &Bot, platforms: impl Iterator<Item = Platform>) -> Arc<Self> {
        let lanes = Arc::new(Self(Cache::new(MOST_GAMES)));
        for platform in platforms {
            let running = bot.live_games(platform, MOST_GAMES).inspect_err(log_failure);
            running.into_iter().flatten().for_each(|game| lanes.0.insert(game, ()));
        }
        bot.subscribe(lanes.clone());
        lanes
    }

    pub fn of(&self, game: GameId) -> Lane {
        if self.0.contains_key(&game) { Lane::Live } else { Lane::Other }
    }
}

impl Subscriber for GameLanes {
    fn notify(&self, update: &Update) {
        if update.is_live {
            self.0.insert(update.game, ());
        }
    }
}
