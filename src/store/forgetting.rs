//! Deletes a player, and all that could lead back to them.
//!
//! That includes the channels in which they followed their games, because on Telegram the id of a
//! private chat is the id of the person.

use std::collections::BTreeSet;

use super::{
    Result, Store, StoreError, Txn, codec, damage,
    records::{GameRecord, OutboxEntry, PlayerRecord, ScheduledJob, Seat, Side, VenueId, Venues},
    schema::{
        AI_TALLIES, ARCHIVE, ARCHIVE_ON_SERVER, ATTEMPTS, ENDED_OF_PLAYER, GAMES, HEAD_TO_HEAD,
        LAST_PLAYER, OPEN_OF_PLAYER, PLAYER_OF_USER, PLAYERS, RATED_GAMES, UNAIDED_WINS,
    },
    tombstones::Tombstone,
};
use crate::{
    model::{ChannelId, GameId, PlayerId, ServerId, Timestamp},
    rules::Colour,
};

/// How many entries of a table one transaction deletes. Other writers wait while it commits.
const ERASED_AT_ONCE: usize = 100;
/// A note beside the records, which says that [`Store::finish_earlier_forgetting`] has been done.
pub(super) const IS_CLEANED_UP: &str = "forgotten";

/// Ends a player's open games by the rules of play, and then calls [`Txn::forget_player`].
pub type Forget = fn(&mut Txn, &PlayerRecord) -> Result<()>;

impl Txn<'_> {
    /// Call it once the player's open games have been ended. A long history is left to a scheduled
    /// job, and meanwhile shows neither their name nor their account.
    pub fn forget_player(&mut self, player: &PlayerRecord) -> Result<()> {
        let (id, user) = (player.id, player.user);
        self.tombstones.push(Tombstone::new(id, Some(player)));
        self.delete(&PLAYER_OF_USER, &user);
        self.delete(&PLAYERS, &id);
        self.delete_standings(id)?;
        self.delete_sign_ins(id);
        self.delete_boards(id)?;
        self.forget_in_studies(id)?;
        self.delete_learning(id)?;
        self.delete_puzzles(id)?;
        self.forget_in_tournaments(id)?;
        self.forget_in_votes(id)?;
        // Those of the topics in their private chat.
        self.delete_aliases(ServerId::new(user.platform, user.number))?;

        let open = self.first_keys(&OPEN_OF_PLAYER, &id, usize::MAX)?.into_iter().map(|key| key.1);
        let just_ended = self.game_changes.iter().map(|change| change.record.id);
        for game in open.chain(just_ended).collect::<BTreeSet<_>>() {
            self.readable_games([game])?.pop().map(|game| self.anonymise(game)).transpose()?;
            self.drop_messages_in(game, ChannelId::of_private_chat(user))?;
        }
        self.delete_all(&OPEN_OF_PLAYER, &id)?;
        if self.erase_history(id)? {
            self.schedule(self.now(), ScheduledJob::EraseHistory(user.platform, id))?;
        }
        Ok(())
    }

    /// Forgets a game's messages in one channel, and leaves them as they are there.
    fn drop_messages_in(&mut self, game: GameId, channel: ChannelId) -> Result<()> {
        for venue in VenueId::all_on(channel.platform, game) {
            if self.shown(venue)?.is_some_and(|shown| shown.posted.channel == channel) {
                self.take_shown(venue)?;
            }
            if self.direct_notice(game, venue.side)?.is_some_and(|it| it.posted.channel == channel)
            {
                self.set_direct_notice(game, venue.side, None)?;
            }
            self.update_outbox(venue, |entry| {
                entry.closing.take_if(|closing| closing.posted.channel == channel);
                entry.outdated.retain(|posted| posted.channel != channel);
                entry.stale.retain(|posted| posted.channel != channel);
            })?;
        }
        Ok(())
    }

    /// Deletes some of what a forgotten player has left behind. Says whether more may remain.
    pub fn erase_history(&mut self, player: PlayerId) -> Result<bool> {
        let ended = self.first_keys(&ENDED_OF_PLAYER, &player, ERASED_AT_ONCE)?;
        for game in self.readable_games(ended.iter().map(|key| key.3).collect::<BTreeSet<_>>())? {
            self.anonymise(game)?;
        }
        // An unreadable game leaves its entry behind.
        for key in &ended {
            self.delete(&ENDED_OF_PLAYER, key);
        }
        if ended.len() == ERASED_AT_ONCE {
            return Ok(true);
        }
        let rivals = self.first_keys(&HEAD_TO_HEAD, &player, ERASED_AT_ONCE)?;
        for &(_, server, rival) in &rivals {
            self.delete_head_to_head(player, server, rival);
        }
        let deleted = [
            rivals.len(),
            self.delete_first(&ATTEMPTS, &player, ERASED_AT_ONCE)?,
            self.delete_first(&ARCHIVE, &player, ERASED_AT_ONCE)?,
            self.delete_first(&ARCHIVE_ON_SERVER, &player, ERASED_AT_ONCE)?,
            self.delete_first(&RATED_GAMES, &player, ERASED_AT_ONCE)?,
            self.delete_first(&UNAIDED_WINS, &player, ERASED_AT_ONCE)?,
            self.delete_first(&AI_TALLIES, &player, ERASED_AT_ONCE)?,
        ];
        Ok(deleted.contains(&ERASED_AT_ONCE))
    }

    /// Takes the forgotten players out of a game. It stays only for the sake of an opponent or a channel.
    pub(super) fn anonymise(&mut self, mut game: GameRecord) -> Result<()> {
        for colour in Colour::BOTH {
            if let Some(player) = game.player(colour)
                && !self.contains(&PLAYERS, &player)?
            {
                game.sides[colour] = Side::new(Seat::Forgotten);
            }
            if game.sides[colour].seat == Seat::Forgotten {
                self.set_direct_notice(game.id, colour, None)?;
                self.drop_venue(&mut game, colour)?;
            }
        }
        if let Some(vote) = &mut game.vote {
            for player in vote.people().collect::<Vec<_>>() {
                if !self.contains(&PLAYERS, &player)? {
                    vote.forget(player);
                }
            }
        }
        if game.players().next().is_some() || game.begun_vote().is_some() {
            self.save_game(&game)
        } else {
            self.delete_game(game.id)
        }
    }

    /// Leaves a game with the opponent's venue alone, whose id may change as it becomes the shared one.
    fn drop_venue(&mut self, game: &mut GameRecord, colour: Colour) -> Result<()> {
        let Venues::Apart(venues) = game.venues else { return Ok(()) };
        let (dropped, kept) = (game.venue_id(colour), game.venue_id(!colour));
        game.venues = Venues::Shared(venues[!colour]);
        let shared = game.venue_id(colour);

        let (own, own_board) = (self.take_outbox(dropped)?, self.take_shown(dropped)?);
        let (entry, board) = (self.take_outbox(kept)?, self.take_shown(kept)?);
        self.update_outbox(shared, |empty| *empty = entry)?;
        board.map(|board| self.set_shown(shared, board)).transpose()?;
        // A board that was about to be replaced would go on calling for a move. The bot can delete
        // it only where it is a member.
        let can_go = own.notice.is_some() && venues[colour].external.is_none();
        let outdated = own_board.filter(|_| can_go).map(|board| board.posted);
        self.update_outbox(dropped, |entry| {
            entry.outdated.extend(own.outdated.into_iter().chain(outdated));
            entry.stale.extend(own.stale);
        })
    }

    fn take_outbox(&mut self, venue: VenueId) -> Result<OutboxEntry> {
        let mut taken = OutboxEntry::default();
        self.update_outbox(venue, |entry| taken = std::mem::take(entry))?;
        Ok(taken)
    }
}

impl Store {
    /// Forgets everyone in a restored backup who has a tombstone. Returns how many they were.
    pub(super) fn forget_again(&self, now: Timestamp, forget: Forget) -> Result<usize> {
        // All are judged first, since one of them may be another's witness.
        let mut tombstones = Vec::new();
        for tombstone in self.folder.tombstones.all() {
            let witness = self.read(now, |txn| txn.player(tombstone.witness.0))?;
            tombstones.extend(tombstone.fits(witness.as_ref()).then_some(tombstone));
        }
        let mut count = 0;
        for Tombstone { player: id, .. } in tombstones {
            let Some(player) = self.read(now, |txn| txn.player(id))? else { continue };
            self.transact(now, |txn| forget(txn, &player))?;
            while self.transact(now, |txn| txn.erase_history(id))? {}
            count += 1;
        }
        Ok(count)
    }

    /// Earlier releases wrote no tombstones, and left a forgotten player's private chat in their
    /// games. This makes up for both, once for each store and each restored backup.
    pub(super) fn finish_earlier_forgetting(&self, now: Timestamp) -> Result<()> {
        if self.tree.read().database()?.notes.contains_key(IS_CLEANED_UP)? {
            return Ok(());
        }
        let mut tombstones = self.missing_players(now)?;
        if !tombstones.is_empty() {
            self.walk_prefix(&self.snapshot()?, &[GAMES.tag], &mut || true, |entries| {
                let games = entries.iter().filter_map(|(_, value)| codec::decode(value));
                let games: Vec<GameRecord> = games.filter(has_forgotten_venue).collect();
                self.transact(now, |txn| games.iter().try_for_each(|it| txn.anonymise(it.clone())))
            })?;
            #[expect(
                clippy::redundant_closure_for_method_calls,
                reason = "a path fixes the lifetime"
            )]
            self.transact(now, |txn| txn.forget_recent_actions())?;
            let file = &self.folder.tombstones;
            tombstones.retain(|tombstone| !file.contains(tombstone.player));
            file.add(&tombstones)
                .and_then(|()| file.sync())
                .map_err(StoreError::in_folder(self.folder()))?;
        }
        self.tree.read().database()?.notes.insert(IS_CLEANED_UP, &[])?;
        Ok(())
    }

    /// Players are numbered without gaps, and only forgetting deletes one.
    fn missing_players(&self, now: Timestamp) -> Result<Vec<Tombstone>> {
        let (mut present, mut witness) = (Vec::new(), None::<PlayerRecord>);
        self.walk_prefix(&self.snapshot()?, &[PLAYERS.tag], &mut || true, |entries| {
            present.extend(entries.iter().filter_map(|(key, _)| PLAYERS.parse(key)));
            witness = witness.take().or_else(|| entries.iter().find_map(|it| codec::decode(&it.1)));
            Ok(())
        })?;
        let last = self.read(now, |txn| damage::or_default(txn.get(&LAST_PLAYER, &())))?;
        let missing =
            (1..=last.unwrap_or(0)).map(PlayerId).filter(|id| present.binary_search(id).is_err());
        Ok(missing.map(|id| Tombstone::new(id, witness.as_ref())).collect())
    }
}

fn has_forgotten_venue(game: &GameRecord) -> bool {
    game.has_forgotten_player() && matches!(game.venues, Venues::Apart(_))
}
