//! The voters of the games that channels play, and the indexes of those games.

use std::time::Duration;

use super::{
    Result, Txn,
    records::{GameRecord, Voter},
    schema::{
        GAMES_OF_SERVER, GUARDED_POSITIONS, LIVE_GAMES, NAMED_IN_VOTES, RUNNING_ON_SERVER,
        VOTE_GAMES, VOTER_IN, VOTERS,
    },
};
use crate::{
    model::{ChannelId, GameId, PlayerId, Timestamp},
    rules::Colour,
};

/// While a window no longer than this is open, seconds matter as they do in a live game.
const LONGEST_LIVE_WINDOW: Duration = Duration::from_hours(1);

impl Txn<'_> {
    /// The vote game that is running in a channel, or else the last that has ended there.
    pub fn vote_game_in(&self, channel: ChannelId) -> Result<Option<GameRecord>> {
        let index = self.last(&VOTE_GAMES, &channel, 1)?;
        Ok(self.readable_games(index.into_iter().map(|(key, ())| key.1))?.pop())
    }

    /// The running vote games that a player takes part in.
    pub fn vote_games_of(&self, player: PlayerId) -> Result<Vec<GameId>> {
        Ok(self.first_keys(&VOTER_IN, &player, usize::MAX)?.iter().map(|key| key.1).collect())
    }

    pub fn has_guarded_positions(&self) -> Result<bool> {
        Ok(!self.first_keys(&GUARDED_POSITIONS, &(), 1)?.is_empty())
    }

    /// The vote games that close the engine to the position with this hash.
    pub fn games_guarding(&self, hash: u64) -> Result<Vec<GameId>> {
        let index = self.first_keys(&GUARDED_POSITIONS, &hash, usize::MAX)?;
        Ok(index.iter().map(|key| key.1).collect())
    }

    /// Someone whose record is unreadable can vote anew.
    pub fn voter(&self, game: GameId, player: PlayerId) -> Result<Option<Voter>> {
        self.get_or_discard(&VOTERS, &(game, player))
    }

    pub fn voters(&self, game: GameId) -> Result<Vec<(PlayerId, Voter)>> {
        let voters = self.first(&VOTERS, &game, usize::MAX)?;
        Ok(voters.into_iter().map(|(key, voter)| (key.1, voter)).collect())
    }

    pub fn save_voter(&mut self, game: GameId, player: PlayerId, voter: &Voter) -> Result<()> {
        if !self.contains(&VOTER_IN, &(player, game))? {
            self.put(&VOTER_IN, &(player, game), &())?;
        }
        self.put(&VOTERS, &(game, player), voter)
    }

    pub fn delete_voters(&mut self, game: GameId) -> Result<()> {
        for (_, player) in self.first_keys(&VOTERS, &game, usize::MAX)? {
            self.delete_voter(game, player);
        }
        Ok(())
    }

    fn delete_voter(&mut self, game: GameId, player: PlayerId) {
        self.delete(&VOTERS, &(game, player));
        self.delete(&VOTER_IN, &(player, game));
    }

    /// The games go on without the player, whose open vote no longer counts.
    pub(super) fn forget_in_votes(&mut self, player: PlayerId) -> Result<()> {
        for game in self.vote_games_of(player)? {
            self.delete_voter(game, player);
        }
        let named = self.first_keys(&NAMED_IN_VOTES, &player, usize::MAX)?;
        for game in self.readable_games(named.into_iter().map(|key| key.1))? {
            self.anonymise(game)?;
        }
        self.delete_all(&NAMED_IN_VOTES, &player)
    }

    /// Takes a game out of the indexes of vote games, without reading its record.
    pub(super) fn unlist_vote_game(&mut self, id: GameId) -> Result<()> {
        self.unlist(&VOTE_GAMES, id)?;
        self.unlist(&NAMED_IN_VOTES, id)?;
        self.unlist(&GUARDED_POSITIONS, id)
    }
}

pub(super) fn index_keys(game: &GameRecord) -> Vec<Vec<u8>> {
    let (id, Some(vote)) = (game.id, game.begun_vote()) else { return Vec::new() };
    let ended = game.end().map_or(Timestamp(u64::MAX), |end| end.at);
    let mut keys = Vec::new();
    for side in Colour::BOTH {
        let channels = [game.venues[side].home, game.venues[side].channel()];
        keys.extend(channels.map(|channel| VOTE_GAMES.key(&((channel, ended), id))));
        // A game between two channels has no server of its own, and goes with the data of either.
        if let Some(server) = vote.servers[side] {
            keys.push(GAMES_OF_SERVER.key(&(server, id)));
            keys.extend(game.is_playing().then(|| RUNNING_ON_SERVER.key(&(server, id))));
        }
    }
    keys.extend(vote.people().map(|player| NAMED_IN_VOTES.key(&(player, id))));
    keys.extend(vote.guarded.iter().map(|&hash| GUARDED_POSITIONS.key(&(hash, id))));
    let closes_soon = vote.closes_at.filter(|_| vote.window <= LONGEST_LIVE_WINDOW);
    keys.extend(closes_soon.map(|at| LIVE_GAMES.key(&(at.platform(), id))));
    keys
}
