//! Servers' settings, and the removal of a server's data.

use std::time::Duration;

use super::{
    Result, Txn, Uptime, damage,
    records::{ScheduledJob, ServerRecord, VenueId},
    schema::{
        DIRECT_NOTICES, GAMES, GAMES_OF_SERVER, HEAD_TO_HEAD, OUTBOX, RUNNING_ON_SERVER, SERVERS,
        SHOWN,
    },
};
use crate::model::{Language, Platform, ServerId};

/// How long a server's data is kept after the bot has left it. This is counted in uptime, so a wrong
/// system clock deletes nothing.
pub const LEFT_SERVERS_STAY: Duration = Duration::from_hours(30 * 24);
const GAMES_PURGED_AT_ONCE: usize = 50;

impl Txn<'_> {
    /// A server's settings; the defaults for an unknown one, or for a private conversation.
    pub fn server(&self, id: Option<ServerId>) -> Result<ServerRecord> {
        Ok(id.map_or(Ok(None), |id| self.get(&SERVERS, &id))?.unwrap_or_default())
    }

    /// The language that a server has chosen. No message is refused for want of it.
    pub fn server_language(&self, id: Option<ServerId>) -> Result<Option<Language>> {
        damage::or_default(self.server(id).map(|server| server.language))
    }

    /// When the data of a server is to be deleted, if the bot is known to have left it.
    pub fn purge_time(&self, id: Option<ServerId>) -> Result<Option<Uptime>> {
        damage::or_default(self.server(id).map(|server| server.purge_at))
    }

    pub fn save_server(&mut self, id: ServerId, server: &ServerRecord) -> Result<()> {
        self.put(&SERVERS, &id, server)
    }

    /// Makes sure that a server is listed, so that it is noticed when the bot has left it.
    pub fn note_server(&mut self, id: ServerId) -> Result<()> {
        if self.contains(&SERVERS, &id)? {
            return Ok(());
        }
        self.save_server(id, &ServerRecord::default())
    }

    /// The data of a server that the bot has left is deleted after [`LEFT_SERVERS_STAY`].
    pub fn note_membership(&mut self, id: ServerId, is_member: bool) -> Result<()> {
        let server = damage::or_default(self.server(Some(id)).map(Some))?;
        let Some(mut server) = server.filter(|it| it.purge_at.is_none() != is_member) else {
            return Ok(());
        };
        server.purge_at = (!is_member).then(|| self.uptime(id.platform) + LEFT_SERVERS_STAY);
        self.save_server(id, &server)?;
        self.schedule_purge(id)
    }

    /// Does nothing for a server that the bot has not left.
    pub fn schedule_purge(&mut self, id: ServerId) -> Result<()> {
        let due = self.purge_time(Some(id))?.map(|at| self.timestamp_of(at));
        due.map_or(Ok(()), |due| self.schedule(due, ScheduledJob::PurgeServer(id)))
    }

    pub fn is_due_for_purge(&self, id: ServerId) -> Result<bool> {
        Ok(self.purge_time(Some(id))?.is_some_and(|at| self.has_come(at)))
    }

    pub fn servers(&self, platform: Platform) -> Result<Vec<(ServerId, ServerRecord)>> {
        self.first(&SERVERS, &platform, usize::MAX)
    }

    /// Deletes some of a server's data, and says whether that was the last of it.
    pub fn purge_server(&mut self, server: ServerId) -> Result<bool> {
        let index = self.first(&GAMES_OF_SERVER, &server, GAMES_PURGED_AT_ONCE)?;
        for &(key @ (_, id), ()) in &index {
            if let Ok(Some(game)) = self.game(id) {
                for player in game.players() {
                    self.delete_standing(player, Some(server))?;
                    self.delete_all(&HEAD_TO_HEAD, &(player, Some(server)))?;
                    self.delete_nickname(player, server)?;
                }
                self.delete_game(id)?;
            }
            // `delete_game` needs a readable record, so these are also deleted by their keys.
            self.delete(&GAMES, &id);
            self.delete(&GAMES_OF_SERVER, &key);
            self.delete_voters(id)?;
            for venue in VenueId::all_on(server.platform, id) {
                self.delete(&OUTBOX, &venue);
                self.delete(&SHOWN, &venue);
                self.delete(&DIRECT_NOTICES, &(id, venue.side));
            }
        }
        let finished = index.len() < GAMES_PURGED_AT_ONCE;
        if finished {
            for (player, _) in self.streaks_on(server)? {
                self.delete_nickname(player, server)?;
            }
            self.delete_server_tournaments(server)?;
            self.delete_all(&RUNNING_ON_SERVER, &server)?;
            self.delete_server_learning(server)?;
            self.delete_server_puzzles(server)?;
            self.delete_aliases(server)?;
            self.delete(&SERVERS, &server);
        }
        Ok(finished)
    }
}
