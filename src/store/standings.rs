//! Ratings and records. They are kept per server; None stands for private conversations.

use super::{
    Result, StoreError, Txn,
    records::{Pool, Standing, Tally},
    schema::{HEAD_TO_HEAD, LADDER, LIVE_LADDER, LIVE_STANDINGS, STANDINGS, Table},
};
use crate::model::{PlayerId, ServerId};

type StandingKey = (PlayerId, Option<ServerId>);
type Rung = (ServerId, u64, PlayerId);

fn tables(pool: Pool) -> (Table<StandingKey, Standing>, Table<Rung>) {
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
        Ok(self.get_if_readable(&tables(pool).0, &(player, server))?.unwrap_or_default())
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
        if let Some(key) = rung(player, server, standing) {
            self.put(&ladder, &key, &())?;
        }
        self.put(&standings, &(player, server), standing)
    }

    /// A server's rated players, the best first.
    pub fn ladder(&self, server: ServerId, pool: Pool, limit: usize) -> Result<Vec<PlayerId>> {
        Ok(self
            .first(&tables(pool).1, &server, limit)?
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
        Ok(self.get_if_readable(&HEAD_TO_HEAD, &(player, server, other))?.unwrap_or_default())
    }

    pub fn save_head_to_head(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        other: PlayerId,
        tally: Tally,
    ) -> Result<()> {
        self.put(&HEAD_TO_HEAD, &(player, server, other), &tally)
    }

    /// Everyone whom a player has met on a server, with the player's score against them.
    pub fn rivals(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<(PlayerId, Tally)>> {
        let scores = self.first(&HEAD_TO_HEAD, &(player, server), usize::MAX)?;
        Ok(scores.into_iter().map(|(key, tally)| (key.2, tally)).collect())
    }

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
        for (_, _, rival) in self.first_keys(&HEAD_TO_HEAD, &(player, server), usize::MAX)? {
            self.delete(&HEAD_TO_HEAD, &(player, server, rival));
            self.delete(&HEAD_TO_HEAD, &(rival, server, player));
        }
        Ok(())
    }

    fn leave_ladder(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
    ) -> Result<()> {
        let ((standings, ladder), Some(id)) = (tables(pool), server) else { return Ok(()) };
        let held = match self.get(&standings, &(player, server)) {
            // Without the rating, the rung has to be searched for.
            Err(StoreError::Unreadable(_)) => {
                self.first_keys(&ladder, &id, usize::MAX)?.into_iter().find(|it| it.2 == player)
            }
            standing => standing?.and_then(|standing| rung(player, server, &standing)),
        };
        if let Some(key) = held {
            self.delete(&ladder, &key);
        }
        Ok(())
    }
}

fn rung(player: PlayerId, server: Option<ServerId>, standing: &Standing) -> Option<Rung> {
    let hundredths = (standing.rating.value * 100.0) as u32;
    (standing.rated_games > 0).then_some((server?, u64::from(u32::MAX - hundredths), player))
}
