//! Who is waiting for an opponent, as far as the caller could play them.

use std::cmp::Reverse;

use super::{Result, Session, access, challenges, rating, seeks::Reach};
use crate::{
    model::GameId,
    store::{
        self, damage,
        records::{GameRecord, Pool, Rating, Terms},
    },
};

/// Of the caller's server and of the whole bot, this many of the newest in each pool are looked at.
const NEWEST: usize = 50;

pub struct Lobby {
    /// The caller's own come first, then the live games, and among each the newest.
    pub waiting: Vec<Waiting>,
    /// The caller's seeks would meet only those of their server.
    pub is_for_members: bool,
}

/// A seek, or an open challenge on the caller's server.
pub struct Waiting {
    pub id: GameId,
    pub name: String,
    /// Their bot-wide rating, if they have one and let strangers see it.
    pub rating: Option<Rating>,
    pub terms: Terms,
    pub is_seek: bool,
    pub is_own: bool,
}

pub fn view(session: &Session) -> Result<Lobby> {
    let (reach, mut records) = (Reach::of(session)?, access::open_games(session)?);
    records.retain(|record| record.seek.is_some());
    for scope in reach.scopes() {
        for pool in Pool::BOTH {
            records.extend(session.txn.waiting(scope, pool, NEWEST)?);
        }
    }
    records.sort_by_key(|record| Reverse(record.id));
    records.dedup_by_key(|record| record.id);
    let mut waiting = Vec::new();
    for record in &records {
        waiting.extend(damage::or_default(entry(session, &reach, record))?);
    }
    waiting.sort_by_key(|it| (!it.is_own, !it.terms.time_control.is_live()));
    Ok(Lobby { waiting, is_for_members: reach.is_for_members() })
}

fn entry(session: &Session, reach: &Reach, record: &GameRecord) -> store::Result<Option<Waiting>> {
    let (is_seek, is_own) = (record.seek.is_some(), access::own_side(session, record).is_some());
    let is_listed = if is_own {
        access::may_show_game(session, record)
    } else if is_seek {
        reach.includes(session, record)?
    } else {
        access::may_show_game(session, record) && challenges::suits_caller(session, record)?
    };
    let id = record.players().next().filter(|_| is_listed);
    let Some(player) = id.map_or(Ok(None), |id| session.txn.player(id))? else { return Ok(None) };
    let standing = session.txn.standing(player.id, None, record.terms.time_control.pool())?;
    let shows_rating = player.preferences.is_on_leaderboard && standing.rated_games > 0;
    Ok(Some(Waiting {
        id: record.id,
        name: player.name_on(record.server).to_owned(),
        rating: shows_rating.then(|| rating::current(&standing, session.txn.now())),
        terms: record.terms,
        is_seek,
        is_own,
    }))
}
