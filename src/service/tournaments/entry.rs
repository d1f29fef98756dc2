//! Joining, checking in, leaving, and asking for a bye.

use super::{
    TournamentRefusal, TournamentView, find, progress::FORFEITS_TO_WITHDRAW, state::Tournament,
};
use crate::{
    model::{PlayerId, TournamentId},
    service::{Result, Session, access, refusal::ensure},
    store::records::{Entrant, Exit, Format, Phase, TournamentRecord},
};

/// Also returns the first round that the caller will play in. While the check-in is open, this is also
/// how an entrant checks in.
pub fn join(session: &mut Session, id: TournamentId) -> Result<(TournamentView, usize)> {
    let mut tournament = find::load(session, id)?;
    access::check_not_barred(session, Some(tournament.record.server))?;
    let player = session.enrol_on(Some(tournament.record.server))?.id;
    let entered = tournament.record.entrant_of(player);
    let exit = entered.map(|index| tournament.record.entrants[index].exit);
    if let Some(index) = entered.filter(|_| tournament.is_checking_in()) {
        tournament.record.entrants[index].checked_in = Some(session.txn.now());
        return Ok((save(session, tournament)?, 1));
    }
    ensure(exit != Some(None), TournamentRefusal::AlreadyEntered)?;
    ensure(tournament.takes_entries(), TournamentRefusal::EntryClosed)?;
    if let Some(index) = entered {
        let has_forfeit_to_spare = tournament.forfeits()[index] < FORFEITS_TO_WITHDRAW;
        let may_return = exit == Some(Some(Exit::Withdrew)) && has_forfeit_to_spare;
        ensure(may_return, TournamentRefusal::CannotReturn)?;
        tournament.record.entrants[index].exit = None;
    } else {
        let (most, record) = (tournament.most_entrants(), &mut tournament.record);
        ensure(!record.removed.contains(&session.user()), TournamentRefusal::CannotReturn)?;
        ensure(record.entrants.len() < most, TournamentRefusal::Full(most))?;
        record.entrants.push(newcomer(session, record, player));
    }
    let round = tournament.record.round + 1;
    Ok((save(session, tournament)?, round))
}

/// Whoever has only just joined need not check in.
pub(super) fn newcomer(session: &Session, of: &TournamentRecord, player: PlayerId) -> Entrant {
    let checked_in = (of.phase == Phase::Entry).then(|| session.txn.now());
    Entrant { player: Some(player), checked_in, ..Entrant::default() }
}

/// Once the tournament runs, this loses the caller their running games.
pub fn withdraw(session: &mut Session, id: TournamentId) -> Result<TournamentView> {
    let (mut tournament, entrant) = load_own(session, id)?;
    tournament.withdraw(entrant, Exit::Withdrew);
    save(session, tournament)
}

/// Whether the caller could join again if they withdrew now.
pub fn could_return(session: &Session, id: TournamentId) -> Result<bool> {
    let (tournament, entrant) = load_own(session, id)?;
    // Leaving a game in which they have not moved is one more forfeit.
    let forfeits = tournament.forfeits()[entrant] + 1;
    Ok(tournament.has_swiss_round_to_come() && forfeits < FORFEITS_TO_WITHDRAW)
}

/// Asks to sit out the next round of a Swiss, or takes that back. Also returns whether the bye would
/// bring half a point, as a player's first does unless it is in the last round.
pub fn request_bye(
    session: &mut Session,
    id: TournamentId,
    round: usize,
    is_wanted: bool,
) -> Result<(TournamentView, bool)> {
    let (mut tournament, index) = load_own(session, id)?;
    let is_next = tournament.has_swiss_round_to_come() && round == tournament.record.round + 1;
    ensure(is_next, TournamentRefusal::MovedOn)?;
    // The number of rounds is settled only at the start.
    let is_last = round == tournament.record.rounds
        || tournament.format() == Format::Swiss { rounds: Some(1) };
    let entrant = &mut tournament.record.entrants[index];
    entrant.wants_bye = is_wanted;
    let scores = entrant.half_bye.is_none() && !is_last;
    Ok((save(session, tournament)?, scores))
}

/// A tournament that the caller is playing in, and their index in it.
pub(super) fn load_own(session: &Session, id: TournamentId) -> Result<(Tournament, usize)> {
    let tournament = find::load(session, id)?;
    let record = &tournament.record;
    ensure(!record.is_over(), TournamentRefusal::Over)?;
    let own = session.player_id().and_then(|player| record.entrant_of(player));
    let playing = own.filter(|&entrant| record.entrants[entrant].exit.is_none());
    Ok((tournament, playing.ok_or(TournamentRefusal::NotEntered)?))
}

pub(super) fn save(session: &mut Session, mut tournament: Tournament) -> Result<TournamentView> {
    tournament.advance(session.txn)?;
    Ok(find::view_of(session, &tournament)?)
}
