//! A player's puzzles.

use super::{Result, Txn};
use crate::model::{PlayerId, ServerId};

impl Txn<'_> {
    pub(super) fn delete_puzzling(&mut self, _player: PlayerId) -> Result<()> {
        Ok(())
    }

    pub(super) fn delete_server_puzzling(&mut self, _server: ServerId) -> Result<()> {
        Ok(())
    }
}
