//! A challenge, from issuing it to its answer.

use std::time::Duration;

pub use super::proposals::Proposal;
use super::{
    Account, Change, Event, Person, Refusal, Result, Session, access, ai_games,
    game::{Match, NewGame},
    proposals, quota,
    refusal::ensure,
    seeks,
    transport::{self, Location},
};
use crate::{
    model::{ChannelId, GameId, ServerId, UserId},
    rules::Colour,
    store::{
        self, damage,
        records::{Fate, GameRecord, PlayerRecord, Pool, Seat, Sides, Terms, Venues},
    },
};

/// An open challenge looks for its equal among this many of the newest games in its channel.
const CHALLENGES_SEARCHED: usize = 200;
/// Until a challenge is accepted, another to the same person pings only after this long.
const BETWEEN_PINGS: Duration = Duration::from_hours(24);
/// A live challenge is gone after this long, and may have been missed.
const BETWEEN_LIVE_PINGS: Duration = Duration::from_mins(10);

/// Challenges a person, or without one anybody in the caller's channel. If an equal open challenge
/// waits there, it accepts that instead. Where the caller is alone, an open challenge is a seek.
pub fn issue(
    session: &mut Session,
    opponent: Option<&Person>,
    proposal: Proposal,
    wants_thread: bool,
) -> Result<Change> {
    if opponent.is_none() && session.caller.origin.is_private() {
        return seeks::post(session, proposal);
    }
    let (terms, location) = (proposal.terms(session)?, Location::here(session, wants_thread));
    ensure(session.caller.origin.takes_challenges(), Refusal::ChallengeNeedsServer)?;
    ai_games::drop_unasked(session)?;
    let change = if opponent.is_none()
        && let Some(equal) = equal_open_challenge(session, terms, proposal.colour)?
    {
        accept(session, equal.id)?
    } else {
        let venues = location.venues(session.shared_language(location.server)?);
        let colour = proposal.draw_colour(session);
        issue_at(session, opponent, colour, terms, location.server, venues)?
    };
    proposals::remember(session, terms)?;
    Ok(change)
}

/// The oldest in the caller's channel that leaves them the colour that they want.
fn equal_open_challenge(
    session: &Session,
    terms: Terms,
    colour: Option<Colour>,
) -> store::Result<Option<GameRecord>> {
    let open = session.txn.open_games_in(session.caller.origin.channel, CHALLENGES_SEARCHED)?;
    for record in open.into_iter().rev() {
        let is_equal = record.terms == terms && record.challenger() != colour;
        if is_equal && damage::or_default(suits_caller(session, &record))? {
            return Ok(Some(record));
        }
    }
    Ok(None)
}

/// Whether it is an open challenge that the caller could accept, from someone whom they do not block.
pub(super) fn suits_caller(session: &Session, record: &GameRecord) -> store::Result<bool> {
    let by = record.challenger().filter(|_| record.is_open_challenge());
    let Some((by, id)) = by.and_then(|by| Some((by, record.player(by)?))) else { return Ok(false) };
    let Some(challenger) = session.txn.player(id)? else { return Ok(false) };
    session.txn.check_player(id)?;
    let (home, pool) = (record.venues[by].home, record.terms.time_control.pool());
    Ok(session.may_meet(&challenger)
        && !access::is_barred(session.txn, record.server.as_slice(), challenger.user)?
        && game_with(session, home, Seat::Player(id), pool, None)?.is_none())
}

/// Checks that the caller could challenge this person, before they are asked for the terms. From
/// then on [`prepared`] finds the person by their id alone, which is all that fits on a button.
pub fn prepare(session: &mut Session, person: &Person) -> Result<()> {
    let server = session.caller.origin.server;
    ensure(server.is_some(), Refusal::ChallengeNeedsServer)?;
    access::check_not_barred(session, server)?;
    invite(session, person, server, server.as_slice()).map(drop)
}

/// An id can be forged, so only someone who is known on the caller's server is found.
pub fn prepared(session: &Session, user: UserId) -> Result<Person> {
    let (player, server) = (session.txn.player_of(user)?, session.caller.origin.server);
    let name = player.as_ref().and_then(|player| player.nickname_on(Some(server?)));
    let name = name.ok_or(Refusal::OpponentForgotten)?.to_owned();
    Ok(Person { id: user, name, account: Account::Human })
}

/// `colour` is the caller's.
pub(super) fn issue_at(
    session: &mut Session,
    opponent: Option<&Person>,
    colour: Colour,
    terms: Terms,
    server: Option<ServerId>,
    venues: Venues,
) -> Result<Change> {
    let servers = access::servers_showing(session, server, &venues);
    ensure(!access::is_barred(session.txn, &servers, session.user())?, Refusal::Barred)?;
    let invited = opponent.map(|person| invite(session, person, server, &servers)).transpose()?;
    let other = invited.as_ref().map_or(Seat::Open, |player| Seat::Player(player.id));
    check_no_game_with(session, venues[colour].home, other, terms.time_control.pool(), None)?;
    quota::check_challenge(session)?;

    let own = Seat::Player(session.enrol_on(server)?.id);
    let seats = Sides::from_fn(|side| if side == colour { own } else { other });
    let new = NewGame { server, venues, terms, seats, fixture: None };
    let mut game = Match::challenge(session.txn, new, colour)?;
    let may_ping = invited.map_or(Ok(false), |it| note_ping(session, &it, game.is_live()))?;
    game.events.push(Event::Challenged { may_ping });
    Ok(access::publish(session, game)?)
}

/// The person as a player, if they can be challenged to a game that `servers` would show.
fn invite(
    session: &mut Session,
    person: &Person,
    server: Option<ServerId>,
    servers: &[ServerId],
) -> Result<PlayerRecord> {
    ensure(person.id != session.user(), Refusal::ChallengeToSelf)?;
    ensure(person.account == Account::Human, Refusal::ChallengeToBot)?;
    let invited = session.txn.enrol_on(server, person.id, &person.name)?;
    let is_willing = invited.preferences.takes_challenges
        && !invited.blocks(session.user())
        && !access::is_barred(session.txn, servers, person.id)?;
    ensure(is_willing, Refusal::TakesNoChallenges(person.name.clone()))?;
    Ok(invited)
}

/// Says whether the caller may ping this player, and if so notes that they did.
fn note_ping(session: &mut Session, invited: &PlayerRecord, is_live: bool) -> store::Result<bool> {
    let (caller, between) =
        (session.user(), if is_live { BETWEEN_LIVE_PINGS } else { BETWEEN_PINGS });
    let last = session.txn.last_challenge_ping(caller, invited.user)?;
    if last.is_some_and(|last| last + between > session.txn.now()) {
        return Ok(false);
    }
    session.txn.note_challenge_ping(caller, invited.user).map(|()| true)
}

/// The caller's open game or challenge in a channel whose other seat is `seat`. Two people can
/// have one in each pool there, so a live game beside a slow one.
pub(super) fn game_with(
    session: &Session,
    channel: ChannelId,
    seat: Seat,
    pool: Pool,
    except: Option<GameId>,
) -> store::Result<Option<GameRecord>> {
    Ok(access::open_games(session)?.into_iter().find(|record| {
        Colour::BOTH.iter().any(|&colour| record.sides[colour].seat == seat)
            && record.is_in(channel)
            && record.terms.time_control.pool() == pool
            && (record.invitation.is_none() && record.seek.is_none())
            && Some(record.id) != except
    }))
}

fn check_no_game_with(
    session: &Session,
    channel: ChannelId,
    seat: Seat,
    pool: Pool,
    except: Option<GameId>,
) -> Result<()> {
    let existing = game_with(session, channel, seat, pool, except)?;
    existing.map_or(Ok(()), |record| Err(Refusal::AlreadyPlaying(record.id).into()))
}

/// A challenge that is still open, with its challenger's side and the caller's.
fn pending(session: &Session, id: GameId) -> Result<(Match, Colour, Option<Colour>)> {
    let game = access::find(session, id)?.ok_or(Refusal::ChallengeGone)?;
    match (game.record.challenger(), access::own_side(session, &game.record)) {
        (Some(by), own) => Ok((game, by, own)),
        (None, Some(_)) => Err(Refusal::MovedOn(id).into()),
        (None, None) => Err(Refusal::ChallengeTaken.into()),
    }
}

/// A seek can be accepted from wherever it could be met.
pub fn accept(session: &mut Session, id: GameId) -> Result<Change> {
    if let Some(seek) = session.txn.game(id)?.filter(|record| record.seek.is_some()) {
        return seeks::accept(session, seek);
    }
    let (mut game, by, own) = pending(session, id)?;
    let servers = access::servers_showing(session, game.record.server, &game.record.venues);
    ensure(!access::is_barred(session.txn, &servers, session.user())?, Refusal::Barred)?;
    ensure(own != Some(by), Refusal::OwnChallenge)?;
    if own.is_none() {
        take_open_seat(session, &mut game, by)?;
    }
    quota::check_game(session)?;
    if let Some(challenger) = game.players[by].as_ref().map(|player| player.user) {
        ensure(!access::is_barred(session.txn, &servers, challenger)?, Refusal::ChallengeGone)?;
        session.txn.clear_challenge_ping(challenger, session.caller.person.id);
    }
    if game.is_live() && session.caller.origin.busy_games_in_private {
        transport::move_to_private_chats(&mut game);
    }
    game.begin(session.txn)?;
    Ok(access::publish(session, game)?)
}

fn take_open_seat(session: &mut Session, game: &mut Match, by: Colour) -> Result<()> {
    let record = &game.record;
    let is_welcome = game.players[by].as_ref().is_some_and(|it| !it.blocks(session.user()));
    ensure(record.is_open_challenge() && is_welcome, Refusal::ChallengeNotForYou)?;
    let (home, pool) = (record.venues[by].home, record.terms.time_control.pool());
    check_no_game_with(session, home, record.sides[by].seat, pool, Some(record.id))?;
    game.take_seat(!by, session.enrol_on(game.record.server)?);
    Ok(())
}

/// To decline one's own challenge withdraws it.
pub fn decline(session: &mut Session, id: GameId) -> Result<Change> {
    let (mut game, by, own) = pending(session, id)?;
    let own = own.ok_or(Refusal::ChallengeNotForYou)?;
    game.delete(Some(if own == by { Fate::Withdrawn } else { Fate::Declined }));
    Ok(access::publish(session, game)?)
}

pub fn withdraw(session: &mut Session, id: GameId) -> Result<Change> {
    let (_, by, own) = pending(session, id)?;
    ensure(own == Some(by), Refusal::NotYourChallenge)?;
    decline(session, id)
}
