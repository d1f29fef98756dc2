//! The pool in which players of all servers and platforms wait for an opponent.
//!
//! A seek is a challenge with an open seat that belongs to no server. It becomes its game in the
//! transaction that pairs it, and so cannot be paired twice. Each player follows that game from
//! where they sought it.

use super::{
    Change, Event, Refusal, Result, Session, access, ai_games,
    game::{LIVE_CHALLENGES_STAY, Match, NewGame},
    proposals::{self, Proposal},
    quota,
    refusal::ensure,
    transport::{self, Location},
};
use crate::{
    model::{External, ServerId, UserId},
    rules::Colour,
    store::{
        self, damage,
        records::{GameRecord, Rating, Seat, Seek, Sides, Terms},
    },
};

/// A seek tries this many of those on its terms, the nearest in rating. Only seekers who may not
/// meet each other can wait on the same terms, so there are rarely more than a few.
const MOST_TRIED: usize = 250;

/// Where the caller seeks from, and what that allows.
pub(super) struct Reach {
    server: Option<ServerId>,
    is_for_members: bool,
    barred: Vec<UserId>,
}

/// Begins the game with the best seek that fits, or else waits in the pool. It takes the place of
/// the caller's own seek on the same terms.
pub fn post(session: &mut Session, proposal: Proposal) -> Result<Change> {
    let (reach, terms) = (Reach::of(session)?, proposal.terms(session)?);
    ensure(terms.set_position.is_none(), Refusal::SeekFromPosition)?;
    ai_games::drop_unasked(session)?;
    drop_own_seek(session, terms)?;
    let rating = match session.player_id() {
        Some(player) => session.txn.standing(player, None, terms.time_control.pool())?.rating,
        None => Rating::default(),
    };
    let seek = Seek {
        server: reach.server,
        is_for_members: reach.is_for_members,
        rating: rating.value.round() as u32,
        takes_either_colour: proposal.colour.is_none(),
    };
    let change = if let Some(found) = find(session, &reach, terms, seek.rating, proposal.colour)? {
        meet(session, found, proposal.colour)?
    } else {
        let colour = proposal.draw_colour(session);
        wait(session, seek, terms, colour)?
    };
    proposals::remember(session, terms)?;
    Ok(change)
}

/// Takes a seek that the caller has picked. A block, a bar and a seek that is gone all look alike.
pub(super) fn accept(session: &mut Session, record: GameRecord) -> Result<Change> {
    ensure(access::own_side(session, &record).is_none(), Refusal::OwnChallenge)?;
    ensure(Reach::of(session)?.includes(session, &record)?, Refusal::ChallengeGone)?;
    meet(session, record, None)
}

fn drop_own_seek(session: &mut Session, terms: Terms) -> store::Result<()> {
    let mut open = access::open_games(session)?.into_iter();
    let same = open.find(|it| it.seek.is_some() && it.terms.basic() == terms.basic());
    let Some(record) = same else { return Ok(()) };
    let mut game = Match::of(session.txn, record)?;
    game.delete(None);
    game.publish(session.txn, None)
}

fn find(
    session: &Session,
    reach: &Reach,
    terms: Terms,
    rating: u32,
    colour: Option<Colour>,
) -> store::Result<Option<GameRecord>> {
    for id in session.txn.nearest_seeks(&reach.scopes(), terms.basic(), rating, MOST_TRIED)? {
        // An unreadable record must not stop everyone who seeks on its terms.
        let Some(record) = damage::or_default(session.txn.game(id))? else { continue };
        let leaves_colour =
            record.challenger() != colour || record.seek.is_some_and(|it| it.takes_either_colour);
        if leaves_colour && damage::or_default(reach.includes(session, &record))? {
            return Ok(Some(record));
        }
    }
    Ok(None)
}

/// `colour` is the one that the caller wants.
fn meet(session: &mut Session, record: GameRecord, colour: Option<Colour>) -> Result<Change> {
    quota::check_game(session)?;
    let mut game = Match::of(session.txn, record)?;
    if game.record.challenger() == colour {
        game.swap_colours();
    }
    let by = game.record.challenger().ok_or(Refusal::ChallengeGone)?;
    transport::join_from_here(session, &mut game, !by)?;
    game.begin(session.txn)?;
    Ok(access::publish(session, game)?)
}

fn wait(session: &mut Session, seek: Seek, terms: Terms, colour: Colour) -> Result<Change> {
    quota::check_challenge(session)?;
    let own = Seat::Player(session.enrol_on(None)?.id);
    let seats = Sides::from_fn(|side| if side == colour { own } else { Seat::Open });
    let venues = Location::here(session, false).venues(session.language);
    let new = NewGame { server: None, venues, terms, seats, fixture: None };
    let mut game = Match::challenge(session.txn, new, colour)?;
    game.record.seek = Some(seek);
    game.events.push(Event::Challenged { may_ping: false });
    Ok(access::publish(session, game)?)
}

impl Reach {
    /// Refuses a caller who may not seek from where they are.
    pub fn of(session: &Session) -> Result<Self> {
        session.check_not_guest()?;
        // An inline message belongs to the game that it was sent for.
        ensure(session.caller.origin.external != Some(External::Inline), Refusal::NotYourGame)?;
        let server = session.caller.origin.server;
        let settings = session.txn.server(server)?;
        ensure(!settings.barred.contains(&session.user()), Refusal::Barred)?;
        let is_for_members =
            settings.keeps_to_members || !session.service.options.seeks_across_servers;
        ensure(server.is_some() || !is_for_members, Refusal::SeekNeedsServer)?;
        Ok(Self { server, is_for_members, barred: settings.barred })
    }

    pub fn is_for_members(&self) -> bool {
        self.is_for_members
    }

    /// The caller's server, and None for the whole bot, as far as their seeks are within reach.
    pub fn scopes(&self) -> Vec<Option<ServerId>> {
        let whole_bot = (!self.is_for_members).then_some(None);
        self.server.map(Some).into_iter().chain(whole_bot).collect()
    }

    /// Whether it is a seek that the caller may meet. The game would be shown on the seeker's server
    /// and on the caller's, so the bars and the settings of both hold, as they are now.
    pub fn includes(&self, session: &Session, record: &GameRecord) -> store::Result<bool> {
        let txn = &*session.txn;
        let id = record.challenger().and_then(|by| record.player(by));
        let Some((seek, id)) = record.seek.zip(id).filter(|_| is_waiting(session, record)) else {
            return Ok(false);
        };
        let seeker = txn.player(id)?.filter(|it| session.may_meet(it));
        let Some(seeker) = seeker.filter(|it| !self.barred.contains(&it.user)) else {
            return Ok(false);
        };
        txn.check_player(id)?;
        if seek.server.is_some() && seek.server == self.server {
            return Ok(true);
        }
        let theirs = txn.server(seek.server)?;
        Ok(!(self.is_for_members || seek.is_for_members || theirs.keeps_to_members)
            && theirs.purge_at.is_none()
            && ![session.user(), seeker.user].iter().any(|user| theirs.barred.contains(user)))
    }
}

/// Whether the seeker can still be called to the board. An outage holds a seek's expiry back, but
/// nobody who wanted a live game sits through one.
fn is_waiting(session: &Session, record: &GameRecord) -> bool {
    let txn = &*session.txn;
    let is_stale = record.terms.time_control.is_live()
        && txn.now().since(record.created) >= LIVE_CHALLENGES_STAY;
    !is_stale && record.deadline.is_some_and(|it| txn.is_served(it.platform()) && !txn.has_come(it))
}
