//! What a front end keeps in the store, or needs to know outside a request.

use crate::{
    bot::Bot,
    model::{ChannelId, Language, Platform, ServerId, UserId},
    store::{self, records::Alias},
};

impl Bot {
    pub fn aliases(
        &self,
        platform: Platform,
    ) -> store::Result<Vec<((ServerId, ChannelId), Alias)>> {
        self.transact(|txn| txn.aliases(platform))
    }

    /// It goes with the server's data.
    pub fn save_alias(
        &self,
        server: ServerId,
        channel: ChannelId,
        alias: Alias,
    ) -> store::Result<()> {
        self.transact(|txn| txn.save_alias(server, channel, alias))
    }

    /// Returns a short key for each id, which [`Self::long_id`] turns back into it.
    pub fn save_long_ids(&self, ids: &[String]) -> store::Result<Vec<String>> {
        self.transact(|txn| ids.iter().map(|id| txn.save_long_id(id)).collect())
    }

    pub fn long_id(&self, key: &str) -> store::Result<Option<String>> {
        self.transact(|txn| txn.long_id(key))
    }

    /// The one that a person has chosen, or else their app's, now or when it was last seen.
    pub fn language_of(
        &self,
        user: UserId,
        of_app: Option<Language>,
    ) -> store::Result<Option<Language>> {
        let player = self.transact(|txn| txn.player_of(user))?;
        Ok(player.map_or(of_app, |it| it.preferences.language.or(of_app).or(it.app_language)))
    }
}
