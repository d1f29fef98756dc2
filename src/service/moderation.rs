//! What a server's managers can do about its games.

use std::cmp::Reverse;

use super::{
    ChannelDirectory, GameSummary, Refusal, Result, Service, Session, access, game::Match, lists,
    refusal::ensure, tournaments::TournamentRefusal,
};
use crate::{
    model::{GameId, PlayerId, ServerId, UserId},
    store::{
        self, ArchiveRange, Bookmark, Txn, damage,
        records::{EndReason, GameRecord, Pool, ScheduledJob, Stage},
    },
};

/// A manager chooses among this many of the newest games of the server, and of each channel.
const GAMES_SEARCHED: usize = 200;
/// In one transaction, for whose commit other players wait. A scheduled job voids the rest.
const VOIDED_AT_ONCE: usize = 50;

/// The server that the caller is on, if they manage it.
pub fn managed_server(session: &Session) -> Result<ServerId, Refusal> {
    session.caller.origin.managed_server().ok_or(Refusal::OnlyForManagers)
}

/// Ends a game without a result, or deletes a challenge. A tournament's game is ended by setting
/// its result instead, unless the tournament is unreadable.
pub fn stop(session: &mut Session, id: GameId) -> Result<()> {
    let mut game = shown_on_server(session, id)?;
    let tournament =
        game.record.fixture.map_or(Ok(None), |it| session.txn.tournament(it.tournament));
    let needs_result = damage::or_default(tournament)?.is_some();
    match game.record.stage {
        Stage::Over(_) => return Err(Refusal::GameOver.into()),
        Stage::Playing if needs_result => return Err(TournamentRefusal::GameNeedsResult(id).into()),
        // Or a manager could undo a game that they or a friend are losing.
        Stage::Playing if game.record.is_rated_bot_wide() && !game.may_be_aborted() => {
            return Err(Refusal::RatedBeyondServer.into());
        }
        Stage::Challenge(_) => game.delete(None),
        Stage::Playing => game.finish(session.txn, None, EndReason::Stopped)?,
    }
    Ok(game.publish(session.txn, None)?)
}

/// Takes a game's result out of the server's records and ratings. Returns whether it is a
/// tournament's game, whose standings keep the result until another is set.
pub fn void(session: &mut Session, id: GameId) -> Result<bool> {
    let mut game = shown_on_server(session, id)?;
    ensure(can_be_voided(&game.record), Refusal::NoResultToVoid)?;
    game.void(session.txn)?;
    game.publish(session.txn, None)?;
    Ok(game.record.fixture.is_some())
}

/// Voids every result of a person on the server, and returns how many, and whether they have played
/// in a tournament there. Nothing is published, since a board for each of the games would flood their
/// channels.
pub fn void_all_of(session: &mut Session, user: UserId) -> Result<(usize, bool)> {
    let server = managed_server(session)?;
    let Some(player) = session.txn.player_of(user)? else { return Ok((0, false)) };
    let mut count = 0;
    for pool in Pool::BOTH {
        let standing = session.txn.standing(player.id, Some(server), pool)?;
        count += (standing.against_people + standing.against_ai).games() as usize;
    }
    if let Some(rest) = void_some(session.txn, server, player.id, None)? {
        session
            .txn
            .schedule(session.txn.now(), ScheduledJob::VoidResults(server, player.id, rest))?;
    }
    let entered = session.txn.tournaments_of(player.id, usize::MAX)?;
    let is_entrant =
        entered.iter().any(|it| it.server == server && it.entrant_of(player.id).is_some());
    Ok((count, is_entrant))
}

impl Service {
    /// Goes on with [`void_all_of`] for a player with many games, and returns where to go on next.
    pub fn void_results(
        &self,
        server: ServerId,
        player: PlayerId,
        before: Bookmark,
    ) -> store::Result<Option<Bookmark>> {
        self.transact(|txn| void_some(txn, server, player, Some(before)))
    }
}

/// The last game goes first, so that each rating goes back exactly where nothing else has changed it.
fn void_some(
    txn: &mut Txn,
    server: ServerId,
    player: PlayerId,
    before: Option<Bookmark>,
) -> store::Result<Option<Bookmark>> {
    let mut last = None;
    for record in txn.archive(player, Some(server), ArchiveRange::Before(before), VOIDED_AT_ONCE)? {
        last = record.end().map(|end| (end.at, record.id));
        if can_be_voided(&record)
            && let Ok(mut game) = Match::of(txn, record)
        {
            game.void(txn)?;
            txn.save_game(&game.record)?;
        }
    }
    let earlier = txn.archive(player, Some(server), ArchiveRange::Before(last), VOIDED_AT_ONCE)?;
    Ok(last.filter(|_| !earlier.is_empty()))
}

/// The newest games that could be stopped, as far as the manager may see them.
pub fn stoppable(session: &Session) -> Result<Vec<GameSummary>> {
    let server = managed_server(session)?;
    let mut records = session.txn.games_of_server(server, GAMES_SEARCHED)?;
    // Games by invitation are listed only under their channels.
    let channels = session.service.channels.channels_of(server);
    for channel in channels.into_iter().chain([session.caller.origin.channel]) {
        let open = session.txn.open_games_in(channel, GAMES_SEARCHED)?.into_iter();
        records.extend(open.filter(|it| it.server.is_none() && is_shown_on(session, it, server)));
    }
    records.retain(|record| record.end().is_none() && record.fixture.is_none());
    records.sort_by_key(|record| Reverse(record.id));
    Ok(lists::summaries(session, records))
}

/// The same for those that could be voided.
pub fn voidable(session: &Session) -> Result<Vec<GameSummary>> {
    let mut records = session.txn.games_of_server(managed_server(session)?, GAMES_SEARCHED)?;
    records.retain(can_be_voided);
    Ok(lists::summaries(session, records))
}

/// A game by invitation is in no server's records.
fn can_be_voided(record: &GameRecord) -> bool {
    record.server.is_some() && record.end().is_some_and(|end| end.reason.counts())
}

/// Its number also reaches a game that the manager may not see, so nothing of it may be returned.
fn shown_on_server(session: &Session, id: GameId) -> Result<Match> {
    let server = managed_server(session)?;
    let game = Match::load(session.txn, id)?.filter(|it| is_shown_on(session, &it.record, server));
    Ok(game.ok_or(Refusal::NoSuchGame)?)
}

fn is_shown_on(session: &Session, record: &GameRecord, server: ServerId) -> bool {
    record.invitation.is_none()
        && access::servers_showing(session, record.server, &record.venues).contains(&server)
}
