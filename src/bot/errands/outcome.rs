//! Notes how a task went.

use super::Showing;
use crate::{
    bot::{Bot, game::Match},
    model::{ChannelId, GameId, Posted, UserId},
    rules::Colour,
    store::{
        self, Txn,
        records::{Notice, Notices, Ping, Shown, Sides, Stage, Thread},
    },
};

impl Bot {
    /// Without a thread, the game stays in its channel.
    pub fn note_thread(&self, game: GameId, thread: Option<ChannelId>) -> store::Result<()> {
        self.transact(|txn| {
            let Some(mut record) = txn.game(game)? else { return Ok(()) };
            record.thread = thread.map_or(Thread::None, Thread::Open);
            txn.save_game(&record)
        })
    }

    /// A player who cannot be told directly is pinged in the channel.
    pub fn note_told(
        &self,
        game: GameId,
        sent: Notice,
        colour: Colour,
        arrived: bool,
    ) -> store::Result<()> {
        self.transact(|txn| {
            amend(txn, game, sent, |notice| {
                notice.pings[colour] = (!arrived && !notice.direct_only).then_some(Ping::InChannel);
            })
        })
    }

    /// Makes `posted` the game's message in place of the one before, and settles the notice `sent`.
    pub fn note_shown(
        &self,
        showing: Showing,
        posted: Posted,
        sent: Option<Notice>,
    ) -> store::Result<Vec<GameId>> {
        let Showing { game, edition, provisional, is_challenge } = showing;
        self.change(|txn| {
            let stage = txn.game(game)?.map(|record| record.stage);
            // A challenge that was answered this quickly has had its message rewritten, to stay.
            if is_challenge && sent.is_none() && !matches!(stage, Some(Stage::Challenge(_))) {
                return Ok(());
            }
            let before = txn.shown(game)?;
            // Replies can overtake each other, and a game can be gone before its message is up.
            let is_late = before.is_some_and(|before| before.edition > edition);
            let outdated = if is_late || stage.is_none() {
                Some(posted).filter(|&posted| before.is_none_or(|before| before.posted != posted))
            } else {
                txn.set_shown(game, Shown { posted, edition, provisional })?;
                before.map(|before| before.posted).filter(|&before| before != posted)
            };
            txn.change_owed(game, |owed| {
                owed.outdated.extend(outdated);
                owed.notice.take_if(|notice| Some(*notice) == sent);
            })
        })
    }

    /// The channel would not take the game's message. A game leaves a lost thread for its home
    /// channel; from there, players are told directly.
    pub fn note_not_shown(&self, game: GameId, sent: Notice) -> store::Result<()> {
        self.transact(|txn| {
            let Some(Match { mut record, players, .. }) = Match::load(txn, game)? else {
                return Ok(());
            };
            if record.channel() != record.home {
                record.thread = Thread::None;
                return txn.save_game(&record);
            }
            let against_ai = record.ai().is_some() && !record.awaits_ai();
            let pings = Sides::from_fn(|colour| {
                let listens = players[colour]
                    .as_ref()
                    .is_some_and(|player| player.preferences.notices != Notices::Off);
                (sent.pings[colour].is_some() || (against_ai && listens)).then_some(Ping::Direct)
            });
            amend(txn, game, sent, |notice| *notice = Notice { pings, direct_only: true, ..sent })
        })
    }

    pub fn note_rewritten(&self, game: GameId) -> store::Result<()> {
        self.transact(|txn| txn.change_owed(game, |owed| owed.closing = None))
    }

    pub fn note_removed(&self, game: GameId, posted: Posted) -> store::Result<()> {
        self.transact(|txn| {
            txn.change_owed(game, |owed| owed.outdated.retain(|&outdated| outdated != posted))
        })
    }

    /// Leaves a game's message to the outbox, because the reply that held it did not arrive.
    pub fn show_later(&self, game: GameId, pinged: &[UserId]) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(mut current) = Match::load(txn, game)? else { return Ok(()) };
            let is_pinged = |&colour: &Colour| {
                current.players[colour].as_ref().is_some_and(|player| pinged.contains(&player.user))
            };
            let pings: Vec<_> = Colour::BOTH.into_iter().filter(is_pinged).collect();
            current.announce(txn, &pings)
        })
    }
}

/// Changes the notice, unless a newer one has replaced it.
fn amend(
    txn: &mut Txn,
    game: GameId,
    sent: Notice,
    change: impl FnOnce(&mut Notice),
) -> store::Result<()> {
    txn.change_owed(game, |owed| {
        owed.notice.as_mut().filter(|notice| **notice == sent).map(change);
    })
}
