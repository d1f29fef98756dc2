//! What the organiser and the server's managers can do. Each action goes into the tournament's log.

use super::{
    TournamentRefusal, TournamentView, create, find, games, progress::FEWEST_PLAYERS,
    state::Tournament,
};
use crate::{
    model::{PlayerId, Timestamp, TournamentId},
    service::{Result, Session, access, refusal::ensure},
    store::{
        self, Txn,
        records::{
            Announcement, Exit, Format, LogEntry, LoggedAct, Pairing, PairingResult, Phase,
            ScheduledJob, Sides, TournamentRecord,
        },
    },
    tournament::knockout,
};

/// The log keeps this many of the newest entries.
const LONGEST_LOG: usize = 200;

/// An action on a round names that round, so that one which comes late cannot hit the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserAction {
    Start,
    Remove(PlayerId),
    SetResult {
        round: usize,
        board: usize,
        result: PairingResult,
    },
    ExtendRound(usize),
    ForceRound(usize),
    Cancel,
    NextSeason,
    /// Moves the tournament to the caller's channel.
    MoveHere,
}

use OrganiserAction::{
    Cancel, ExtendRound, ForceRound, MoveHere, NextSeason, Remove, SetResult, Start,
};

pub fn act(
    session: &mut Session,
    id: TournamentId,
    action: OrganiserAction,
) -> Result<TournamentView> {
    let mut tournament = find::load(session, id)?;
    check(session, &find::view_of(session, &tournament)?, action)?;
    let txn = &mut *session.txn;
    let act = match action {
        Start => tournament.start(txn).map(|()| LoggedAct::Started)?,
        Remove(player) => tournament.remove(txn, player)?,
        SetResult { round, board, result } => {
            tournament.set_result(round, board, result).ok_or(TournamentRefusal::MovedOn)?
        }
        ExtendRound(round) => tournament.extend(txn).map(|()| LoggedAct::Extended(round))?,
        ForceRound(round) => tournament.force(txn).map(|()| LoggedAct::Forced(round))?,
        Cancel => tournament.cancel(),
        NextSeason => open_next_season(session, &mut tournament.record)?,
        MoveHere => move_here(session, &mut tournament.record)?,
    };
    let by = Some(session.enrol_on(Some(tournament.record.server))?.id);
    let log = &mut tournament.record.log;
    log.push(LogEntry { by, act });
    log.drain(..log.len().saturating_sub(LONGEST_LOG));
    tournament.advance(session.txn)?;
    Ok(find::view_of(session, &tournament)?)
}

pub fn check_may_organise(session: &Session, view: &TournamentView) -> Result<()> {
    ensure(view.may_organise, TournamentRefusal::OnlyOrganiser)?;
    // A manager who is barred from playing still manages.
    let is_manager = session.caller.origin.managed_server() == Some(view.server);
    access::check_not_barred(session, Some(view.server).filter(|_| !is_manager))
}

/// Refuses unless the caller may do this now.
pub fn check(session: &Session, view: &TournamentView, action: OrganiserAction) -> Result<()> {
    check_may_organise(session, view)?;
    if action == MoveHere {
        access::check_channel(session)?;
    }
    let refusal = match action {
        Start if view.phase == Phase::Entry && view.entrants.len() < FEWEST_PLAYERS => {
            TournamentRefusal::TooFewPlayers
        }
        SetResult { round, board, result: PairingResult::Played(_) }
            if is_met_again(view, round, board) =>
        {
            TournamentRefusal::MetAgain
        }
        _ if is_offered(session, view, action) => return Ok(()),
        Start if view.phase == Phase::Running => TournamentRefusal::AlreadyStarted,
        SetResult { .. } if view.format() == Format::Knockout && view.phase != Phase::Cancelled => {
            TournamentRefusal::RoundClosed
        }
        _ if view.is_over() && action != NextSeason => TournamentRefusal::Over,
        _ => TournamentRefusal::MovedOn,
    };
    Err(refusal.into())
}

/// Whether an action fits the tournament's state and the caller's channel, and so gets a button.
pub fn is_offered(session: &Session, view: &TournamentView, action: OrganiserAction) -> bool {
    let origin = session.caller.origin;
    let is_on_server = origin.server == Some(view.server);
    let is_current = |round| view.phase == Phase::Running && round == view.round;
    view.may_organise
        && match action {
            Start => view.phase == Phase::Entry,
            Remove(player) => {
                let exit = view.entrant_of(player).map(|index| view.entrants[index].exit);
                !view.is_over() && exit.is_some_and(|exit| exit != Some(Exit::Expelled))
            }
            // A knockout's later rounds rest on who won the earlier ones.
            SetResult { round, board, .. } => {
                view.phase != Phase::Cancelled
                    && view.pairing(round, board).is_some()
                    && (view.format() != Format::Knockout || round == view.round)
            }
            ExtendRound(round) => {
                is_current(round) && view.terms.games.time_control.clock().is_none()
            }
            ForceRound(round) => is_current(round),
            Cancel => !view.is_over(),
            NextSeason => view.is_over() && !view.has_next_season && is_on_server,
            MoveHere => !view.is_over() && is_on_server && origin.channel != view.channel,
        }
}

/// Whether a Swiss has paired these two in another round too, which was not forfeited.
fn is_met_again(view: &TournamentView, round: usize, board: usize) -> bool {
    let pair = |it: &Pairing| {
        let Sides { white, black } = it.entrants;
        (white.min(black), white.max(black))
    };
    let own = view.pairing(round, board).map(pair);
    let mut others = view.pairings.iter().filter(|it| it.round != round && Some(pair(it)) == own);
    view.format().is_swiss()
        && others.any(|it| !matches!(it.result, Some(PairingResult::Forfeit(_))))
}

impl Tournament {
    fn remove(&mut self, txn: &Txn, player: PlayerId) -> store::Result<LoggedAct> {
        if let Some(entrant) = self.record.entrant_of(player) {
            self.withdraw(entrant, Exit::Expelled);
            self.record.removed.extend(txn.player(player)?.map(|player| player.user));
        }
        Ok(LoggedAct::Removed(Some(player)))
    }

    /// None if the pairing has that result already. A finished tournament is set running again, so
    /// that it finds its winner anew.
    fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: PairingResult,
    ) -> Option<LoggedAct> {
        let pairing = self.pairings.iter_mut().find(|it| (it.round, it.board) == (round, board))?;
        if pairing.result == Some(result) {
            return None;
        }
        pairing.adjudicate(result);
        let entrants = pairing.entrants;
        self.reopen_decider(round, board);
        self.record.phase = Phase::Running;
        self.record.winners.clear();
        Some(LoggedAct::SetResult { round, entrants, result })
    }

    /// A decider that was called off may be needed after all, once an earlier game of its match has
    /// another result. If not, it is called off again.
    fn reopen_decider(&mut self, round: usize, changed: usize) {
        let board = changed - changed % knockout::MOST_GAMES + knockout::MOST_GAMES - 1;
        if self.format() != Format::Knockout || board == changed {
            return;
        }
        let decider = self.pairings.iter_mut().find(|it| (it.round, it.board) == (round, board));
        if let Some(decider) = decider
            .filter(|it| it.result == Some(PairingResult::Forfeit(None)) && it.forfeit.is_none())
        {
            (decider.result, decider.is_adjudicated) = (None, false);
            decider.game.take_if(|_| !decider.is_running);
        }
    }

    /// Whoever is to move gets the time of one more move.
    fn extend(&self, txn: &mut Txn) -> store::Result<()> {
        for pairing in &self.pairings {
            if let Some(mut game) = games::running_game(txn, pairing)? {
                game.extend_deadline();
                game.publish(txn, None)?;
            }
        }
        Ok(())
    }

    /// Gives every open game a result. What is left of a knockout match is not played.
    fn force(&mut self, txn: &Txn) -> store::Result<()> {
        loop {
            for pairing in self.pairings.iter_mut().filter(|pairing| pairing.result.is_none()) {
                pairing.adjudicate(forced_result(txn, pairing)?);
            }
            if !self.add_match_games() {
                return Ok(());
            }
        }
    }

    fn cancel(&mut self) -> LoggedAct {
        (self.record.phase, self.record.starts_at) = (Phase::Cancelled, None);
        self.record.removed.clear();
        self.announce(Announcement::Cancelled);
        LoggedAct::Cancelled
    }
}

fn forced_result(txn: &Txn, pairing: &Pairing) -> store::Result<PairingResult> {
    Ok(match games::running_game(txn, pairing)? {
        Some(game) if !game.is_at_first_move() => PairingResult::Played(None),
        Some(game) if !game.record.sides[!game.turn()].is_absent => {
            PairingResult::Forfeit(Some(!game.turn()))
        }
        _ => PairingResult::Forfeit(None),
    })
}

/// Opens a tournament with the same name and terms, in the caller's channel and with nobody entered.
fn open_next_season(session: &mut Session, old: &mut TournamentRecord) -> Result<LoggedAct> {
    let mut new = create::new_record(session, old.terms)?;
    (new.name, new.season, new.language) = (old.name.clone(), old.season + 1, old.language);
    session.txn.save_tournament(&new)?;
    old.next_season = Some(new.id);
    Ok(LoggedAct::OpenedNextSeason)
}

/// The card, the posts and new games go to the caller's channel. Running games stay where they are.
fn move_here(session: &mut Session, record: &mut TournamentRecord) -> store::Result<LoggedAct> {
    record.channel = session.caller.origin.channel;
    record.terms.threads &= session.caller.origin.allows_threads;
    let outbox = &mut record.outbox;
    if let Some(old) = outbox.card.take() {
        session.txn.schedule(session.txn.now(), ScheduledJob::Remove(old))?;
    }
    // The new card needs a nonce of its own, or it would be taken for one on its way to the old channel.
    outbox.cards_posted += 1;
    (outbox.card_digest, outbox.card_waits_until) = (None, Timestamp(0));
    Ok(LoggedAct::Moved)
}
