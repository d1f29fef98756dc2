//! What happens to games because time has passed, or because the bot was out of reach.

use std::time::Duration;

use super::{Service, game::Match};
use crate::{
    model::{GameId, Platform, UserId},
    rules::Colour,
    store::{self, StoreError, Txn, damage},
};

/// A flag waits no longer than this for the mover's request to be handled.
const LONGEST_FLAG_DELAY: Duration = Duration::from_secs(5);
/// How many alarms are taken up at a time.
const BATCH: usize = 100;

impl Service {
    /// Stores a platform's uptime. If it `was_down`, the time since its last heartbeat counts against no one.
    pub fn heartbeat(&self, platform: Platform, was_down: bool) -> store::Result<()> {
        self.store().heartbeat(self.read_clock(), platform, was_down)
    }

    pub fn live_games(&self, platform: Platform, limit: usize) -> store::Result<Vec<GameId>> {
        self.transact(|txn| txn.live_games(platform, limit))
    }

    /// After an outage: holds the clocks of those who could not reach the bot, in the games that it
    /// interrupted, and shows them anew. So it does with a window for voting, which now closes later.
    pub fn hold_clocks(&self, platform: Platform, games: &[GameId]) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            for &id in games {
                let Some(mut current) = damage::or_default(Match::load(txn, id))? else { continue };
                if current.record.clocks.is_some() && current.uptime(txn).platform() == platform {
                    current.hold_clock(txn, current.time_used(txn));
                    current.publish(txn, None)?;
                } else if current.is_window_open() {
                    current.open_window(txn);
                    current.publish(txn, None)?;
                }
            }
            Ok(())
        })
    }

    /// After a request of this player's was turned away: holds each of their running clocks as of
    /// when they sent it, so that sending it again costs them nothing.
    pub fn hold_clocks_of(&self, user: UserId, lag: Duration) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(player) = txn.player_of(user)? else { return Ok(()) };
            for record in txn.open_games_of(player.id)? {
                if record.clocks.is_none_or(|clocks| clocks.running_since.is_none()) {
                    continue;
                }
                let Some(mut current) = Match::load(txn, record.id)? else { continue };
                let spent = current.time_used_before(txn, lag);
                let mover = current.players[current.turn()].as_ref();
                if mover.is_some_and(|it| it.user == user) && Some(spent) <= current.time_allowed()
                {
                    current.hold_clock(txn, spent);
                    current.publish(txn, None)?;
                }
            }
            Ok(())
        })
    }

    /// The people who play in a game.
    pub fn players_of(&self, game: GameId) -> store::Result<Vec<UserId>> {
        self.transact(|txn| {
            let Some(current) = damage::or_default(Match::load(txn, game))? else {
                return Ok(Vec::new());
            };
            Ok(Colour::BOTH
                .iter()
                .filter_map(|&it| Some(current.players[it].as_ref()?.user))
                .collect())
        })
    }

    /// Whether an alarm is due, and waits only for the platform to confirm its connection.
    pub fn has_unconfirmed_alarm(&self, platform: Platform) -> store::Result<bool> {
        self.transact(|txn| {
            Ok(txn.due_alarms(platform, 1)?.iter().any(|&(at, _)| !txn.has_surely_come(at)))
        })
    }

    /// Fires some of the alarms that are due, and returns their games. An alarm that meets an
    /// unreadable record is dropped, so that it does not hold up the others.
    pub fn fire_alarms(&self, platform: Platform) -> store::Result<Vec<GameId>> {
        let due: Vec<_> = self.transact(|txn| {
            let due = txn.due_alarms(platform, BATCH)?.into_iter();
            Ok(due.filter(|&(at, _)| txn.has_surely_come(at)).collect())
        })?;
        for &(at, id) in &due {
            let fired = self.transact(|txn| match Match::load(txn, id)? {
                Some(mut current) if current.record.alarm.is_some_and(|alarm| alarm.at == at) => {
                    if self.may_have_moved(txn, &current) || current.is_saved_by_wait(txn) {
                        current.delay_flag(txn);
                        return txn.save_game(&current.record);
                    }
                    if current.record.awaits_best_moves() {
                        // The engine's answer closes the window instead.
                        current.record.alarm = None;
                        return txn.save_game(&current.record);
                    }
                    current.fire_alarm(txn)?;
                    current.publish(txn, None)
                }
                _ => txn.drop_alarm(at, id),
            });
            if let Err(error @ StoreError::Unreadable(_)) = fired {
                tracing::error!(game = id.0, %error, "dropped an alarm");
                self.transact(|txn| txn.drop_alarm(at, id))?;
            } else {
                fired?;
            }
        }
        Ok(due.into_iter().map(|(_, id)| id).collect())
    }

    /// Whether a request of a live game's mover, which may be their move, is waiting for its turn.
    fn may_have_moved(&self, txn: &Txn, current: &Match) -> bool {
        let mover = current.players[current.turn()].as_ref();
        current
            .time_allowed()
            .is_some_and(|allowed| current.time_used(txn) < allowed + LONGEST_FLAG_DELAY)
            && mover.is_some_and(|mover| self.pending.contains(mover.user))
    }
}
