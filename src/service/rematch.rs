//! Playing again after a result.

use super::{
    Account, Change, GameSummary, Person, Refusal, Result, Session, access, ai_games::AiGame,
    challenges, lists, refusal::ensure, transport::Location,
};
use crate::{
    model::GameId,
    rules::Colour,
    store::records::{Sides, Stage, Terms, Venues},
};

/// The terms of a game against the AI once more, and where to play it. It has the caller's colour
/// and the AI's strength of the old game.
pub fn against_ai(session: &Session, old: &GameSummary) -> Result<(AiGame, Location), Refusal> {
    let colour = old.own_side.ok_or(Refusal::NotYourGame)?;
    let Terms { rules, set_position: position, time_control, is_adaptive, .. } = old.terms;
    let strength = old.ai().filter(|_| !is_adaptive).map(|(_, strength)| strength);
    let origin = session.caller.origin;
    let location = if old.is_in(origin.channel) {
        Location::at(old.server, old.venues[colour])
    } else {
        Location::here(session, false)
    };
    let clock = time_control.clock();
    Ok((AiGame { strength, colour, rules, position, clock, is_unasked: false }, location))
}

/// Challenges the same person in the same place and on the same terms, with the colours swapped. If
/// they have asked for that first, it accepts.
pub fn against_person(session: &mut Session, id: GameId) -> Result<Change> {
    let old = access::load(session, id)?;
    let (record, was) = (&old.record, access::own_side(session, &old.record));
    let was: Colour = was.ok_or(Refusal::NotYourGame)?;
    ensure(record.end().is_some() && record.fixture.is_none(), Refusal::MovedOn(id))?;
    let opponent = old.players[!was].as_ref().ok_or(Refusal::OpponentForgotten)?;
    let name = opponent.name_on(record.server).to_owned();
    let opponent = Person { id: opponent.user, name, account: Account::Human };
    let quiet_limit = session.service.options.quiet_plies_to_draw;
    let terms = Terms { quiet_limit, forbids_time_off: false, ..record.terms };

    let (home, pool) = (record.venues[was].home, terms.time_control.pool());
    let open = challenges::game_with(session, home, record.sides[!was].seat, pool, None)?;
    if let Some(open) = open
        && open.stage == Stage::Challenge(was)
        && open.player(was) != session.player_id()
        && open.terms == terms
    {
        return challenges::accept(session, open.id);
    }
    // The id of an inline message is not kept after the result, so only a press on it can show it there.
    let is_elsewhere = record.venues[was].is_inline() && session.caller.origin.channel != home;
    ensure(!(is_elsewhere && record.sides[!was].is_unreachable), Refusal::RematchInMessage)?;
    let venues = match record.venues {
        Venues::Apart(venues) => Venues::Apart(Sides::from_fn(|colour| venues[!colour])),
        shared @ Venues::Shared(_) if record.server.is_none() => shared,
        Venues::Shared(_) => {
            Location::of(record, was).venues(session.shared_language(record.server)?)
        }
    };
    challenges::issue_at(session, Some(&opponent), !was, terms, record.server, venues)
}

/// The open game or challenge that the caller has with the same person in the same place.
pub fn sequel(session: &Session, id: GameId) -> Result<Option<GameSummary>> {
    let old = session.txn.game(id)?.filter(|old| old.ai().is_none());
    let Some((was, old)) = old.and_then(|old| Some((access::own_side(session, &old)?, old))) else {
        return Ok(None);
    };
    let (home, pool) = (old.venues[was].home, old.terms.time_control.pool());
    let open = challenges::game_with(session, home, old.sides[!was].seat, pool, Some(id))?;
    Ok(lists::summaries(session, Vec::from_iter(open)).pop())
}
