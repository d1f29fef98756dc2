//! A game that a channel plays by voting, against the AI or against another channel.
//!
//! A channel has one at a time. Whoever is in it has one vote a turn, which stays secret and can be
//! changed until the window closes.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    Account, Change, GameSummary, GameView, Person, Refusal, Result, Session, VoteRefusal, access,
    ai_games, fair_play,
    game::{Match, NewGame},
    quota,
    refusal::ensure,
    transport::Location,
};
use crate::{
    model::{AiStrength, GameId, PlayerId, ServerId},
    notation,
    rules::{Colour, RuleSet},
    store::{
        self, Txn,
        records::{GameRecord, OfferKind, Seat, Side, Sides, TimeControl, Vote, VoteGame, Voter},
    },
};

pub const WINDOWS: RangeInclusive<Duration> =
    Duration::from_secs(10)..=Duration::from_hours(3 * 24);
pub const USUAL_WINDOW: Duration = Duration::from_mins(1);
/// A board's message has room for so many mentions on either platform.
const MOST_PINGED: usize = 25;

/// What a channel's game against the AI is to be like.
#[derive(Clone, Copy)]
pub struct ChannelGame {
    pub strength: AiStrength,
    /// The channel's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub window: Duration,
}

/// Until the first vote, whoever started the channel's game can replace it.
pub fn start(session: &mut Session, wanted: ChannelGame, mut location: Location) -> Result<Change> {
    let ChannelGame { strength, colour, rules, window } = wanted;
    let vote = new_vote_game(session, colour, window)?;
    quota::check_engine_time(session)?;
    if let Some(old) = running_here(session)? {
        let mut old = Match::of(session.txn, old)?;
        let is_host = own_record(session, old.record.id)?.is_some_and(|voter| voter.is_host);
        let has_votes =
            old.is_window_open() || old.record.vote.iter().any(|it| it.tallies != Sides::default());
        ensure(is_host && !has_votes, VoteRefusal::ChannelIsPlaying(old.record.id))?;
        location = ai_games::take_over_thread(&old, location);
        old.delete(None);
        old.publish(session.txn, None)?;
    }
    let seats = Sides::from_fn(|it| if it == colour { Seat::Channel } else { Seat::Ai(strength) });
    let terms = session.service.options.terms(rules, TimeControl::None);
    let (server, language) = (location.server, session.shared_language(location.server)?);
    let new = NewGame { server, venues: location.venues(language), terms, seats, fixture: None };
    let mut game = Match::start(session.txn, new)?;
    game.record.vote = Some(vote);
    game.await_votes(session.txn);
    let (player, host) = take_part(session, game.record.id, colour)?;
    session.txn.save_voter(game.record.id, player, &Voter { is_host: true, ..host })?;
    Ok(access::publish(session, game)?)
}

/// For a game in which the caller's channel has this colour.
pub(super) fn new_vote_game(
    session: &Session,
    colour: Colour,
    window: Duration,
) -> Result<Box<VoteGame>> {
    let server = own_server(session)?;
    access::check_not_barred(session, Some(server))?;
    ensure(WINDOWS.contains(&window), VoteRefusal::WindowOutOfRange)?;
    let servers = Sides::from_fn(|side| (side == colour).then_some(server));
    Ok(Box::new(VoteGame { window, servers, ..VoteGame::default() }))
}

/// The bot has to post there by itself, and others have to read along.
fn own_server(session: &Session) -> Result<ServerId, VoteRefusal> {
    let origin = session.caller.origin;
    origin.server.filter(|_| origin.external.is_none()).ok_or(VoteRefusal::NeedsChannel)
}

fn running_here(session: &Session) -> store::Result<Option<GameRecord>> {
    let latest = session.txn.vote_game_in(session.caller.origin.channel)?;
    Ok(latest.filter(GameRecord::is_playing))
}

/// Whether the caller's channel could take up the invitation of the channel that has the `host`'s colour.
pub(super) fn check_guest(session: &Session, invitation: &GameRecord, host: Colour) -> Result<()> {
    own_server(session)?;
    let home = invitation.venues[host].home;
    ensure(home != session.caller.origin.channel, VoteRefusal::OwnChannelInvited)?;
    if let Some(running) = running_here(session)? {
        return Err(VoteRefusal::ChannelIsPlaying(running.id).into());
    }
    let is_free = session.txn.vote_game_in(home)?.is_none_or(|latest| !latest.is_playing());
    Ok(ensure(is_free, VoteRefusal::HostIsPlaying)?)
}

/// Hands the seats of an invitation's two people to their channels.
pub(super) fn seat_channels(session: &mut Session, game: &mut Match, guest: Colour) -> Result<()> {
    let (server, record) = (own_server(session)?, &mut game.record);
    let Some(vote) = &mut record.vote else { return Ok(()) };
    vote.servers[guest] = Some(server);
    for side in Colour::BOTH {
        (record.sides[side], game.players[side]) = (Side::new(Seat::Channel), None);
        let (server, venue) = (vote.servers[side], &mut record.venues[side]);
        venue.language = session.txn.server_language(server)?.unwrap_or(venue.language);
        server.map(|server| session.txn.note_server(server)).transpose()?;
    }
    Ok(())
}

/// The game that the caller's channel is playing, or else the last that it has played.
pub fn latest_here(session: &Session) -> store::Result<Option<GameSummary>> {
    let origin = session.caller.origin;
    let latest = origin.server.map_or(Ok(None), |_| session.txn.vote_game_in(origin.channel))?;
    Ok(latest.map(|record| GameSummary::of(session.txn, &record, None)))
}

/// Whether the caller has started this running game, voted in it or asked for its pings.
pub fn takes_part(session: &Session, id: GameId) -> store::Result<bool> {
    Ok(own_record(session, id)?.is_some())
}

fn own_record(session: &Session, id: GameId) -> store::Result<Option<Voter>> {
    session.player_id().map_or(Ok(None), |player| session.txn.voter(id, player))
}

/// The caller as a voter. Someone who is in both channels stays on the side that they took first.
fn take_part(session: &mut Session, id: GameId, side: Colour) -> Result<(PlayerId, Voter)> {
    let (player, name) = (session.enrol()?.id, session.caller.person.name.clone());
    let voter = match session.txn.voter(id, player)? {
        Some(known) => Voter { name, ..known },
        None => Voter { name, side, ballot: None, moves: 0, best_moves: 0, is_host: false },
    };
    ensure(voter.side == side, VoteRefusal::OnOtherSide(voter.side))?;
    Ok((player, voter))
}

/// Casts or changes the caller's vote. Returns how long the window stays open.
///
/// Only a turn's first vote changes the game. Any other writes nothing but its voter's own record.
pub fn cast(session: &mut Session, id: GameId, revision: u32, vote: &Vote) -> Result<Duration> {
    let mut game = access::load(session, id)?;
    ensure(game.record.revision == revision, Refusal::MovedOn(id))?;
    let view = access::view_of(session, game.clone())?;
    let side = view.team().and_then(|_| view.side_to_choose())?;
    let vote = match vote {
        Vote::Move(squares) => {
            let position = view.game.position();
            let route = notation::resolve(position, view.game.rules(), squares)
                .map_err(Refusal::IllegalMove)?;
            if view.is_against_ai() {
                fair_play::admit_vote(session, &position.play(route.as_move()))?;
            }
            Vote::Move(game.vote_for(&route))
        }
        Vote::Draw if !view.is_offered(!side, OfferKind::Draw) => {
            view.check_offer(side, OfferKind::Draw).map(|()| Vote::Draw)?
        }
        other => other.clone(),
    };
    let (player, mut voter) = take_part(session, id, side)?;
    // The same vote again keeps its place, which can decide a tie.
    if voter.ballot.as_ref().is_none_or(|(_, earlier)| *earlier != vote) {
        voter.ballot = Some((game.uptime(session.txn), vote));
        session.txn.save_voter(id, player, &voter)?;
    }
    let (is_first, left) = (!game.is_window_open(), game.open_window(session.txn));
    if is_first {
        game.publish(session.txn, None)?;
    }
    Ok(left)
}

/// Turns the caller's pings in a game on or off, and returns whether they are on now.
pub fn toggle_pings(session: &mut Session, id: GameId) -> Result<bool> {
    let mut game = access::load(session, id)?;
    let side = access::view_of(session, game.clone())?.team()?;
    let (player, voter) = take_part(session, id, side)?;
    let pinged = &mut game.record.vote.as_mut().ok_or(VoteRefusal::OnlyInItsChannel)?.pinged[side];
    let is_on = !pinged.contains(&player);
    pinged.retain(|&it| it != player);
    pinged.extend(is_on.then_some(player));
    ensure(pinged.len() <= MOST_PINGED, VoteRefusal::TooManyPinged(MOST_PINGED))?;
    session.txn.save_voter(id, player, &voter)?;
    session.txn.save_game(&game.record)?;
    Ok(is_on)
}

/// Those on a side who have asked to be pinged and may still vote, for the transport.
pub fn pinged(txn: &Txn, game: &GameView, side: Colour) -> Vec<Person> {
    let Some(vote) = &game.vote else { return Vec::new() };
    let barred = txn.server(vote.servers[side]).unwrap_or_default().barred;
    (vote.pinged[side].iter())
        .filter_map(|&player| txn.player(player).ok().flatten())
        .filter(|player| !barred.contains(&player.user))
        .map(|it| Person { id: it.user, name: it.name, account: Account::Human })
        .collect()
}
