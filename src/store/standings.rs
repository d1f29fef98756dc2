//! Ratings and records. They are kept per server. None stands for the games of no server, whose
//! rating is the bot-wide one.
//!
//! They follow from the finished games. So an unreadable one is worked out from those each time that
//! it is needed, and is left as it is until `dama repair` stores the result.

use super::{
    Result, StoreError, Txn, damage,
    records::{Pool, Standing, Tally},
    schema::{HEAD_TO_HEAD, LADDER, LIVE_LADDER, LIVE_STANDINGS, STANDINGS, Table},
};
use crate::model::{Platform, PlayerId, ServerId};

/// What the bot-wide ladder is stored under. The page has no servers, so it is no real one.
const WHOLE_BOT: ServerId = ServerId::new(Platform::Web, 0);

type StandingKey = (PlayerId, Option<ServerId>);
type LadderKey = (ServerId, u64, PlayerId);

fn tables(pool: Pool) -> (Table<StandingKey, Standing>, Table<LadderKey>) {
    match pool {
        Pool::Slow => (STANDINGS, LADDER),
        Pool::Live => (LIVE_STANDINGS, LIVE_LADDER),
    }
}

impl Txn<'_> {
    pub fn standing(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
    ) -> Result<Standing> {
        let stored = self.get(&tables(pool).0, &(player, server)).map(Option::unwrap_or_default);
        damage::or_else(stored, || self.standing_from_games(player, server, pool))
    }

    fn standing_from_games(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
    ) -> Result<Standing> {
        let tally = |is_against_ai| {
            self.tally_from_games(player, server, |game| {
                game.terms.time_control.pool() == pool && game.ai().is_some() == is_against_ai
            })
        };
        let rated = self.rated_games(player, server, pool, usize::MAX)?;
        let mut standing = Standing {
            rated_games: rated.len() as u32,
            against_people: tally(false)?,
            against_ai: tally(true)?,
            ..Standing::default()
        };
        if let Some(last) = rated.first()
            && let Some((colour, end)) = last.colour_of(player).zip(last.end())
            && let Some(changes) = end.ratings
        {
            (standing.rating, standing.last_rated) = (changes[colour].after, Some(end.at));
        }
        // Only the ladder knows what the voiding of an earlier game has done to the rating since.
        if let Some(held) = self.search_ladder(player, server, pool)?
            && Some(held) != ladder_key(player, server, &standing)
        {
            standing.rating.value =
                (u64::from(u32::MAX).saturating_sub(held.1) as f64 + 0.5) / 100.0;
        }
        Ok(standing)
    }

    fn search_ladder(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
    ) -> Result<Option<LadderKey>> {
        let ladder = self.first_keys(&tables(pool).1, &server.unwrap_or(WHOLE_BOT), usize::MAX)?;
        Ok(ladder.into_iter().find(|key| key.2 == player))
    }

    pub fn save_standing(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        standing: &Standing,
        pool: Pool,
    ) -> Result<()> {
        let (standings, ladder) = tables(pool);
        self.leave_ladder(player, server, pool)?;
        if let Some(key) = ladder_key(player, server, standing) {
            self.put(&ladder, &key, &())?;
        }
        self.put_unless_unreadable(&standings, &(player, server), standing)
    }

    /// The rated players of a server or of the whole bot, the best first.
    pub fn ladder(
        &self,
        server: Option<ServerId>,
        pool: Pool,
        limit: usize,
    ) -> Result<Vec<PlayerId>> {
        Ok(self
            .first(&tables(pool).1, &server.unwrap_or(WHOLE_BOT), limit)?
            .into_iter()
            .map(|(key, ())| key.2)
            .collect())
    }

    pub fn head_to_head(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        other: PlayerId,
    ) -> Result<Tally> {
        let stored = self.get(&HEAD_TO_HEAD, &(player, server, other));
        damage::or_else(stored.map(Option::unwrap_or_default), || {
            self.tally_from_games(player, server, |game| game.colour_of(other).is_some())
        })
    }

    pub fn save_head_to_head(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        other: PlayerId,
        tally: Tally,
    ) -> Result<()> {
        self.put_unless_unreadable(&HEAD_TO_HEAD, &(player, server, other), &tally)
    }

    /// Everyone whom a player has met on a server, with the player's score against them.
    pub fn rivals(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<(PlayerId, Tally)>> {
        let score = |(_, _, rival)| Ok((rival, self.head_to_head(player, server, rival)?));
        self.first_keys(&HEAD_TO_HEAD, &(player, server), usize::MAX)?
            .into_iter()
            .map(score)
            .collect()
    }

    /// Their head-to-head scores can be many, and are left to the caller.
    pub(super) fn delete_standings(&mut self, player: PlayerId) -> Result<()> {
        let mut standings = self.first_keys(&STANDINGS, &player, usize::MAX)?;
        standings.extend(self.first_keys(&LIVE_STANDINGS, &player, usize::MAX)?);
        standings.into_iter().try_for_each(|(_, server)| self.delete_standing(player, server))
    }

    pub(super) fn delete_standing(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<()> {
        for pool in Pool::BOTH {
            self.leave_ladder(player, server, pool)?;
            self.delete(&tables(pool).0, &(player, server));
        }
        Ok(())
    }

    /// From both players' side.
    pub(super) fn delete_head_to_head(
        &mut self,
        one: PlayerId,
        server: Option<ServerId>,
        other: PlayerId,
    ) {
        self.delete(&HEAD_TO_HEAD, &(one, server, other));
        self.delete(&HEAD_TO_HEAD, &(other, server, one));
    }

    fn leave_ladder(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
    ) -> Result<()> {
        let (standings, ladder) = tables(pool);
        let held = match self.get(&standings, &(player, server)) {
            Err(StoreError::Unreadable(_)) => self.search_ladder(player, server, pool)?,
            standing => standing?.and_then(|standing| ladder_key(player, server, &standing)),
        };
        if let Some(key) = held {
            self.delete(&ladder, &key);
        }
        Ok(())
    }
}

fn ladder_key(
    player: PlayerId,
    server: Option<ServerId>,
    standing: &Standing,
) -> Option<LadderKey> {
    let hundredths = (standing.rating.value * 100.0) as u32;
    let key = (server.unwrap_or(WHOLE_BOT), u64::from(u32::MAX - hundredths), player);
    (standing.rated_games > 0).then_some(key)
}
