//! What each game still owes its channel, and which message shows it now.

use super::{
    Result, Txn,
    records::{Owed, Shown},
    schema::{OUTBOX, SHOWN},
};
use crate::model::GameId;

impl Txn<'_> {
    pub fn owed(&self, game: GameId) -> Result<Owed> {
        Ok(self.get_if_readable(&OUTBOX, &game)?.unwrap_or_default())
    }

    pub fn change_owed(&mut self, game: GameId, change: impl FnOnce(&mut Owed)) -> Result<()> {
        let before = self.owed(game)?;
        let mut owed = before.clone();
        change(&mut owed);
        if owed == before {
            Ok(())
        } else if owed == Owed::default() {
            self.delete(&OUTBOX, &game);
            Ok(())
        } else {
            self.dirty_games.push(game);
            self.put(&OUTBOX, &game, &owed)
        }
    }

    pub fn games_that_owe(&self) -> Result<Vec<GameId>> {
        Ok(self.first(&OUTBOX, &(), usize::MAX)?.into_iter().map(|(game, _)| game).collect())
    }

    pub fn shown(&self, game: GameId) -> Result<Option<Shown>> {
        self.get_if_readable(&SHOWN, &game)
    }

    pub fn set_shown(&mut self, game: GameId, shown: Shown) -> Result<()> {
        self.put(&SHOWN, &game, &shown)
    }

    /// Stops tracking a game's message, and returns it.
    pub fn take_shown(&mut self, game: GameId) -> Result<Option<Shown>> {
        let shown = self.shown(game)?;
        self.delete(&SHOWN, &game);
        Ok(shown)
    }
}
