//! The indexes of seeks and open challenges. They keep the search for an opponent as quick among
//! many who wait as among few.

use super::{
    Result, Txn,
    codec::ByteCode,
    records::{BasicTerms, Fischer, GameRecord, Pool, TimeControl},
    schema::{SEEKS, WAITING},
};
use crate::model::{GameId, ServerId};

impl Txn<'_> {
    /// The seeks on these terms that are listed in any of the `scopes`, the nearest in rating first
    /// and then the oldest. A scope is a server, or None for the whole bot.
    pub fn nearest_seeks(
        &self,
        scopes: &[Option<ServerId>],
        terms: BasicTerms,
        rating: u32,
        limit: usize,
    ) -> Result<Vec<GameId>> {
        let (rating, mut found) = (u64::from(rating), Vec::new());
        for &scope in scopes {
            for backwards in [false, true] {
                let (group, from) = ((scope, number_of(terms)), (rating, GameId(0)));
                let keys = self.keys_beyond(&SEEKS, &group, Some(&from), backwards, limit)?;
                found.extend(keys.into_iter().map(|(_, (other, id))| (other.abs_diff(rating), id)));
            }
        }
        found.sort_unstable();
        found.dedup();
        Ok(found.into_iter().take(limit).map(|(_, id)| id).collect())
    }

    /// The newest seeks and open challenges of a server, or for None the newest seeks that are open
    /// to the whole bot.
    pub fn waiting(
        &self,
        scope: Option<ServerId>,
        pool: Pool,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        self.newest_games(&WAITING, &(scope, pool), limit)
    }

    /// Takes a game out of both indexes, without reading its record.
    pub(super) fn unlist_waiting(&mut self, id: GameId) -> Result<()> {
        for key in self.first_keys(&SEEKS, &(), usize::MAX)?.iter().filter(|(_, it)| it.1 == id) {
            self.delete(&SEEKS, key);
        }
        self.unlist(&WAITING, id)
    }
}

pub(super) fn index_keys(game: &GameRecord) -> Vec<Vec<u8>> {
    let by_age = |scope| WAITING.key(&((scope, game.terms.time_control.pool()), game.id));
    let Some(seek) = game.seek else {
        let is_listed = game.server.is_some() && game.is_open_challenge();
        return Vec::from_iter(is_listed.then(|| by_age(game.server)));
    };
    let (terms, place) = (number_of(game.terms.basic()), (seek.rating.into(), game.id));
    let scopes = seek.server.map(Some).into_iter().chain((!seek.is_for_members).then_some(None));
    scopes.flat_map(|scope| [by_age(scope), SEEKS.key(&((scope, terms), place))]).collect()
}

/// Equal terms, and no others, have the same number.
fn number_of(BasicTerms { time_control, rules, rated }: BasicTerms) -> u64 {
    let [days, minutes, increment] = match time_control {
        TimeControl::None => [0; 3],
        TimeControl::DaysPerMove(days) => [days, 0, 0],
        TimeControl::Clock(Fischer { minutes, increment }) => [0, minutes, increment],
    };
    u64::from_be_bytes([0, 0, 0, days, minutes, increment, rules.code(), rated.into()])
}
