//! What the features of a game share: finding it, changing it and showing it.

mod ending;
pub mod fair_play;
pub mod find;
mod names;
mod pace;
mod publish;
pub mod rating;
pub mod room;
mod seat;
mod start;
mod turn;
mod view;

pub use start::Venue;
pub use view::View;

use crate::{
    model::{GameId, Posted},
    rules::{Colour, Game},
    store::{
        self, Txn,
        records::{Closing, Fate, GameRecord, Line, Notice, Notices, Ping, PlayerRecord, Sides},
    },
};

/// A stored game, played out, with the people in it.
#[derive(Clone)]
pub struct Match {
    pub record: GameRecord,
    pub game: Game,
    pub players: Sides<Option<PlayerRecord>>,
}

impl Match {
    pub fn load(txn: &Txn, id: GameId) -> store::Result<Option<Self>> {
        txn.game(id)?.map(|record| Self::of(txn, record)).transpose()
    }

    pub fn of(txn: &Txn, record: GameRecord) -> store::Result<Self> {
        let players = Sides::try_from_fn(|colour| {
            record.player(colour).map_or(Ok(None), |id| txn.player(id))
        })?;
        Ok(Self { game: record.replay()?, record, players })
    }

    pub fn turn(&self) -> Colour {
        self.game.position().turn()
    }

    pub fn plies(&self) -> usize {
        self.game.routes().len()
    }

    pub fn is_against_ai(&self) -> bool {
        self.record.ai().is_some()
    }

    /// Stores the game as a new edition.
    pub fn save(&mut self, txn: &mut Txn) -> store::Result<()> {
        self.record.edition += 1;
        self.record.played =
            Line(self.game.routes().iter().map(|route| route.squares().to_vec()).collect());
        txn.save_game(&self.record)
    }

    /// Stores the game and owes its channel a new message, which notifies `pinged`.
    pub fn announce(&mut self, txn: &mut Txn, pinged: &[Colour]) -> store::Result<()> {
        self.save(txn)?;
        let pings =
            Sides::from_fn(|colour| self.ping_for(colour).filter(|_| pinged.contains(&colour)));
        let edition = self.record.edition;
        txn.change_owed(self.record.id, |owed| {
            // News without a ping must not swallow a "your move" that is still on its way.
            let unsent = owed.notice.filter(|_| pinged.is_empty());
            let pings = unsent.map_or(pings, |unsent| unsent.pings);
            owed.notice = Some(Notice { edition, pings, direct_only: false });
        })
    }

    /// Deletes the game, and has its message removed.
    pub fn discard(&self, txn: &mut Txn) -> store::Result<()> {
        self.withdraw_message(txn)?;
        txn.delete_game(self.record.id)
    }

    /// Has the game's message removed, with none in its place.
    pub fn withdraw_message(&self, txn: &mut Txn) -> store::Result<()> {
        let shown = txn.take_shown(self.record.id)?;
        txn.change_owed(self.record.id, |owed| {
            owed.notice = None;
            owed.outdated.extend(shown.map(|shown| shown.posted));
        })
    }

    /// Lets go of a challenge's message and returns it. Unless the reply has `rewritten` it, the
    /// outbox will.
    pub fn close_challenge(
        &self,
        txn: &mut Txn,
        fate: Fate,
        rewritten: Option<Posted>,
    ) -> store::Result<Option<Posted>> {
        let shown = txn.take_shown(self.record.id)?.map(|shown| shown.posted);
        if let Some(posted) = shown.filter(|&posted| Some(posted) != rewritten) {
            let closing = Closing { posted, language: self.record.language, fate };
            txn.change_owed(self.record.id, |owed| owed.closing = Some(closing))?;
        }
        Ok(shown.or(rewritten))
    }

    /// How a side wants to be notified.
    pub fn ping_for(&self, colour: Colour) -> Option<Ping> {
        match self.players[colour].as_ref()?.preferences.notices {
            _ if self.record.sides[colour].is_away => Some(Ping::Direct),
            Notices::InChannel => Some(Ping::InChannel),
            Notices::Direct => Some(Ping::Direct),
            Notices::Off => None,
        }
    }
}
