//! What is kept of inline messages.

use super::{
    Result, Txn,
    schema::{ANSWERED_INLINE, INLINE_MESSAGES, USED_TICKETS},
};
use crate::model::{ChannelId, GameId, Timestamp};

/// No challenge stays open for longer.
const ANSWERS_STAY_DAYS: u64 = 8;

impl Txn<'_> {
    pub fn inline_message(&self, game: GameId) -> Result<Option<String>> {
        self.get_or_discard(&INLINE_MESSAGES, &game)
    }

    /// The id can hold that of the message's sender, so it is kept only while an edit may be due.
    pub fn set_inline_message(&mut self, game: GameId, id: Option<&String>) -> Result<()> {
        match id {
            _ if self.inline_message(game)?.as_ref() == id => {}
            Some(id) => self.put(&INLINE_MESSAGES, &game, id)?,
            None => self.delete(&INLINE_MESSAGES, &game),
        }
        Ok(())
    }

    /// Returns false, and notes nothing, if the message or the ticket's signature has been noted before.
    pub fn note_answered_inline(
        &mut self,
        issued: Timestamp,
        message: ChannelId,
        signature: u64,
    ) -> Result<bool> {
        let (message, ticket) = ((issued.days(), message), (issued.days(), signature));
        if self.contains(&ANSWERED_INLINE, &message)? || self.contains(&USED_TICKETS, &ticket)? {
            return Ok(false);
        }
        self.put(&ANSWERED_INLINE, &message, &true)?;
        self.put(&USED_TICKETS, &ticket, &true).map(|()| true)
    }

    pub(super) fn prune_inline_answers(&mut self) -> Result<()> {
        self.prune(&ANSWERED_INLINE, ANSWERS_STAY_DAYS, |key| key.0)?;
        self.prune(&USED_TICKETS, ANSWERS_STAY_DAYS, |key| key.0)
    }
}
