//! Who has a game open in a browser. The chat leaves them alone meanwhile, and catches up when they go.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Event, game::Match};
use crate::{
    model::{GameId, UserId},
    rules::Colour,
    store::{self, Txn},
};

#[derive(Clone, Default)]
pub struct Presence(Arc<Mutex<FxHashMap<(GameId, UserId), Visit>>>);

#[derive(Default)]
struct Visit {
    open_pages: usize,
    missed: Missed,
}

/// What the chat has left out for someone who was on the page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Missed {
    board: bool,
    ping: bool,
}

impl Presence {
    pub fn enter(&self, game: GameId, user: UserId) {
        self.0.lock().entry((game, user)).or_default().open_pages += 1;
    }

    /// If that was their last page, returns what the chat has to [`catch_up`] on.
    pub fn leave(&self, game: GameId, user: UserId) -> Option<Missed> {
        let mut present = self.0.lock();
        let Visit { open_pages, missed } = present.remove(&(game, user))?;
        if open_pages > 1 {
            present.insert((game, user), Visit { open_pages: open_pages - 1, missed });
        }
        (open_pages == 1 && missed != Missed::default()).then_some(missed)
    }

    /// Their page has shown that it is alive, so they have seen what they were not pinged for.
    pub fn confirm(&self, game: GameId, user: UserId) {
        self.0.lock().entry((game, user)).and_modify(|visit| visit.missed.ping = false);
    }

    /// Whether a ping can be left out. If so, it is noted as missed.
    pub fn spares_ping(&self, game: GameId, user: UserId) -> bool {
        self.0.lock().get_mut(&(game, user)).map(|visit| visit.missed.ping = true).is_some()
    }

    /// The same for a new state of the board.
    pub fn spares_board(&self, game: GameId, user: UserId) -> bool {
        self.0.lock().get_mut(&(game, user)).map(|visit| visit.missed.board = true).is_some()
    }
}

/// Publishes the game again for someone who has left its page.
pub fn catch_up(txn: &mut Txn, id: GameId, user: UserId, missed: Missed) -> store::Result<()> {
    let Some(mut game) = Match::load(txn, id)? else { return Ok(()) };
    let is_theirs =
        |&colour: &Colour| game.players[colour].as_ref().is_some_and(|it| it.user == user);
    let owed = Colour::BOTH.into_iter().find(is_theirs).filter(|_| missed.ping);
    if owed.is_none() && game.record.end().is_some() {
        // A result is always shown in the chat.
        return Ok(());
    }
    game.events.extend(owed.map(Event::PingMissed));
    game.publish(txn, None)
}
