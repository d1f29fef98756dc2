//! A running rated, tournament or vote game gets no help from the engine, by whatever way its position is reached.
//! A game against the AI may have it, and then no longer counts as unaided.

use std::{cell::LazyCell, collections::BTreeSet};

use super::{
    GameView, Refusal, Result, Session, VoteRefusal, access,
    game::Match,
    lists,
    symmetry::{self, COMMON_PLIES, successors, symmetric_forms},
};
use crate::{
    model::GameId,
    rules::{Colour, Game, Position},
    store::{self, damage, records::GameRecord},
};

/// Once this many plies are played, so that the eighth is next, a game has left the common openings.
const OPENING_PLIES: usize = 7;
/// A position that differs in no more pieces than this gives the same advice.
const NEAR: usize = 2;

/// For a position that the caller has chosen to put before the engine, perhaps `in_game`. Even in
/// the opening, it may not be that of one of their rated games, or a move on from it.
pub(super) fn admit_position(
    session: &mut Session,
    position: &Position,
    in_game: Option<GameId>,
) -> Result<()> {
    let forms = symmetric_forms(position);
    check(session, [position], |rated| is_given_away(rated, &forms))?;
    note_aid(session, position, in_game)?;
    Ok(())
}

/// For a game in which the AI is about to think. Two games may share an opening by chance.
pub(super) fn admit_ai_turn(session: &mut Session, current: &GameView) -> Result<()> {
    let forms = symmetric_forms(current.game.position());
    let is_set_up = *current.game.start() != Position::START;
    let is_helped = |other: &Game| {
        if is_set_up { is_given_away(other, &forms) } else { is_near(other, &forms) }
    };
    check(session, [current.game.position()], is_helped)?;
    // Games against the AI often begin alike, so only the very same position shows that moves are
    // being copied from one into another.
    mark_aided(session, Some(current.id), |Match { game, .. }| {
        is_helped(game) && (is_set_up || is_same_or_next(game, &forms))
    })?;
    Ok(())
}

/// For a vote that would have the AI think about this position. Other vote games are left out, or two
/// channels that reach one position by chance could both vote for nothing.
pub(super) fn admit_vote(session: &mut Session, position: &Position) -> Result<()> {
    let forms = symmetric_forms(position);
    if let Some(refusal) = object_among(session, Vec::new(), |rated| is_near(rated, &forms))? {
        return Err(refusal.into());
    }
    mark_aided(session, None, |own| {
        is_near(&own.game, &forms) && is_same_or_next(&own.game, &forms)
    })?;
    Ok(())
}

/// For a game whose every position the engine is to judge. Returns the games that this counts as a hint in.
pub(super) fn admit_whole_game(session: &mut Session, game: &Game) -> Result<Vec<GameId>> {
    let is_helped = given_away_by(game);
    check(session, positions_of(game), &is_helped)?;
    Ok(mark_aided(session, None, |own| is_helped(&own.game))?)
}

/// Why the engine may not look at this game, if it may not.
pub(super) fn objection(session: &Session, game: &Game) -> store::Result<Option<Refusal>> {
    object(session, positions_of(game), given_away_by(game))
}

/// A rated or tournament game of the caller's that has left the common openings, and stands at one
/// of the positions on which another person advises. Only the very position counts, or a game by days
/// would close most studies of its opening.
pub(super) fn game_advised_on(
    session: &Session,
    positions: impl FnOnce() -> Vec<Position>,
) -> store::Result<Option<GameId>> {
    let positions = LazyCell::new(positions);
    let is_helped = |rated: &Game| {
        rated.routes().len() >= OPENING_PLIES
            && symmetric_forms(rated.position()).iter().any(|it| positions.contains(it))
    };
    Ok(helped_game(session, Vec::new(), is_helped)?.map(|it| it.id))
}

/// Notes that the caller gets advice on a position, perhaps `in_game`. Returns the games that this
/// counts as a hint in.
pub(super) fn note_aid(
    session: &mut Session,
    position: &Position,
    in_game: Option<GameId>,
) -> store::Result<Vec<GameId>> {
    let forms = symmetric_forms(position);
    mark_aided(session, None, |own| {
        Some(own.record.id) == in_game || is_given_away(&own.game, &forms)
    })
}

/// Returns those of the caller's games that were unaided until now.
fn mark_aided(
    session: &mut Session,
    except: Option<GameId>,
    is_helped: impl Fn(&Match) -> bool,
) -> store::Result<Vec<GameId>> {
    let mut open = access::open_games(session)?;
    open.retain(|record| record.is_unaided && Some(record.id) != except);
    let mut aided = Vec::new();
    for Match { record, .. } in lists::replayed(session, open).into_iter().filter(is_helped) {
        aided.push(record.id);
        session.txn.save_game(&GameRecord { is_unaided: false, ..record })?;
    }
    Ok(aided)
}

fn given_away_by(game: &Game) -> impl Fn(&Game) -> bool {
    let last = symmetric_forms(game.position());
    let earlier = game.history().map(|(before, _)| before).filter(|&it| *it != Position::START);
    let earlier = LazyCell::new(|| earlier.flat_map(symmetric_forms).collect::<Vec<_>>());
    move |running| is_given_away(running, &last) || is_near(running, &earlier)
}

fn is_given_away(running: &Game, forms: &[Position]) -> bool {
    is_near(running, forms) || is_same_or_next(running, forms)
}

fn positions_of(game: &Game) -> impl Iterator<Item = &Position> {
    game.history().map(|(before, _)| before).chain([game.position()])
}

fn check<'a>(
    session: &Session,
    shown: impl IntoIterator<Item = &'a Position>,
    is_helped: impl Fn(&Game) -> bool,
) -> Result<()> {
    object(session, shown, is_helped)?.map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// The engine would see the positions that are `shown`.
fn object<'a>(
    session: &Session,
    shown: impl IntoIterator<Item = &'a Position>,
    is_helped: impl Fn(&Game) -> bool,
) -> store::Result<Option<Refusal>> {
    object_among(session, vote_games_at_stake(session, shown)?, is_helped)
}

fn object_among(
    session: &Session,
    vote_games: Vec<GameRecord>,
    is_helped: impl Fn(&Game) -> bool,
) -> store::Result<Option<Refusal>> {
    Ok(helped_game(session, vote_games, is_helped)?.map(|game| match game.fixture {
        Some(_) => Refusal::PositionFromTournamentGame(game.id),
        None if game.vote.is_some() => VoteRefusal::EngineIsClosed.into(),
        None => Refusal::PositionFromRatedGame(game.id),
    }))
}

/// Looks at the caller's own games that forbid help, and at these vote games.
fn helped_game(
    session: &Session,
    vote_games: Vec<GameRecord>,
    is_helped: impl Fn(&Game) -> bool,
) -> store::Result<Option<GameRecord>> {
    let mut open = access::open_games(session)?;
    open.retain(GameRecord::forbids_help);
    open.extend(vote_games);
    open.retain(GameRecord::is_playing);
    let helped = lists::replayed(session, open).into_iter().find(|rated| is_helped(&rated.game));
    Ok(helped.map(|it| it.record))
}

/// The vote games in the caller's channel, and those that they take part in. Anyone could ask in
/// private first and vote afterwards, so a game that is at one of the `shown` positions counts too,
/// wherever it is played.
fn vote_games_at_stake<'a>(
    session: &Session,
    shown: impl IntoIterator<Item = &'a Position>,
) -> store::Result<Vec<GameRecord>> {
    let txn = &*session.txn;
    if !txn.has_guarded_positions()? {
        return Ok(Vec::new());
    }
    let own = session.player_id().map_or(Ok(Vec::new()), |player| txn.vote_games_of(player))?;
    let mut ids = BTreeSet::from_iter(own);
    ids.extend(txn.vote_game_in(session.caller.origin.channel)?.map(|here| here.id));
    for position in shown {
        ids.extend(txn.games_guarding(symmetry::hash(position))?);
    }
    ids.into_iter().filter_map(|id| damage::or_default(txn.game(id)).transpose()).collect()
}

fn is_same_or_next(rated: &Game, forms: &[Position]) -> bool {
    rated.routes().len() >= COMMON_PLIES
        && successors(rated).chain([*rated.position()]).any(|it| forms.contains(&it))
}

/// One capture can change many pieces. So the positions after a forced one count too, and those
/// from which the engine's line would lead here through captures.
fn is_near(rated: &Game, forms: &[Position]) -> bool {
    let now = *rated.position();
    let earlier = || rated.history().rev().map(|(before, _)| *before);
    let captures = earlier().take_while(Position::must_capture).count();
    let with_sacrifice = captures + usize::from(captures > 0);
    let next = successors(rated).filter(|_| now.must_capture());
    let mut guarded = next.chain([now]).chain(earlier().take(with_sacrifice));
    rated.routes().len() >= OPENING_PLIES
        && guarded.any(|it| forms.iter().any(|form| distance(&it, form) <= NEAR))
}

/// How many pieces must be moved, changed, added or removed to make one position of the other.
fn distance(one: &Position, other: &Position) -> usize {
    let same_kind = (one.kings() & other.kings()) | !(one.kings() | other.kings());
    let shared: usize = Colour::BOTH
        .iter()
        .map(|&colour| (one.side(colour) & other.side(colour) & same_kind).len())
        .sum();
    one.occupied().len().max(other.occupied().len()) - shared
}
