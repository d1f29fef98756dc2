//! Mending a mistake: another result for a game, or other pairings for a round that has not begun.

use std::time::Duration;

use super::{TournamentView, games, progress::FEWEST_PLAYERS, state::Tournament};
use crate::{
    store::{
        self, Txn, damage,
        records::{Announcement, ForfeitCause, Format, Pairing, PairingResult, Phase, Sides},
    },
    tournament::knockout,
};

impl TournamentView {
    /// Whether another result in this round has the next one paired again, if it bears on that. A
    /// Swiss does so by itself only in a break, since its games are not yet made then.
    pub fn correction_pairs_again(&self, round: usize) -> bool {
        self.may_pair_again
            && match self.format() {
                Format::Knockout => round + 1 == self.round,
                Format::Swiss { .. } => round < self.round && self.is_break,
                Format::RoundRobin { .. } => false,
            }
    }

    /// Whether a Swiss has paired these two in another round too, which stays and was not forfeited.
    pub(super) fn is_met_again(&self, round: usize, board: usize) -> bool {
        let pair = |it: &Pairing| {
            let Sides { white, black } = it.entrants;
            (white.min(black), white.max(black))
        };
        let own = self.pairing(round, board).map(pair);
        let stays = |it: &&Pairing| it.round != self.round || !self.correction_pairs_again(round);
        let mut others = self
            .pairings
            .iter()
            .filter(stays)
            .filter(|it| it.round != round && Some(pair(it)) == own);
        self.format().is_swiss()
            && others.any(|it| !matches!(it.result, Some(PairingResult::Forfeit(_))))
    }
}

impl Tournament {
    /// Tells both players. A finished tournament is set running again, so that it finds its winner anew.
    pub fn set_result(
        &mut self,
        txn: &mut Txn,
        Pairing { round, board, entrants, .. }: Pairing,
        result: PairingResult,
        pairs_again: bool,
    ) -> store::Result<()> {
        let winners =
            |of: &Self| of.bracket().concat().iter().map(|it| it.winner).collect::<Vec<_>>();
        let before = winners(self);
        for pairing in self.pairings.iter_mut().filter(|it| (it.round, it.board) == (round, board))
        {
            pairing.adjudicate(result);
        }
        self.reopen_decider(round, board);
        self.announce(Announcement::ResultSet { round, entrants, result });
        if std::mem::replace(&mut self.record.phase, Phase::Running) == Phase::Finished {
            self.record.winners.clear();
            self.leave_time_for_deciders(txn)?;
        }
        // Whoever was out for the forfeit that this corrects has to be back before anything is paired.
        self.withdraw_the_absent(txn)?;
        if pairs_again && (self.format().is_swiss() || winners(self) != before) {
            self.pair_again(txn)?;
        }
        self.add_match_games();
        self.await_players_again(|it| it.round == round && it.colour_of(entrants.white).is_some());
        Ok(())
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

    /// Whether it is running, and nothing has happened in the latest round but walkovers.
    pub fn may_pair_again(&self, txn: &Txn) -> store::Result<bool> {
        for pairing in self.current_pairings() {
            let have_left = [pairing.entrants.white, pairing.entrants.black]
                .iter()
                .all(|&it| self.record.entrants[it].exit.is_some());
            let is_walkover = matches!(pairing.forfeit, Some(ForfeitCause::Walkover(_)))
                || (have_left
                    && pairing.game.is_none()
                    && pairing.result == Some(PairingResult::Forfeit(None)));
            let game = damage::or_default(pairing.game.map_or(Ok(None), |id| txn.game(id)))?;
            if (pairing.result.is_some() && !is_walkover)
                || game.is_some_and(|it| !it.played.0.is_empty())
            {
                return Ok(false);
            }
        }
        Ok(self.record.phase == Phase::Running)
    }

    /// Takes the latest round back, and pairs it by the results and the players as they are now. A
    /// knockout goes back to the round before, if a match of that is open again.
    pub fn pair_again(&mut self, txn: &mut Txn) -> store::Result<()> {
        let round = self.first_current_round();
        self.current_pairings().try_for_each(|pairing| games::annul(txn, pairing))?;
        self.pairings.retain(|pairing| pairing.round < round);
        // These requests are for the round after this one.
        let want_byes: Vec<_> =
            self.record.entrants.iter().filter(|it| it.wants_bye).map(|it| it.player).collect();
        for entrant in &mut self.record.entrants {
            entrant.wants_bye =
                entrant.sat_out.take_if(|it| *it == round).is_some() && entrant.exit.is_none();
            entrant.pairing_bye.take_if(|it| *it == round);
            entrant.half_bye.take_if(|it| *it == round);
        }
        self.record.round = round - 1;
        if round == 1 {
            self.drop_leavers();
            self.seed(txn)?;
        } else if std::mem::take(&mut self.record.is_cut_short) {
            self.record.rounds = self.planned_rounds().max(round);
        }

        // On fixed dates, a round that was open opens again at once, and ends no sooner than it would have.
        let was_break = std::mem::take(&mut self.record.schedule.is_break);
        let date = self.record.starts_at.filter(|_| self.record.terms.interval().is_some());
        self.set_timer(txn.now(), date.filter(|_| was_break));
        self.fill_round();
        self.review_unplayed_points();
        if self.pairings.iter().all(Pairing::is_settled) {
            self.next_round(txn)?;
        }
        if date.is_some() && self.is_round_open() {
            self.set_timer(txn.now(), date.max(self.record.starts_at));
        }
        if self.record.round < round && self.record.phase == Phase::Running {
            self.leave_time_for_deciders(txn)?;
            self.announce(Announcement::RoundBegins(self.record.round));
        }
        for entrant in &mut self.record.entrants {
            entrant.wants_bye = entrant.exit.is_none() && want_byes.contains(&entrant.player);
        }
        Ok(())
    }

    /// Brings a Swiss's pairings into line with its players, and leaves the break's end as it is. They
    /// stand if no others are possible.
    pub fn pair_again_in_break(&mut self, txn: &mut Txn) -> store::Result<()> {
        let is_swiss_break =
            self.format().is_swiss() && self.record.schedule.is_break && self.record.round > 1;
        if !is_swiss_break || !self.may_pair_again(txn)? {
            return Ok(());
        }
        // A break has no games, so nothing in the store would have to be undone.
        let before = self.clone();
        self.pair_again(txn)?;
        if self.record.is_over() {
            *self = before;
            return Ok(());
        }
        let (new, old) = (&mut self.record, before.record);
        (new.schedule, new.starts_at, new.outbox) = (old.schedule, old.starts_at, old.outbox);
        self.announce(Announcement::Paired);
        Ok(())
    }

    /// Before any game, those who have left need keep no place in the table or the bracket.
    fn drop_leavers(&mut self) {
        let entrants = &mut self.record.entrants;
        if entrants.iter().filter(|it| it.exit.is_none()).count() >= FEWEST_PLAYERS {
            entrants.retain(|it| it.exit.is_none());
        }
    }

    /// On fixed dates, a game that a correction has made necessary must not be overdue at once.
    fn leave_time_for_deciders(&mut self, txn: &Txn) -> store::Result<()> {
        if self.format() != Format::Knockout || self.record.phase != Phase::Running {
            return Ok(());
        }
        let interval = self.record.terms.interval().unwrap_or(Duration::ZERO);
        self.prolong_round(txn, interval / 2)
    }
}
