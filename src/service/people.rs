//! Who people are, for a platform that cannot look them up by itself.

use super::{Account, Person, Service};
use crate::{
    model::{Language, ServerId, UserId},
    store::{self, Txn, records::GameRecord},
};

const GAMES_SEARCHED: usize = 100;

impl Service {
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
            Ok(own.or(txn.server_language(server)?))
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
pub(super) fn named(txn: &Txn, users: &[UserId]) -> store::Result<Vec<Person>> {
    let person = |&user: &UserId| {
        let name = txn.player_of(user)?.map_or_else(|| user.number.to_string(), |it| it.name);
        Ok(human(user, name))
    };
    users.iter().rev().map(person).collect()
}

fn human(id: UserId, name: String) -> Person {
    Person { id, name, account: Account::Human }
}
