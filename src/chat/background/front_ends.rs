//! What a front end keeps in the store, or needs to know outside a request.

use crate::{
    chat::{Bot, game_ui::notices},
    model::{ChannelId, GameId, Platform, ServerId, UserId},
    service::{inline, transport},
    store::{self, records::Alias},
};

impl Bot {
    pub fn aliases(
        &self,
        platform: Platform,
    ) -> store::Result<Vec<((ServerId, ChannelId), Alias)>> {
        self.read(|txn| txn.aliases(platform))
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
        self.read(|txn| txn.long_id(key))
    }

    /// A player has started their private chat, so the boards that belong there move there.
    pub fn note_private_chat(&self, user: UserId) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            for venue in transport::return_to_private_chat(txn, user)? {
                let old = txn.take_shown(venue)?;
                txn.update_outbox(venue, |entry| {
                    entry.outdated.extend(old.map(|shown| shown.posted));
                })?;
                notices::show_again(txn, venue.game, &[])?;
            }
            (inline::note_private_chat(txn, user)?.into_iter())
                .try_for_each(|game| notices::show_again(txn, game, &[]))
        })
    }
}
