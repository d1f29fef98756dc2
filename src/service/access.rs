//! What a caller may be shown, and the bars that hold against them. Every id that comes from a
//! client is loaded through here, since a client can forge one.

use super::{
    Audience, Change, ChannelDirectory, GameView, Occupant, Refusal, Result, Session, Viewer,
    Visibility, game::Match, refusal::ensure,
};
use crate::{
    model::{ChannelId, GameId, Platform, ServerId, UserId},
    rules::Colour,
    store::{
        self, Txn, damage,
        records::{GameRecord, Venues},
    },
};

pub fn viewer<'a>(session: &'a Session) -> Viewer<'a> {
    let (origin, directory) = (session.caller.origin, &session.service.channels);
    Viewer {
        player: session.player_id(),
        channel: origin.channel,
        parent: None,
        server: origin.server,
        reads_all: origin.server.is_some_and(|server| directory.reads_all(server, session.user())),
        directory,
    }
}

/// Whether the answer to the caller may hold something of this visibility.
pub fn may_show(session: &Session, visibility: Visibility) -> bool {
    match visibility {
        Visibility::Hidden => false,
        Visibility::Private => session.caller.audience == Audience::Caller,
        Visibility::Public => true,
    }
}

pub(super) fn may_show_game(session: &Session, record: &GameRecord) -> bool {
    may_show(session, viewer(session).of_game(record))
}

/// Whether everyone on a server that shows the game may watch it.
pub(super) fn is_public(session: &Session, record: &GameRecord) -> bool {
    let mut servers = servers_showing(session, record.server, &record.venues).into_iter();
    record.challenger().is_none()
        && servers.any(|server| any_member(session, server).of_game(record) == Visibility::Public)
}

/// Someone on a server, who is in none of its channels and takes part in nothing.
pub(super) fn any_member<'a>(session: &'a Session, server: ServerId) -> Viewer<'a> {
    let channel = ChannelId::new(Platform::Web, 0);
    Viewer { player: None, channel, server: Some(server), reads_all: false, ..viewer(session) }
}

/// Whether the caller may know of something. If they may, but not in an answer that others read,
/// that is a refusal.
pub fn admit(session: &Session, visibility: Visibility) -> Result<bool, Refusal> {
    let is_known = visibility != Visibility::Hidden;
    ensure(!is_known || may_show(session, visibility), Refusal::OnlyInPrivate).map(|()| is_known)
}

/// None if there is no such game for this caller.
pub(super) fn find(session: &Session, id: GameId) -> Result<Option<Match>> {
    let Some(record) = session.txn.game(id)? else { return Ok(None) };
    let mut visibility = viewer(session).of_game(&record);
    if let Some(fixture) = record.fixture.filter(|_| visibility == Visibility::Hidden)
        && let Some(tournament) = session.txn.tournament(fixture.tournament)?
    {
        visibility = viewer(session).of_fixture(&record, &tournament);
    }
    Ok(admit(session, visibility)?.then(|| Match::of(session.txn, record)).transpose()?)
}

pub(super) fn load(session: &Session, id: GameId) -> Result<Match> {
    Ok(find(session, id)?.ok_or(Refusal::NoSuchGame)?)
}

/// The caller's open games and challenges, anywhere.
pub(super) fn open_games(session: &Session) -> store::Result<Vec<GameRecord>> {
    session.player_id().map_or(Ok(Vec::new()), |player| session.txn.open_games_of(player))
}

pub(super) fn own_side(session: &Session, record: &GameRecord) -> Option<Colour> {
    record.colour_of(session.player_id()?)
}

/// A game that the caller may see, as they see it.
pub(super) fn view_of(session: &Session, game: Match) -> store::Result<GameView> {
    let own_side = own_side(session, &game.record);
    let is_rated_bot_wide = game.record.is_rated_bot_wide();
    let mut view = game.into_view(session.txn, own_side);
    view.viewer_is_guest = session.is_guest();
    if let Some(own) = own_side {
        // Or a player who manages a server could win bot-wide rating by barring their opponent there.
        let venues = if is_rated_bot_wide { Venues::Shared(view.venues[own]) } else { view.venues };
        let servers = servers_showing(session, view.server, &venues);
        // If the bars cannot be read, refusing every move would make the whole server lose on time.
        view.viewer_is_barred =
            damage::or_default(is_barred(session.txn, &servers, session.user()))?;
    } else {
        let viewer = viewer(session);
        let is_here = |side: &Colour| view.venues[*side].is_in(viewer.channel);
        let is_near = |side: &Colour| viewer.server_of(view.venues[*side].home) == viewer.server;
        let side =
            Colour::BOTH.into_iter().find(is_here).or(Colour::BOTH.into_iter().find(is_near));
        let team = Colour::BOTH
            .into_iter()
            .find(|side| is_here(side) && view.sides[*side].occupant == Occupant::Channel(*side));
        view.viewer_venue = view.venue_id(side.unwrap_or(Colour::White));
        if view.vote.is_some() {
            view = view.for_team(team);
            view.viewer_is_barred = damage::or_default(is_barred(
                session.txn,
                viewer.server.as_slice(),
                session.user(),
            ))?;
        }
    }
    Ok(view)
}

/// Publishes what the caller has done to a game, and returns that as they see it.
pub(super) fn publish(session: &mut Session, mut game: Match) -> store::Result<Change> {
    let (events, actor) = (game.events.clone(), own_side(session, &game.record));
    game.publish(session.txn, actor)?;
    Ok(Change { game: view_of(session, game)?, events, actor })
}

/// The servers that show a game: its own, or for one by invitation those of its players' channels.
/// A bar on any of them holds in that game, from wherever the player acts.
pub(super) fn servers_showing(
    session: &Session,
    server: Option<ServerId>,
    venues: &Venues,
) -> Vec<ServerId> {
    let of_side = |colour| server.or_else(|| viewer(session).server_of(venues[colour].home));
    let mut servers: Vec<_> = Colour::BOTH.into_iter().filter_map(of_side).collect();
    servers.dedup();
    servers
}

pub(super) fn is_barred(txn: &Txn, servers: &[ServerId], user: UserId) -> store::Result<bool> {
    for &server in servers {
        if txn.server(Some(server))?.barred.contains(&user) {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn check_not_barred(session: &Session, server: Option<ServerId>) -> Result<()> {
    Ok(ensure(!is_barred(session.txn, server.as_slice(), session.user())?, Refusal::Barred)?)
}

/// Whether the caller is on this server, and manages it or has its organisers' role.
pub(super) fn organises_on(session: &Session, server: ServerId) -> bool {
    let origin = session.caller.origin;
    let has_role = || {
        let role = session.txn.server(Some(server)).ok().and_then(|it| it.organisers_role);
        role.is_some_and(|(role, _)| {
            session.service.channels.has_role(server, session.user(), role)
        })
    };
    origin.server == Some(server) && (origin.caller_manages_server || has_role())
}

/// The caller's channel, or the one that their thread lies in.
pub(super) fn main_channel(session: &Session) -> ChannelId {
    let channel = session.caller.origin.channel;
    session.service.channels.parent_of(channel).unwrap_or(channel)
}

/// Refuses if the server's managers keep the bot to other channels than the caller's.
pub fn check_channel(session: &Session) -> Result<()> {
    let Some(server) = session.caller.origin.server else { return Ok(()) };
    let chosen = damage::or_default(session.txn.server(Some(server)))?.channels;
    let is_allowed = chosen.is_empty() || chosen.contains(&main_channel(session));
    Ok(ensure(is_allowed, Refusal::OnlyInChannels(server, chosen))?)
}

/// Whether the caller has an open game or challenge in their channel, or the channel itself has one.
pub fn plays_here(session: &Session) -> store::Result<bool> {
    let channel = session.caller.origin.channel;
    Ok(open_games(session)?.iter().any(|game| game.is_in(channel))
        || session.txn.vote_game_in(channel)?.is_some_and(|game| game.is_playing()))
}
