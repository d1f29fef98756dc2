//! Players, and the accounts that they belong to.

use super::{
    Result, Txn,
    records::PlayerRecord,
    schema::{LAST_PLAYER, PLAYER_OF_USER, PLAYERS},
};
use crate::model::{PlayerId, ServerId, UserId};

impl Txn<'_> {
    pub fn player(&self, id: PlayerId) -> Result<Option<PlayerRecord>> {
        self.get_if_readable(&PLAYERS, &id)
    }

    /// Someone whose record is unreadable keeps their games, and is stored anew when they next act.
    pub fn player_of(&self, user: UserId) -> Result<Option<PlayerRecord>> {
        let Some(id) = self.get(&PLAYER_OF_USER, &user)? else { return Ok(None) };
        Ok(Some(self.player(id)?.unwrap_or_else(|| PlayerRecord::new(id, user, "?"))))
    }

    /// The player of an account, stored now if the account is new.
    pub fn enrol(&mut self, user: UserId, name: &str) -> Result<PlayerRecord> {
        if let Some(player) = self.player_of(user)? {
            return Ok(player);
        }
        let player = PlayerRecord::new(PlayerId(self.count_up(&LAST_PLAYER)?), user, name);
        self.put(&PLAYER_OF_USER, &user, &player.id)?;
        self.save_player(&player)?;
        Ok(player)
    }

    /// Like [`Txn::enrol`], and notes what the player is called on this server.
    pub fn enrol_on(
        &mut self,
        server: Option<ServerId>,
        user: UserId,
        name: &str,
    ) -> Result<PlayerRecord> {
        let mut player = self.enrol(user, name)?;
        if player.nickname_on(server) != Some(name) {
            player.set_nickname(server, name);
            self.save_player(&player)?;
        }
        Ok(player)
    }

    pub(super) fn delete_nickname(&mut self, id: PlayerId, server: ServerId) -> Result<()> {
        let Some(mut player) = self.player(id)? else { return Ok(()) };
        player.drop_nickname(Some(server));
        self.save_player(&player)
    }

    pub fn save_player(&mut self, player: &PlayerRecord) -> Result<()> {
        self.put(&PLAYERS, &player.id, player)
    }

    /// Deletes everything that is kept under a player's id. Their games are the caller's matter.
    pub fn delete_player(&mut self, player: &PlayerRecord) -> Result<()> {
        self.delete(&PLAYER_OF_USER, &player.user);
        self.delete(&PLAYERS, &player.id);
        self.delete_standings(player.id)?;
        self.delete_archive(player.id)?;
        self.delete_studies(player.id)?;
        self.delete_learning(player.id)?;
        self.forget_in_tournaments(player.id)?;
        self.delete_puzzling(player.id)
    }
}
