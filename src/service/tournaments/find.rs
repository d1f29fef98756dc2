//! Finding tournaments and their games. Each function leaves out what its caller may not see.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{TournamentRefusal, TournamentSummary, TournamentView, state::Tournament};
use crate::{
    model::{GameId, PlayerId, TournamentId, UserId},
    rules::Colour,
    service::{
        Caller, GameView, Refusal, Result, Session, Viewer, Visibility, access, game::Match,
        refusal::ensure,
    },
    store::{
        self, damage,
        records::{Fixture, GameRecord, Pairing, TournamentRecord},
    },
};

/// Of those that are over, so many of a server's and of a player's newest are listed.
const RECENT: usize = 25;

pub fn view(session: &Session, id: TournamentId) -> Result<TournamentView> {
    Ok(view_of(session, &load(session, id)?)?)
}

/// For someone who has the tournament's address. Unless they may see it anyway, `look` gets the session
/// of a member of its server who is in none of its channels.
pub fn watch<T>(
    session: &mut Session,
    id: TournamentId,
    look: impl FnOnce(&Session) -> Result<T>,
) -> Result<T> {
    if admitted(session, id)?.is_some() {
        return look(session);
    }
    let mut member = Caller { language: Some(session.language), ..Caller::nobody() };
    member.origin.server = session.txn.tournament(id)?.map(|record| record.server);
    look(&Session::new(session.service, &member, session.txn)?)
}

/// The view with its `season_table`, which takes loading every evening.
pub fn view_with_season(session: &Session, id: TournamentId) -> Result<TournamentView> {
    let tournament = load(session, id)?;
    let mut view = view_of(session, &tournament)?;
    if view.has_season_table() {
        view.season_table = tournament.season_table(session.txn)?;
    }
    Ok(view)
}

/// The tournament as it stood when a round ended.
pub fn view_after(session: &Session, id: TournamentId, round: usize) -> Result<TournamentView> {
    let tournament = load(session, id)?;
    ensure(round <= tournament.record.round, TournamentRefusal::MovedOn)?;
    let mut view = view_of(session, &tournament.after_round(round))?;
    view.is_past = true;
    Ok(view)
}

/// The tournaments that the caller can reach from here: the open ones first, and then the newest.
pub fn within_reach(session: &Session) -> store::Result<Vec<TournamentSummary>> {
    let (server, mut records) = (session.caller.origin.server, Vec::new());
    if let Some(server) = server {
        records.extend(session.txn.open_tournaments(server)?);
        records.extend(session.txn.tournaments_on(server, RECENT)?);
    }
    if let Some(player) = session.player_id() {
        records.extend(session.txn.tournaments_of(player, RECENT)?);
    }
    records.retain(|record| server.is_none_or(|it| it == record.server));
    let sorted: BTreeMap<_, _> =
        records.into_iter().map(|it| ((it.is_over(), Reverse(it.id)), it)).collect();
    summaries(session, sorted.into_values())
}

/// The tournaments that a player has won on the caller's server, the newest first.
pub fn won_by(session: &Session, player: PlayerId) -> store::Result<Vec<TournamentSummary>> {
    let (server, mut records) = (session.caller.origin.server, Vec::new());
    for id in server.map_or(Ok(Vec::new()), |server| session.txn.titles(player, server))? {
        records.extend(damage::or_default(session.txn.tournament(id))?);
    }
    summaries(session, records.into_iter())
}

/// The tournament whose game is or was played in the caller's channel, if that is a thread.
pub fn of_thread(session: &Session) -> store::Result<Option<TournamentId>> {
    let origin = session.caller.origin;
    let game = match session.txn.open_games_in(origin.channel, 1)?.pop() {
        // A private chat holds games of many tournaments, so only a running one counts there.
        None if origin.server.is_some() => session.txn.last_fixture_in(origin.channel)?,
        open => open,
    };
    let is_in_thread = |game: &GameRecord| game.venues[game.turn()].home != origin.channel;
    Ok(game.filter(is_in_thread).and_then(|game| game.fixture).map(|it| it.tournament))
}

/// The pairing that a game is played for.
pub fn fixture(session: &Session, game: GameId) -> Result<Fixture> {
    let fixture = session.txn.game(game)?.and_then(|game| game.fixture);
    let known = fixture.map_or(Ok(None), |it| admitted(session, it.tournament))?;
    let pairings = known.map_or(Ok(Vec::new()), |it| session.txn.pairings(it.id))?;
    // A game from before its round was paired again no longer stands for its board.
    let is_paired = pairings.iter().any(|it| it.game == Some(game));
    Ok(fixture.filter(|_| is_paired).ok_or(TournamentRefusal::NoSuchGame)?)
}

/// The id that an account has in any tournament that it has entered.
pub fn entrant_id(session: &Session, user: UserId) -> Result<PlayerId> {
    Ok(session.txn.player_of(user)?.ok_or(TournamentRefusal::NoSuchEntrant)?.id)
}

/// The games of the `wanted` pairings, each replayed only when it is taken. One that was played in
/// a private channel before the tournament moved is left out for those who cannot see that channel.
pub fn games<'a>(
    session: &'a Session,
    id: TournamentId,
    wanted: impl Fn(&Pairing) -> bool + 'a,
) -> Result<impl Iterator<Item = store::Result<(Pairing, GameView)>> + 'a> {
    let (Tournament { record, pairings, .. }, viewer) = (load(session, id)?, viewer(session)?);
    let game = move |pairing: Pairing| {
        let game = pairing.game.map_or(Ok(None), |id| Match::load(session.txn, id));
        let shown = damage::or_default(game)?
            .filter(|game| access::may_show(session, viewer.of_fixture(&game.record, &record)));
        shown.map(|game| Ok((pairing, access::view_of(session, game)?))).transpose()
    };
    Ok(pairings.into_iter().filter(wanted).map(game).filter_map(store::Result::transpose))
}

pub fn check_may_organise(session: &Session, view: &TournamentView) -> Result<()> {
    ensure(view.may_organise, TournamentRefusal::OnlyOrganiser)?;
    // A manager who is barred from playing still manages.
    let is_manager = session.caller.origin.managed_server() == Some(view.server);
    access::check_not_barred(session, Some(view.server).filter(|_| !is_manager))
}

/// Refuses unless the caller may post the tournament's standings for everyone in their channel.
pub fn check_may_post(session: &Session, view: &TournamentView) -> Result<()> {
    ensure(view.is_public || session.caller.origin.is_private(), Refusal::OnlyInPrivate)?;
    if session.caller.origin.channel != view.channel {
        access::check_channel(session)?;
    }
    access::check_not_barred(session, Some(view.server))
}

/// Every id that comes from a client goes through here, since a client can forge one.
pub(super) fn load(session: &Session, id: TournamentId) -> Result<Tournament> {
    let record = admitted(session, id)?.ok_or(TournamentRefusal::NotFound)?;
    Ok(Tournament::of(session.txn, record)?)
}

pub(super) fn view_of(session: &Session, tournament: &Tournament) -> store::Result<TournamentView> {
    let mut view = TournamentView::of(session.txn, tournament, Some(session))?;
    view.is_public = viewer(session)?.of_tournament(&tournament.record) == Visibility::Public;
    Ok(view)
}

fn admitted(session: &Session, id: TournamentId) -> Result<Option<TournamentRecord>> {
    let Some(record) = session.txn.tournament(id)? else { return Ok(None) };
    Ok(access::admit(session, viewer(session)?.of_tournament(&record))?.then_some(record))
}

fn summaries(
    session: &Session,
    records: impl Iterator<Item = TournamentRecord>,
) -> store::Result<Vec<TournamentSummary>> {
    let viewer = viewer(session)?;
    let shown = records.filter(|it| access::may_show(session, viewer.of_tournament(it)));
    Ok(shown.map(|record| TournamentSummary::of(&record, Some(session))).collect())
}

/// The caller, who in the thread of a tournament's game also sees that thread's channel.
fn viewer<'a>(session: &'a Session) -> store::Result<Viewer<'a>> {
    let viewer = access::viewer(session);
    let game = session.txn.last_fixture_in(viewer.channel)?.filter(|_| viewer.server.is_some());
    Ok(Viewer { parent: game.map(|game| game.venues[Colour::White].home), ..viewer })
}
