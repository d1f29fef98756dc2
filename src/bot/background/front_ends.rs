//! What a front end keeps in the store, or needs to know outside a request.

use crate::{
    bot::{
        Bot,
        game_ui::notices,
        protocol::{Account, Person},
    },
    model::{ChannelId, GameId, Language, Platform, ServerId, UserId},
    service::transport,
    store::{
        self, Txn,
        records::{Alias, GameRecord},
    },
};

const GAMES_SEARCHED: usize = 100;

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

    /// The one that a person has chosen, or else their app's, or else their server's.
    pub fn language_of(
        &self,
        user: UserId,
        of_app: Option<Language>,
        server: Option<ServerId>,
    ) -> store::Result<Option<Language>> {
        self.transact(|txn| {
            let player = txn.player_of(user)?;
            let own =
                player.map_or(of_app, |it| it.preferences.language.or(of_app).or(it.app_language));
            Ok(own.or(txn.server(server)?.language))
        })
    }

    /// A player has started their private chat, so the boards that belong there move there.
    pub fn note_private_chat(&self, user: UserId) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            for venue in transport::return_to_private_chat(txn, user)? {
                let old = txn.take_shown(venue)?;
                txn.update_outbox(venue, |entry| {
                    entry.outdated.extend(old.map(|shown| shown.posted))
                })?;
                notices::show_again(txn, venue.game, &[])?;
            }
            Ok(())
        })
    }

    /// The players of a server's open tournaments and latest games, for a platform that cannot look
    /// people up. Some come more than once.
    pub fn players_on(&self, server: ServerId) -> store::Result<Vec<Person>> {
        self.transact(|txn| {
            let games = txn.games_of_server(server, GAMES_SEARCHED)?;
            let entrants = txn.open_tournaments(server)?.into_iter().flat_map(|it| it.entrants);
            let ids = games.iter().flat_map(GameRecord::players);
            let mut people = Vec::new();
            for id in ids.chain(entrants.filter_map(|entrant| entrant.player)) {
                people.extend(txn.player(id)?.map(|it| human(it.user, it.name)));
            }
            Ok(people)
        })
    }

    pub fn barred_on(&self, server: ServerId) -> store::Result<Vec<Person>> {
        self.transact(|txn| named(txn, &txn.server(Some(server))?.barred))
    }

    pub fn blocked_by(&self, user: UserId) -> store::Result<Vec<Person>> {
        self.transact(|txn| {
            named(txn, &txn.player_of(user)?.map(|it| it.blocked).unwrap_or_default())
        })
    }
}

/// The newest first. Someone who is not stored is named by their number.
fn named(txn: &Txn, users: &[UserId]) -> store::Result<Vec<Person>> {
    let person = |&user: &UserId| {
        let name = txn.player_of(user)?.map_or_else(|| user.number.to_string(), |it| it.name);
        Ok(human(user, name))
    };
    users.iter().rev().map(person).collect()
}

fn human(id: UserId, name: String) -> Person {
    Person { id, name, account: Account::Human }
}
