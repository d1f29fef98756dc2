//! Games with a clock in rounds on fixed dates. Each begins when both of its players are ready, and
//! one that does not goes to the player who tried.

use std::{cmp::Ordering, time::Duration};

use super::{TournamentRefusal, TournamentView, entry, state::Tournament};
use crate::{
    model::{Timestamp, TournamentId},
    rules::Colour,
    service::{Result, Session, refusal::ensure},
    store::records::{Announcement, ForfeitCause, Format, Pairing, PairingResult, Readiness},
    tournament::knockout,
};

/// How long a player stays ready. Any longer, and a game could begin after they have walked away.
pub const READY_FOR: Duration = Duration::from_mins(10);

/// How hard a player has tried to get a game played.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    #[default]
    None,
    /// They came so late that their opponent had no time to answer.
    LastMinute,
    Waited,
}

/// Says that the caller is ready for their game, or no longer is. Also returns its pairing.
pub fn set_ready(
    session: &mut Session,
    id: TournamentId,
    is_ready: bool,
) -> Result<(TournamentView, Pairing)> {
    let ((mut tournament, entrant), now) = (entry::load_own(session, id)?, session.txn.now());
    // The round may have opened or closed a moment ago.
    tournament.advance(session.txn)?;
    ensure(!tournament.is_paused(), TournamentRefusal::Paused)?;
    let own = tournament.pairings.iter().enumerate().find_map(|(index, pairing)| {
        Some((index, pairing.colour_of(entrant).filter(|_| tournament.awaits_players(pairing))?))
    });
    let (index, colour) = own.ok_or(TournamentRefusal::NothingToPlay)?;
    let pairing = &mut tournament.pairings[index];
    let sides = pairing.readiness.get_or_insert_default();
    // One wait notifies the opponent once, however often it is broken off or renewed.
    let is_new_wait = is_ready && sides[colour].until.is_none_or(|until| until <= now);
    sides[colour] = Readiness {
        until: if is_ready { Some(now + READY_FOR) } else { sides[colour].until },
        is_withdrawn: !is_ready,
        has_waited: effort(sides[colour], now) == Effort::Waited,
    };
    pairing.is_agreed = Colour::BOTH.iter().all(|&it| ready_until(sides[it], now).is_some());
    let pairing = *pairing;
    if is_new_wait && !pairing.is_agreed {
        tournament.announce(Announcement::Ready(entrant, pairing.entrants[!colour]));
    }
    Ok((entry::save(session, tournament)?, pairing))
}

/// None unless the player is ready now.
fn ready_until(readiness: Readiness, now: Timestamp) -> Option<Timestamp> {
    readiness.until.filter(|&until| until > now && !readiness.is_withdrawn)
}

fn effort(readiness: Readiness, now: Timestamp) -> Effort {
    match readiness.until.filter(|_| !readiness.is_withdrawn) {
        _ if readiness.has_waited => Effort::Waited,
        Some(until) if until <= now => Effort::Waited,
        Some(_) => Effort::LastMinute,
        None => Effort::None,
    }
}

impl Tournament {
    /// Whether a pairing's game begins only once both are ready. In a knockout's match, a game follows
    /// at once on one that has just been played.
    pub fn awaits_players(&self, pairing: &Pairing) -> bool {
        let follows_a_game = || {
            self.format() == Format::Knockout
                && pairing.readiness.is_none()
                && !pairing.board.is_multiple_of(knockout::MOST_GAMES)
                && (self.pairing(pairing.round, pairing.board - 1))
                    .is_some_and(|it| it.game.is_some() && !it.is_adjudicated)
        };
        self.record.terms.is_league()
            && !self.record.schedule.is_break
            && pairing.is_unplayed()
            && !pairing.is_agreed
            && !follows_a_game()
    }

    /// Has these games wait until both are ready, even one that would have followed at once: its
    /// players may be long gone.
    pub fn await_players_again(&mut self, is_meant: impl Fn(&Pairing) -> bool) {
        if !self.record.terms.is_league() {
            return;
        }
        for pairing in self.pairings.iter_mut().filter(|it| it.is_unplayed() && is_meant(it)) {
            pairing.is_agreed = false;
            pairing.readiness.get_or_insert_default();
        }
    }

    /// Gives a result to each game that has not begun by the end of its round.
    pub fn settle_unplayed(&mut self, now: Timestamp) {
        while let Some(index) = self.pairings.iter().position(|it| self.awaits_players(it)) {
            let result = self.unplayed_result(&self.pairings[index], now);
            let pairing = &mut self.pairings[index];
            if result == PairingResult::Played(None) {
                pairing.adjudicate(result);
            } else {
                (pairing.result, pairing.forfeit) = (Some(result), Some(ForfeitCause::NoShow));
            }
            self.announce(Announcement::Unplayed(self.record.round));
            self.add_match_games();
        }
    }

    /// Whoever tried harder wins. If both tried alike it is drawn, and if neither did, both lose.
    pub fn unplayed_result(&self, pairing: &Pairing, now: Timestamp) -> PairingResult {
        // In a knockout, the effort for one game of a match counts for the others.
        let [white, black] = Colour::BOTH.map(|colour| {
            let of_round =
                self.pairings.iter().filter(|it| it.round == pairing.round && it.game.is_none());
            let own = of_round
                .filter_map(|it| Some(it.readiness?[it.colour_of(pairing.entrants[colour])?]));
            own.map(|readiness| effort(readiness, now)).max().unwrap_or_default()
        });
        match white.cmp(&black) {
            Ordering::Greater => PairingResult::Forfeit(Some(Colour::White)),
            Ordering::Less => PairingResult::Forfeit(Some(Colour::Black)),
            Ordering::Equal if white == Effort::None => PairingResult::Forfeit(None),
            Ordering::Equal => PairingResult::Played(None),
        }
    }
}
