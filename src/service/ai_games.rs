//! Starting a game against the AI. A player has one in each channel, so a new one replaces the old.

use super::{
    Change, Event, GameView, Refusal, Result, Session, access, fair_play,
    game::{Match, NewGame},
    games::Seated,
    quota,
    refusal::ensure,
    transport::Location,
};
use crate::{
    model::{AdaptiveStrength, AiStrength, External, GameId, PlayerId, ServerId},
    rules::{Colour, Game, Position, RuleSet},
    store::{
        self, Txn,
        records::{EndReason, Fischer, Seat, Sides, Terms, Thread, TimeControl},
    },
};

/// What a game against the AI is to be like.
#[derive(Clone, Copy)]
pub struct AiGame {
    /// None lets the bot choose.
    pub strength: Option<AiStrength>,
    /// The human's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub position: Option<Position>,
    pub clock: Option<Fischer>,
    /// The caller has only sat down, so the game gives way to any that they ask for.
    pub is_unasked: bool,
}

impl Default for AiGame {
    fn default() -> Self {
        let (strength, rules, position, clock, is_unasked) = Default::default();
        Self { strength, colour: Colour::White, rules, position, clock, is_unasked }
    }
}

/// If the caller has moved in the game that it would replace, they have to [`give_up`] that one first.
pub fn start(session: &mut Session, wanted: AiGame, mut location: Location) -> Result<Change> {
    let open = access::open_games(session)?;
    if let Some(old) = open.into_iter().find(|it| it.ai().is_some() && it.is_in(location.home)) {
        let has_moved =
            access::own_side(session, &old).is_some_and(|it| old.sides[it].acted_at > 0);
        ensure(!has_moved, Refusal::AiGameInProgress(old.id))?;
        let mut old = Match::of(session.txn, old)?;
        location = take_over_thread(&old, location);
        old.delete(None);
        old.publish(session.txn, None)?;
    }
    begin(session, wanted, location)
}

/// Resigns the `old` game, if it is still running, to make room for one at `location`. Returns where
/// the new game is to be, which may be the old one's thread.
pub fn give_up(session: &mut Session, old: GameId, mut location: Location) -> Result<Location> {
    let old = access::find(session, old)?;
    if let Some(old) = old.filter(|it| it.record.is_playing() && it.record.ai().is_some()) {
        let Seated { mut game, colour, .. } = Seated::at(session, old, GameView::seat)?;
        game.finish(session.txn, Some(!colour), EndReason::Resigned)?;
        location = take_over_thread(&game, location);
        let keeps_thread = location.thread == game.record.venues[colour].thread;
        game.events.push(Event::Replaced { keeps_thread });
        game.publish(session.txn, Some(colour))?;
    }
    Ok(location)
}

/// Deletes the game that was started for a caller who only sat down, if nobody has moved in it.
pub(super) fn drop_unasked(session: &mut Session) -> store::Result<()> {
    let channel = session.caller.origin.channel;
    let mut open = access::open_games(session)?.into_iter();
    let untouched = open.find(|it| it.is_unasked && it.played.0.is_empty() && it.is_in(channel));
    let Some(record) = untouched else { return Ok(()) };
    let mut game = Match::of(session.txn, record)?;
    game.delete(None);
    game.publish(session.txn, None)
}

/// The old game's thread, if it has one and the new game would be in a thread anyway.
pub(super) fn take_over_thread(old: &Match, location: Location) -> Location {
    let theirs = Location::of(&old.record, Colour::White);
    let is_in_thread =
        location.thread == Thread::Wanted || theirs.thread == Thread::Open(location.home);
    if is_in_thread && theirs.thread != Thread::None { theirs } else { location }
}

fn begin(session: &mut Session, wanted: AiGame, location: Location) -> Result<Change> {
    let AiGame { strength, colour, rules, position, clock, is_unasked } = wanted;
    let time_control = clock.map_or(TimeControl::None, TimeControl::Clock);
    let terms =
        Terms { is_adaptive: strength.is_none(), ..terms(session, rules, position, time_control)? };
    // An inline message belongs to the game that it was sent for.
    ensure(session.caller.origin.external != Some(External::Inline), Refusal::NotYourGame)?;
    access::check_not_barred(session, location.server)?;
    quota::check_engine_time(session)?;
    quota::check_game(session)?;
    if let Some(position) = &terms.set_position {
        fair_play::admit_position(session, position, None)?;
    }

    let player = session.enrol_on(location.server)?.id;
    let strength = match strength {
        Some(strength) => strength,
        None => {
            AiStrength::Strength(adaptive_strength(session.txn, player, location.server)?.strength)
        }
    };
    let seat = |side| if side == colour { Seat::Player(player) } else { Seat::Ai(strength) };
    let (server, venues) = (location.server, location.venues(session.language));
    let new = NewGame { server, venues, terms, seats: Sides::from_fn(seat), fixture: None };
    let mut game = Match::start(session.txn, new)?;
    game.record.is_unasked = is_unasked;
    Ok(access::publish(session, game)?)
}

/// The terms of an unrated game.
pub(super) fn terms(
    session: &Session,
    rules: RuleSet,
    position: Option<Position>,
    time_control: TimeControl,
) -> Result<Terms, Refusal> {
    let is_over = position.is_some_and(|it| Game::new(it, rules).outcome().is_some());
    ensure(!is_over, Refusal::PositionIsOver)?;
    let set_position = position.filter(|&it| it != Position::START);
    Ok(Terms { set_position, ..session.service.options.terms(rules, time_control) })
}

/// A player has one adaptive opponent for all servers. Before its first result, it stands at the
/// highest strength that they have beaten on this one.
fn adaptive_strength(
    txn: &Txn,
    player: PlayerId,
    server: Option<ServerId>,
) -> store::Result<AdaptiveStrength> {
    Ok(match txn.player(player)?.and_then(|player| player.adaptive_strength) {
        Some(adaptive_strength) => adaptive_strength,
        None => txn
            .highest_beaten(player, server)?
            .map(AdaptiveStrength::starting_at)
            .unwrap_or_default(),
    })
}
