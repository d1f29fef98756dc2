//! The servers that the bot has joined or left, and the deleting of a left one's data.

use std::{collections::HashSet, time::Duration};

use crate::{
    bot::Bot,
    model::{Platform, ServerId},
    store::{self, Txn, records::ScheduledJob},
};

const LEFT_SERVERS_STAY: Duration = Duration::from_hours(30 * 24);

impl Bot {
    pub fn note_membership(&self, server: ServerId, is_member: bool) -> store::Result<()> {
        self.transact(|txn| note_membership(txn, server, is_member))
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
                .try_for_each(|(id, _)| note_membership(txn, id, joined.contains(&id)))
        })
    }

    /// Deletes some of the data of a server that was left long ago. Says whether more remains.
    pub fn purge(&self, server: ServerId) -> store::Result<bool> {
        self.transact(|txn| {
            let left_at = txn.server(Some(server))?.left_at;
            Ok(left_at.is_some_and(|at| at + LEFT_SERVERS_STAY <= txn.now())
                && !txn.purge_server(server)?)
        })
    }
}

fn note_membership(txn: &mut Txn, id: ServerId, is_member: bool) -> store::Result<()> {
    let mut server = txn.server(Some(id))?;
    if server.left_at.is_none() == is_member {
        return Ok(());
    }
    server.left_at = (!is_member).then_some(txn.now());
    if !is_member {
        txn.schedule(txn.now() + LEFT_SERVERS_STAY, ScheduledJob::PurgeServer(id))?;
    }
    txn.save_server(id, &server)
}
