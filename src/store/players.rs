//! Players, and the accounts that they belong to.

use super::{
    Result, Txn, damage,
    records::PlayerRecord,
    schema::{LAST_PLAYER, PLAYER_OF_USER, PLAYERS},
};
use crate::model::{PlayerId, ServerId, UserId};

impl Txn<'_> {
    /// For an unreadable record it gives a placeholder, with which running games go on, and which
    /// cannot be saved.
    pub fn player(&self, id: PlayerId) -> Result<Option<PlayerRecord>> {
        damage::or_else(self.get(&PLAYERS, &id), || self.placeholder(id))
    }

    pub(super) fn placeholder(&self, id: PlayerId) -> Result<Option<PlayerRecord>> {
        let accounts = self.first(&PLAYER_OF_USER, &(), usize::MAX)?;
        let user = accounts.into_iter().find(|&(_, player)| player == id).map(|(user, _)| user);
        Ok(user.map(|user| PlayerRecord { has_played: true, ..PlayerRecord::new(id, user, "?") }))
    }

    /// Fails if the player's record is unreadable, for what must not go by a placeholder.
    pub fn check_player(&self, id: PlayerId) -> Result<()> {
        self.get(&PLAYERS, &id).map(drop)
    }

    pub fn player_of(&self, user: UserId) -> Result<Option<PlayerRecord>> {
        let Some(id) = self.get(&PLAYER_OF_USER, &user)? else { return Ok(None) };
        // Someone whose record is missing keeps their games.
        Ok(Some(self.player(id)?.unwrap_or_else(|| PlayerRecord::new(id, user, "?"))))
    }

    /// The player of an account, stored now if the account is new.
    pub fn enrol(&mut self, user: UserId, name: &str) -> Result<PlayerRecord> {
        if let Some(player) = self.player_of(user)? {
            return Ok(player);
        }
        let mut id = PlayerId(self.next_number(&LAST_PLAYER)?);
        // After a restore the count is behind, and a newcomer must not inherit a tombstone.
        while self.store.folder.tombstones.contains(id) {
            id = PlayerId(self.next_number(&LAST_PLAYER)?);
        }
        let player = PlayerRecord::new(id, user, name);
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
        self.save_player_unless_unreadable(&player)
    }

    /// For a change on the side, such as a new name, for which no move may be refused.
    pub fn save_player_unless_unreadable(&mut self, player: &PlayerRecord) -> Result<()> {
        self.put_unless_unreadable(&PLAYERS, &player.id, player)
    }

    pub fn save_player(&mut self, player: &PlayerRecord) -> Result<()> {
        self.put(&PLAYERS, &player.id, player)
    }
}
