//! A player's finished games, sorted by when they ended, and the player's results against the AI.
//! Saving or deleting a game updates all of this, so a migration needs no code for it.

use std::{cmp::Ordering, collections::BTreeSet};

use super::{
    Result, Txn, damage,
    key::TableKey,
    records::{EndReason, GameRecord, Pool, Tally},
    schema::{
        AI_TALLIES, ARCHIVE, ARCHIVE_ON_SERVER, GAMES_OF_SERVER, RATED_GAMES, Table, UNAIDED_WINS,
    },
};
use crate::model::{AiStrength, GameId, PlayerId, ServerId, Strength, Timestamp};

/// A game's place in an archive: when it ended, and its id.
pub type Bookmark = (Timestamp, GameId);

/// The games that ended before or after a bookmark, the nearest first. The bookmark's own game is left
/// out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveRange {
    /// Without a bookmark, from the newest game.
    Before(Option<Bookmark>),
    /// Without a bookmark, from the oldest game.
    After(Option<Bookmark>),
}

impl Txn<'_> {
    /// A player's finished games on one server or anywhere, in the order of the range.
    pub fn archive(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        range: ArchiveRange,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        match server {
            Some(server) => self.archived(&ARCHIVE_ON_SERVER, &(player, server), range, limit),
            None => self.archived(&ARCHIVE, &player, range, limit),
        }
    }

    /// The last games that a player has finished, and as many of a server's newest, open or not.
    pub fn latest_game_ids(
        &self,
        player: Option<PlayerId>,
        server: Option<ServerId>,
        limit: usize,
    ) -> Result<BTreeSet<GameId>> {
        let mut ids = BTreeSet::new();
        if let Some(player) = player {
            ids.extend(
                self.last(&ARCHIVE, &player, limit)?.into_iter().map(|((_, (_, id)), ())| id),
            );
        }
        if let Some(server) = server {
            ids.extend(
                self.last(&GAMES_OF_SERVER, &server, limit)?.into_iter().map(|((_, id), ())| id),
            );
        }
        Ok(ids)
    }

    /// The games that changed a player's rating on a server, the last one first.
    pub fn rated_games(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        pool: Pool,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        self.archived(&RATED_GAMES, &(player, server, pool), ArchiveRange::Before(None), limit)
    }

    /// A player's record on a server against each strength that they have met.
    pub fn ai_tallies(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<(Strength, Tally)>> {
        let keys = self.first_keys(&AI_TALLIES, &(player, server), usize::MAX)?;
        keys.into_iter().map(|key| Ok((key.2.strength(), self.ai_tally(key)?))).collect()
    }

    pub(super) fn ai_tally(&self, key: TallyKey) -> Result<Tally> {
        damage::or_else(self.get(&AI_TALLIES, &key).map(Option::unwrap_or_default), || {
            self.tally_from_games(key.0, key.1, |game| {
                result_against_ai(game).is_some_and(|(own, _)| own == key)
            })
        })
    }

    /// Counts a player's results on a server anew, in place of a record that is unreadable.
    pub(super) fn tally_from_games(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        is_counted: impl Fn(&GameRecord) -> bool,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        for game in self.archive(player, server, ArchiveRange::Before(None), usize::MAX)? {
            let Some((colour, end)) = game.colour_of(player).zip(game.end()) else { continue };
            if game.server == server && end.reason.counts() && is_counted(&game) {
                *tally.count_of(end.result_for(colour)) += 1;
            }
        }
        Ok(tally)
    }

    /// The highest strength that a player has beaten on a server, from the usual start and without
    /// help.
    pub fn highest_beaten(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Option<Strength>> {
        Ok(self.last(&UNAIDED_WINS, &(player, server), 1)?.pop().map(|(key, ())| key.2))
    }

    /// An unreadable game does not count towards the limit, so that it hides none behind it.
    fn archived<Owner: TableKey>(
        &self,
        table: &Table<(Owner, Bookmark)>,
        owner: &Owner,
        range: ArchiveRange,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        let (ArchiveRange::Before(mut bookmark) | ArchiveRange::After(mut bookmark)) = range;
        let (backwards, mut games) = (matches!(range, ArchiveRange::Before(_)), Vec::new());
        loop {
            let wanted = limit - games.len();
            let keys = self.keys_beyond(table, owner, bookmark.as_ref(), backwards, wanted)?;
            games.extend(self.readable_games(keys.iter().map(|(_, (_, id))| *id))?);
            if keys.len() < wanted || games.len() == limit {
                return Ok(games);
            }
            bookmark = keys.last().map(|(_, last)| *last);
        }
    }

    /// Takes a game's old result out of its player's tally against the AI, and puts the new one in.
    pub(super) fn update_ai_tally(
        &mut self,
        before: Option<&GameRecord>,
        after: Option<&GameRecord>,
    ) -> Result<()> {
        for (game, change) in [(before, -1), (after, 1)] {
            let Some((key, result)) = game.and_then(result_against_ai) else { continue };
            let mut tally = self.ai_tally(key)?;
            let count = tally.count_of(result);
            *count = count.saturating_add_signed(change);
            if tally.games() == 0 {
                self.delete(&AI_TALLIES, &key);
            } else {
                self.put_unless_unreadable(&AI_TALLIES, &key, &tally)?;
            }
        }
        Ok(())
    }
}

/// A game's entries in its players' archives. An aborted game has next to no moves, and gets none.
pub(super) fn index_keys(game: &GameRecord) -> Vec<Vec<u8>> {
    let Some(end) = game.end().filter(|end| end.reason != EndReason::Aborted) else {
        return Vec::new();
    };
    let (bookmark, pool) = ((end.at, game.id), game.terms.time_control.pool());
    let keys_of = |player| {
        [
            Some(ARCHIVE.key(&(player, bookmark))),
            game.server.map(|server| ARCHIVE_ON_SERVER.key(&((player, server), bookmark))),
            end.ratings.map(|_| RATED_GAMES.key(&((player, game.server, pool), bookmark))),
        ]
    };
    game.players().flat_map(keys_of).chain([unaided_win(game)]).flatten().collect()
}

fn unaided_win(game: &GameRecord) -> Option<Vec<u8>> {
    let ((player, server, beaten), result) = result_against_ai(game)?;
    (result.is_gt() && game.is_unaided && game.terms.set_position.is_none())
        .then(|| UNAIDED_WINS.key(&(player, server, beaten.strength(), game.id)))
}

type TallyKey = (PlayerId, Option<ServerId>, AiStrength);

/// The tally that a game counts in, and whether the player did better than the AI.
fn result_against_ai(game: &GameRecord) -> Option<(TallyKey, Ordering)> {
    let ((ai, strength), end) = (game.ai()?, game.end().filter(|end| end.reason.counts())?);
    Some(((game.player(!ai)?, game.server, strength.canonical()), end.result_for(!ai)))
}
