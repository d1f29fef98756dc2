//! Games, and the indexes that follow from them.

use std::collections::BTreeSet;

use super::{
    Result, Txn, Uptime, archive, damage,
    key::TableKey,
    records::{GameRecord, Stage},
    schema::{
        ALARMS, AWAITING_AI, ENDED_OF_PLAYER, FIXTURES_IN_CHANNEL, GAMES, GAMES_OF_SERVER,
        LAST_GAME, LIVE_GAMES, OPEN_IN_CHANNEL, OPEN_OF_PLAYER, RUNNING_ON_SERVER, SHOWN, Table,
    },
    seeks, votes,
};
use crate::{
    model::{ChannelId, GameId, Platform, PlayerId, ServerId},
    rules::Colour,
};

impl Txn<'_> {
    pub fn new_game_id(&mut self) -> Result<GameId> {
        self.next_number(&LAST_GAME).map(GameId)
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        self.get(&GAMES, &id)
    }

    pub fn save_game(&mut self, game: &GameRecord) -> Result<()> {
        self.reindex(game.id, Some(game))?;
        if game.awaits_engine() {
            self.dirty_games.push(game.id);
            self.wakes_ai = true;
        }
        self.put(&GAMES, &game.id, game)
    }

    pub fn delete_game(&mut self, id: GameId) -> Result<()> {
        for venue in self.game(id)?.iter().flat_map(GameRecord::venue_ids) {
            self.delete(&SHOWN, &venue);
        }
        self.delete_game_record(id)
    }

    /// Leaves the note of which messages show the game, so that the outbox can still remove them.
    pub fn delete_game_record(&mut self, id: GameId) -> Result<()> {
        self.reindex(id, None)?;
        self.delete(&GAMES, &id);
        self.delete_voters(id)
    }

    /// The newest games and challenges that are open in a channel or in its threads.
    pub fn open_games_in(&self, channel: ChannelId, limit: usize) -> Result<Vec<GameRecord>> {
        self.newest_games(&OPEN_IN_CHANNEL, &channel, limit)
    }

    /// The last game of the newest tournament that has had any in a channel or in its threads.
    pub fn last_fixture_in(&self, channel: ChannelId) -> Result<Option<GameRecord>> {
        let index = self.last(&FIXTURES_IN_CHANNEL, &channel, 1)?;
        Ok(self.readable_games(index.into_iter().map(|(key, ())| key.2))?.pop())
    }

    /// A player's open games and challenges, the oldest first.
    pub fn open_games_of(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        let index = self.first(&OPEN_OF_PLAYER, &player, usize::MAX)?;
        self.readable_games(index.into_iter().map(|(key, ())| key.1))
    }

    /// A player's finished games in a channel, the last one first.
    pub fn ended_games_in(
        &self,
        channel: ChannelId,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        let index = self.last(&ENDED_OF_PLAYER, &(player, channel), limit)?;
        self.readable_games(index.into_iter().map(|(key, ())| key.3))
    }

    /// A server's newest games, open or not.
    pub fn games_of_server(&self, server: ServerId, limit: usize) -> Result<Vec<GameRecord>> {
        self.newest_games(&GAMES_OF_SERVER, &server, limit)
    }

    /// A server's newest running games.
    pub fn running_games_on(&self, server: ServerId, limit: usize) -> Result<Vec<GameRecord>> {
        self.newest_games(&RUNNING_ON_SERVER, &server, limit)
    }

    /// The games in which the AI has to move, to answer an offer, or to find a channel's best moves.
    pub fn games_awaiting_ai(&self) -> Result<Vec<GameId>> {
        Ok(self.first(&AWAITING_AI, &(), usize::MAX)?.into_iter().map(|(id, ())| id).collect())
    }

    /// The running games with a clock that have a player on this platform.
    pub fn live_games(&self, platform: Platform, limit: usize) -> Result<Vec<GameId>> {
        Ok(self.first_keys(&LIVE_GAMES, &platform, limit)?.into_iter().map(|key| key.1).collect())
    }

    /// The alarms that are due, the oldest first.
    pub fn due_alarms(&self, platform: Platform, limit: usize) -> Result<Vec<(Uptime, GameId)>> {
        let alarms = self.first(&ALARMS, &platform, limit)?.into_iter().map(|(alarm, ())| alarm);
        Ok(alarms.take_while(|&(at, _)| self.has_come(at)).collect())
    }

    /// Takes an alarm out of the index, whatever its game's record says.
    pub fn drop_alarm(&mut self, at: Uptime, id: GameId) -> Result<()> {
        if self.get(&ALARMS, &(at, id))?.is_some() {
            self.delete(&ALARMS, &(at, id));
        }
        Ok(())
    }

    /// Skips an unreadable game, so that it does not hide the others of a list.
    pub(super) fn readable_games(
        &self,
        ids: impl IntoIterator<Item = GameId>,
    ) -> Result<Vec<GameRecord>> {
        ids.into_iter().filter_map(|id| damage::or_default(self.game(id)).transpose()).collect()
    }

    pub(super) fn newest_games<K: TableKey>(
        &self,
        index: &Table<(K, GameId)>,
        owner: &K,
        limit: usize,
    ) -> Result<Vec<GameRecord>> {
        self.readable_games(self.last(index, owner, limit)?.into_iter().map(|(key, ())| key.1))
    }

    fn reindex(&mut self, id: GameId, new: Option<&GameRecord>) -> Result<()> {
        let old = self.game(id)?;
        self.update_ai_tally(old.as_ref(), new)?;
        let [before, keys] =
            [old.as_ref(), new].map(|game| game.map(index_keys).unwrap_or_default());
        self.replace_index_keys(&before, &keys);
        Ok(())
    }
}

pub(super) fn index_keys(game: &GameRecord) -> BTreeSet<Vec<u8>> {
    let id = game.id;
    let [white, black] = Colour::BOTH.map(|colour| game.venues[colour]);
    let channels = [white.home, white.channel(), black.home, black.channel()];
    let mut keys = BTreeSet::new();
    if let Stage::Over(end) = &game.stage {
        for player in game.players() {
            keys.extend(
                channels.map(|channel| ENDED_OF_PLAYER.key(&(player, channel, end.at, id))),
            );
        }
    } else {
        keys.extend(channels.map(|channel| OPEN_IN_CHANNEL.key(&(channel, id))));
        keys.extend(game.players().map(|player| OPEN_OF_PLAYER.key(&(player, id))));
    }
    if let Some(fixture) = game.fixture {
        keys.extend(channels.map(|it| FIXTURES_IN_CHANNEL.key(&(it, fixture.tournament, id))));
    }
    keys.extend(archive::index_keys(game));
    keys.extend(seeks::index_keys(game));
    keys.extend(votes::index_keys(game));
    keys.extend(game.server.map(|server| GAMES_OF_SERVER.key(&(server, id))));
    if game.clocks.is_some() {
        keys.extend(game.venue_ids().map(|venue| LIVE_GAMES.key(&(venue.platform, id))));
    }
    keys.extend(
        game.server.filter(|_| game.is_playing()).map(|it| RUNNING_ON_SERVER.key(&(it, id))),
    );
    keys.extend(game.awaits_engine().then(|| AWAITING_AI.key(&id)));
    keys.extend(game.alarm.map(|alarm| ALARMS.key(&(alarm.at, id))));
    keys
}
