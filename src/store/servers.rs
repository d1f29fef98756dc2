//! Servers' settings, and the removal of a server's data.

use super::{
    Result, Txn,
    records::{ServerRecord, VenueId},
    schema::{GAMES, GAMES_OF_SERVER, OUTBOX, SERVERS, SHOWN},
};
use crate::model::{Platform, ServerId};

const GAMES_PURGED_AT_ONCE: usize = 200;

impl Txn<'_> {
    /// A server's settings; the defaults for an unknown one, or for a private conversation.
    pub fn server(&self, id: Option<ServerId>) -> Result<ServerRecord> {
        Ok(id.map_or(Ok(None), |id| self.get_if_readable(&SERVERS, &id))?.unwrap_or_default())
    }

    pub fn save_server(&mut self, id: ServerId, server: &ServerRecord) -> Result<()> {
        self.put(&SERVERS, &id, server)
    }

    /// Makes sure that a server is listed, so that it is noticed when the bot has left it.
    pub fn note_server(&mut self, id: ServerId) -> Result<()> {
        match self.get_if_readable(&SERVERS, &id)? {
            Some(_) => Ok(()),
            None => self.save_server(id, &ServerRecord::default()),
        }
    }

    pub fn servers(&self, platform: Platform) -> Result<Vec<(ServerId, ServerRecord)>> {
        self.first(&SERVERS, &platform, usize::MAX)
    }

    /// Deletes some of a server's data, and says whether that was the last of it.
    pub fn purge_server(&mut self, server: ServerId) -> Result<bool> {
        let index = self.first(&GAMES_OF_SERVER, &server, GAMES_PURGED_AT_ONCE)?;
        for &(key @ (_, id), ()) in &index {
            if let Ok(Some(game)) = self.game(id) {
                game.players().try_for_each(|player| self.delete_standing(player, Some(server)))?;
                self.delete_game(id)?;
            }
            // These go even where the game was unreadable.
            self.delete(&GAMES, &id);
            self.delete(&GAMES_OF_SERVER, &key);
            for venue in VenueId::all_on(server.platform, id) {
                self.delete(&OUTBOX, &venue);
                self.delete(&SHOWN, &venue);
            }
        }
        let finished = index.len() < GAMES_PURGED_AT_ONCE;
        if finished {
            self.delete_server_learning(server)?;
            self.delete_server_puzzling(server)?;
            self.delete(&SERVERS, &server);
        }
        Ok(finished)
    }
}
