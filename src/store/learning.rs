//! A player's quizzes and lessons.

use super::{Result, Txn};
use crate::model::{PlayerId, ServerId};

impl Txn<'_> {
    pub(super) fn delete_learning(&mut self, _player: PlayerId) -> Result<()> {
        Ok(())
    }

    pub(super) fn delete_server_learning(&mut self, _server: ServerId) -> Result<()> {
        Ok(())
    }
}
