//! The servers that the bot has joined or left, and the deleting of a left one's data.

use std::collections::HashSet;

use super::Service;
use crate::{
    model::{Platform, ServerId},
    store,
};

impl Service {
    pub fn note_membership(&self, server: ServerId, is_member: bool) -> store::Result<()> {
        self.transact(|txn| txn.note_membership(server, is_member))
    }

    /// Catches up with the servers of a platform that were joined or left while the bot was down.
    pub fn note_servers(
        &self,
        platform: Platform,
        joined: &HashSet<ServerId>,
    ) -> store::Result<()> {
        self.transact(|txn| {
            txn.servers(platform)?
                .into_iter()
                .try_for_each(|(id, _)| txn.note_membership(id, joined.contains(&id)))
        })
    }

    /// Deletes some of the data of a server that was left long ago. Says whether more remains.
    pub fn purge(&self, server: ServerId) -> store::Result<bool> {
        self.transact(|txn| Ok(txn.is_due_for_purge(server)? && !txn.purge_server(server)?))
    }
}
