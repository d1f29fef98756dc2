//! What the organiser and the server's managers can do. Each action goes into the tournament's log.

use super::{
    TournamentRefusal, TournamentView,
    create::{self, TournamentDraft},
    entry, find, games,
    progress::FEWEST_PLAYERS,
    state::Tournament,
};
use crate::{
    model::{PlayerId, Timestamp, TournamentId},
    service::{Result, Session, access},
    store::{
        self, Txn,
        records::{
            Announcement, Exit, Format, LogEntry, LoggedAct, Pairing, PairingResult, Phase,
            ScheduledJob, TournamentRecord,
        },
    },
};

/// The log keeps this many of the newest entries.
const LONGEST_LOG: usize = 200;

/// An action on a round names that round, so that one which comes late cannot hit the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserAction {
    /// Starts the tournament, or ends a break or a pause. Where some players may not be there,
    /// it first opens the check-in.
    Start,
    Pause,
    Resume,
    PairAgain(usize),
    /// Also takes back an invitation.
    Remove(PlayerId),
    SetResult {
        round: usize,
        board: usize,
        result: PairingResult,
    },
    ExtendRound(usize),
    ForceRound(usize),
    Cancel,
    /// Opens the same tournament again. A weekly one is open already, and begins a new table.
    NextSeason,
    /// Moves the tournament to the caller's channel.
    MoveHere,
}

use OrganiserAction::{
    Cancel, ExtendRound, ForceRound, MoveHere, NextSeason, PairAgain, Pause, Remove, Resume,
    SetResult, Start,
};

pub fn act(
    session: &mut Session,
    id: TournamentId,
    action: OrganiserAction,
) -> Result<TournamentView> {
    let mut tournament = find::load(session, id)?;
    let view = find::view_of(session, &tournament)?;
    check(session, &view, action)?;
    let (now, txn) = (session.txn.now(), &mut *session.txn);
    let act = match action {
        Start if view.needs_check_in => {
            tournament.open_check_in(txn);
            LoggedAct::OpenedCheckIn
        }
        Start if view.is_break => {
            tournament.record.schedule.paused_at = None;
            tournament.begin_round(txn).map(|()| LoggedAct::BeganRound(view.round))?
        }
        Start if !view.is_paused => tournament.start(txn).map(|()| LoggedAct::Started)?,
        Pause => {
            tournament.pause(now);
            LoggedAct::Paused
        }
        Start | Resume => tournament.resume(txn).map(|()| LoggedAct::Resumed)?,
        PairAgain(round) => tournament.pair_again(txn).map(|()| LoggedAct::PairedAgain(round))?,
        Remove(player) => tournament.remove(txn, player)?,
        SetResult { round, board, result } => {
            let pairing = view.pairing(round, board).filter(|it| it.result != Some(result));
            let pairing = *pairing.ok_or(TournamentRefusal::MovedOn)?;
            tournament.set_result(txn, pairing, result, view.correction_pairs_again(round))?;
            LoggedAct::SetResult { round, entrants: pairing.entrants, result }
        }
        ExtendRound(round) => tournament.extend(txn).map(|()| LoggedAct::Extended(round))?,
        ForceRound(round) => tournament.force(txn).map(|()| LoggedAct::Forced(round))?,
        Cancel => {
            tournament.close(now, Phase::Cancelled);
            tournament.announce(Announcement::Cancelled);
            LoggedAct::Cancelled
        }
        NextSeason if view.is_over() => open_next_season(session, &mut tournament)?,
        NextSeason => tournament.begin_new_season(txn).map(|()| LoggedAct::OpenedNextSeason)?,
        MoveHere => move_here(session, &mut tournament.record)?,
    };
    tournament.log(Some(session.enrol_on(Some(view.server))?.id), act);
    entry::save(session, tournament)
}

/// Refuses unless the caller may do this now.
pub fn check(session: &Session, view: &TournamentView, action: OrganiserAction) -> Result<()> {
    find::check_may_organise(session, view)?;
    if action == MoveHere {
        access::check_channel(session)?;
    }
    let refusal = match action {
        Start if view.phase == Phase::Entry && view.entrants.len() < FEWEST_PLAYERS => {
            TournamentRefusal::TooFewPlayers
        }
        Start if view.is_checking_in && view.checked_in() < FEWEST_PLAYERS => {
            TournamentRefusal::TooFewCheckedIn
        }
        SetResult { round, board, result: PairingResult::Played(_) }
            if view.is_met_again(round, board) =>
        {
            TournamentRefusal::MetAgain
        }
        _ if is_offered(session, view, action) => return Ok(()),
        PairAgain(round)
            if round == view.round && view.phase == Phase::Running && !view.may_pair_again =>
        {
            TournamentRefusal::RoundHasBegun
        }
        Pause if view.is_paused => TournamentRefusal::Paused,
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
            Start => view.phase == Phase::Entry || view.is_break || view.is_paused,
            Pause => view.phase == Phase::Running && !view.is_paused,
            Resume => view.is_paused,
            // After the first round, a round robin's pairings follow from its table.
            PairAgain(round) => {
                let is_fixed =
                    matches!(view.format(), Format::RoundRobin { is_all_at_once: false, .. });
                is_current(round) && view.may_pair_again && (round == 1 || !is_fixed)
            }
            Remove(player) => {
                let exit = view.entrant_of(player).map(|index| view.entrants[index].exit);
                let is_invited = view.invitations.iter().any(|it| it.player == player);
                is_invited
                    || (!view.is_over() && exit.is_some_and(|exit| exit != Some(Exit::Expelled)))
            }
            // A knockout's later rounds rest on who won the earlier ones.
            SetResult { round, board, .. } => {
                view.phase != Phase::Cancelled
                    && view.pairing(round, board).is_some()
                    && (view.format() != Format::Knockout
                        || round == view.round
                        || view.correction_pairs_again(round))
            }
            ExtendRound(round) => {
                is_current(round)
                    && !view.is_break
                    && (!view.terms.is_live() || view.terms.is_league())
            }
            ForceRound(round) => is_current(round) && !view.is_break,
            Cancel => !view.is_over(),
            NextSeason if view.phase == Phase::Entry => view.evening > 1,
            NextSeason => view.is_over() && !view.has_next_season && is_on_server,
            MoveHere => !view.is_over() && is_on_server && origin.channel != view.channel,
        }
}

impl Tournament {
    pub fn log(&mut self, by: Option<PlayerId>, act: LoggedAct) {
        let log = &mut self.record.log;
        log.push(LogEntry { by, act });
        log.drain(..log.len().saturating_sub(LONGEST_LOG));
    }

    fn remove(&mut self, txn: &Txn, player: PlayerId) -> store::Result<LoggedAct> {
        if let Some(entrant) = self.record.entrant_of(player) {
            self.withdraw(entrant, Exit::Expelled);
            self.record.removed.extend(txn.player(player)?.map(|player| player.user));
        }
        self.record.invitations.retain(|it| it.is_declined || it.player != player);
        Ok(LoggedAct::Removed(Some(player)))
    }

    /// Whoever is to move gets the time of one more move. A league's round lasts until a date later.
    fn extend(&mut self, txn: &mut Txn) -> store::Result<()> {
        if self.record.terms.is_league() {
            self.announce(Announcement::Rescheduled);
            let left = self.record.starts_at.unwrap_or_default().since(txn.now());
            return self.prolong_round(txn, left);
        }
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
            for index in 0..self.pairings.len() {
                let pairing = &self.pairings[index];
                if pairing.result.is_none() {
                    let result = self.forced_result(txn, pairing)?;
                    self.pairings[index].adjudicate(result);
                }
            }
            if !self.add_match_games() {
                return Ok(());
            }
        }
    }

    fn forced_result(&self, txn: &Txn, pairing: &Pairing) -> store::Result<PairingResult> {
        Ok(match games::running_game(txn, pairing)? {
            Some(game) if !game.is_at_first_move() => PairingResult::Played(None),
            Some(game) if !game.record.sides[!game.turn()].is_absent => {
                PairingResult::Forfeit(Some(!game.turn()))
            }
            Some(_) => PairingResult::Forfeit(None),
            None => self.unplayed_result(pairing, txn.now()),
        })
    }
}

/// Opens a tournament with the same name and terms, in the caller's channel and with nobody entered.
fn open_next_season(session: &mut Session, of: &mut Tournament) -> Result<LoggedAct> {
    let old = &of.record;
    let mut new = create::new_record(session, TournamentDraft::of(old.terms).terms(session))?;
    (new.name, new.season, new.language) = (old.name.clone(), old.season + 1, old.language);
    if new.terms.is_weekly && old.zone.is_some() {
        (new.zone, new.zone_giver) = (old.zone.clone(), old.zone_giver.or(old.organiser));
    }
    of.hand_over_to(session.txn, new)?;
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
