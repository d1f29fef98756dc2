//! A challenge, from issuing it to its answer.

use std::time::Duration;

use super::{
    Account, Change, Event, Person, Refusal, Result, Session, access, ai_games,
    game::{Match, NewGame},
    quota,
    refusal::ensure,
    transport::{self, Location},
};
use crate::{
    model::{ChannelId, GameId, ServerId},
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{Fate, GameRecord, PlayerRecord, Seat, Sides, Terms, TimeControl, Venues},
    },
};

/// Until a challenge is accepted, another to the same person pings only after this long.
const BETWEEN_PINGS: Duration = Duration::from_hours(24);
/// A live challenge is gone after this long, and may have been missed.
const BETWEEN_LIVE_PINGS: Duration = Duration::from_mins(10);

/// What a game between people is to be like.
#[derive(Clone, Copy)]
pub struct Proposal {
    /// The challenger's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub position: Option<Position>,
    pub time_control: TimeControl,
    pub rated: bool,
}

impl Proposal {
    pub(super) fn terms(&self, session: &Session) -> Result<Terms, Refusal> {
        let terms = ai_games::terms(session, self.rules, self.position, self.time_control)?;
        ensure(!self.rated || terms.set_position.is_none(), Refusal::RatedFromPosition)?;
        Ok(Terms { rated: self.rated, ..terms })
    }
}

/// Challenges a person, or without one anybody in the caller's channel.
pub fn issue(
    session: &mut Session,
    opponent: Option<&Person>,
    proposal: Proposal,
    wants_thread: bool,
) -> Result<Change> {
    let (terms, location) = (proposal.terms(session)?, Location::here(session, wants_thread));
    ensure(session.caller.origin.takes_challenges(), Refusal::ChallengeNeedsServer)?;
    ai_games::drop_unasked(session)?;
    let venues = location.venues(session.shared_language(location.server)?);
    issue_at(session, opponent, proposal.colour, terms, location.server, venues)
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
    check_no_game_with(session, venues[colour].home, other, None)?;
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
        && !invited.blocked.contains(&session.user())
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

/// The caller's open game or challenge in a channel whose other seat is `seat`.
pub(super) fn game_with(
    session: &Session,
    channel: ChannelId,
    seat: Seat,
    except: Option<GameId>,
) -> store::Result<Option<GameRecord>> {
    Ok(access::open_games(session)?.into_iter().find(|record| {
        Colour::BOTH.iter().any(|&colour| record.sides[colour].seat == seat)
            && record.is_in(channel)
            && record.invitation.is_none()
            && Some(record.id) != except
    }))
}

fn check_no_game_with(
    session: &Session,
    channel: ChannelId,
    seat: Seat,
    except: Option<GameId>,
) -> Result<()> {
    let existing = game_with(session, channel, seat, except)?;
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

pub fn accept(session: &mut Session, id: GameId) -> Result<Change> {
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
    let is_open = record.sides[!by].seat == Seat::Open && record.invitation.is_none();
    let is_welcome =
        game.players[by].as_ref().is_some_and(|it| !it.blocked.contains(&session.user()));
    ensure(is_open && is_welcome, Refusal::ChallengeNotForYou)?;
    check_no_game_with(session, record.venues[by].home, record.sides[by].seat, Some(record.id))?;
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
