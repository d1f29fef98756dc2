//! A game as it is loaded and saved.

use crate::{
    model::GameId,
    rules::{Colour, Game},
    store::{
        self, Txn,
        records::{GameRecord, Line, PlayerRecord, Sides},
    },
};

/// A stored game, played out, with the people in it.
#[derive(Clone)]
pub struct Match {
    pub record: GameRecord,
    pub game: Game,
    pub players: Sides<Option<PlayerRecord>>,
    /// The view version before any change in this transaction.
    pub loaded_view_version: u32,
}

impl Match {
    pub fn load(txn: &Txn, id: GameId) -> store::Result<Option<Self>> {
        txn.game(id)?.map(|record| Self::of(txn, record)).transpose()
    }

    pub fn of(txn: &Txn, record: GameRecord) -> store::Result<Self> {
        let players = Sides::try_from_fn(|colour| {
            record.player(colour).map_or(Ok(None), |id| txn.player(id))
        })?;
        Self::with_players(record, players)
    }

    pub fn with_players(
        record: GameRecord,
        players: Sides<Option<PlayerRecord>>,
    ) -> store::Result<Self> {
        Ok(Self {
            game: record.replay()?,
            loaded_view_version: record.view_version,
            record,
            players,
        })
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

    /// Stores the game, as one whose messages are out of date.
    pub fn save(&mut self, txn: &mut Txn) -> store::Result<()> {
        self.record.view_version += 1;
        self.record.played = Line::of(self.game.routes());
        txn.save_game(&self.record)
    }
}
