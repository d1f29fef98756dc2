//! What follows from a tournament's state: withdrawals, walkovers, the next round and the end.
//!
//! It depends on the stored state alone, so doing it again, or after a crash, changes nothing.

use std::cmp::Reverse;

use super::state::Tournament;
use crate::{
    model::{PlayerId, Timestamp},
    rules::Colour,
    store::{
        self, Txn,
        records::{
            Announcement, Entrant, Exit, ForfeitCause, Format, Pairing, PairingResult, Phase,
            Rating, Sides,
        },
    },
    tournament::{Bye, Pair, Points, RoundEntry, SwissRound, knockout, pair_swiss, round_robin},
};

pub const FEWEST_PLAYERS: usize = 2;
pub const FORFEITS_TO_WITHDRAW: usize = 2;
const FEWEST_SWISS_ROUNDS: usize = 3;

impl Tournament {
    /// Moves the tournament on until it has to wait for a game or a person, and saves it.
    pub fn advance(&mut self, txn: &mut Txn) -> store::Result<()> {
        if !self.record.is_over() {
            self.withdraw_the_absent(txn)?;
        }
        if self.has_paired_a_leaver() {
            self.pair_again_in_break(txn)?;
        }
        if self.record.phase == Phase::Entry {
            self.start_if_due(txn)?;
        }
        while self.record.phase == Phase::Running {
            self.fill_round();
            self.keep_time(txn)?;
            if self.is_overdue() {
                self.settle_unplayed(txn.now());
                self.withdraw_the_absent(txn)?;
            }
            self.review_unplayed_points();
            if !self.is_round_over() {
                break;
            }
            self.next_round(txn)?;
        }
        let record = &self.record;
        if record.terms.is_weekly && record.phase == Phase::Finished && record.next_season.is_none()
        {
            self.open_next_evening(txn)?;
        }
        self.drop_void_invitations();
        self.save(txn)
    }

    /// A round robin's pairings rest on no result, so it keeps its dates while games are still running.
    fn is_round_over(&self) -> bool {
        let goes_on = matches!(self.format(), Format::RoundRobin { .. })
            && self.is_overdue()
            && self.record.round < self.record.rounds;
        goes_on || self.pairings.iter().all(Pairing::is_settled)
    }

    /// Gives out the start numbers: by rating, and then in the order of joining.
    pub fn seed(&mut self, txn: &Txn) -> store::Result<()> {
        for index in 0..self.record.entrants.len() {
            self.record.entrants[index].rating =
                self.rating_of(txn, self.record.entrants[index].player)?;
        }
        let unrated = Rating::default().value as u16;
        self.record.entrants.sort_by_key(|entrant| Reverse(entrant.rating.unwrap_or(unrated)));
        (self.record.rounds, self.record.is_cut_short) = (self.planned_rounds(), false);
        Ok(())
    }

    pub fn rating_of(&self, txn: &Txn, player: Option<PlayerId>) -> store::Result<Option<u16>> {
        let Some(player) = player else { return Ok(None) };
        let pool = self.record.terms.games.time_control.pool();
        let standing = txn.standing(player, Some(self.record.server), pool)?;
        Ok((standing.rated_games > 0).then(|| standing.rating.value.round() as u16))
    }

    pub fn planned_rounds(&self) -> usize {
        let players = self.record.entrants.len();
        match self.format() {
            Format::RoundRobin { is_double, .. } => {
                round_robin::rounds(players) * if is_double { 2 } else { 1 }
            }
            Format::Swiss { rounds: Some(rounds) } => rounds.into(),
            Format::Swiss { rounds: None } => {
                knockout::rounds(players).max(FEWEST_SWISS_ROUNDS).min(round_robin::rounds(players))
            }
            Format::Knockout => knockout::rounds(players),
        }
    }

    /// Before the start, whoever leaves is simply no longer listed.
    pub fn withdraw(&mut self, entrant: usize, exit: Exit) {
        if self.record.phase == Phase::Entry {
            self.record.entrants.remove(entrant);
        } else {
            let entrant = &mut self.record.entrants[entrant];
            *entrant = Entrant { exit: Some(exit), wants_bye: false, ..*entrant };
        }
    }

    /// Its text is written when it is sent, so it need not follow one that is the same. The first may
    /// already be on its way.
    pub fn announce(&mut self, announcement: Announcement) {
        let pending = &mut self.record.outbox.announcements;
        let is_repeat = match announcement {
            Announcement::Unplayed(_) => pending.contains(&announcement),
            _ => pending.len() > 1 && pending.last() == Some(&announcement),
        };
        pending.extend((!is_repeat).then_some(announcement));
    }

    /// Withdraws those who are barred or forgotten, or who have not come to two games. One whose
    /// forfeit the organiser has corrected is back in.
    pub fn withdraw_the_absent(&mut self, txn: &Txn) -> store::Result<()> {
        let (barred, forfeits) = (txn.server(Some(self.record.server))?.barred, self.forfeits());
        for index in (0..self.record.entrants.len()).rev() {
            let Entrant { player, exit, .. } = self.record.entrants[index];
            let account =
                player.filter(|_| !barred.is_empty()).map(|id| txn.player(id)).transpose()?;
            if account.flatten().is_some_and(|it| barred.contains(&it.user)) {
                self.withdraw(index, Exit::Expelled);
            } else if exit.is_none() && player.is_none() {
                self.withdraw(index, Exit::Withdrew);
            } else if exit.is_none() && forfeits[index] >= FORFEITS_TO_WITHDRAW {
                self.withdraw(index, Exit::NoShow);
            } else if exit == Some(Exit::NoShow)
                && player.is_some()
                && forfeits[index] < FORFEITS_TO_WITHDRAW
            {
                self.record.entrants[index].exit = None;
            }
        }
        Ok(())
    }

    /// Whether someone who has left still has a game to come, or the round's bye.
    fn has_paired_a_leaver(&self) -> bool {
        let (called, round) = (self.called(), Some(self.record.round));
        self.record.entrants.iter().enumerate().any(|(index, it)| {
            it.exit.is_some() && (called.contains(&index) || it.pairing_bye == round)
        })
    }

    pub fn fill_round(&mut self) {
        self.award_walkovers();
        while self.add_match_games() {
            self.award_walkovers();
        }
    }

    /// Decides the pairings of those who have left. A running game gets its result when it is ended.
    fn award_walkovers(&mut self) {
        for index in 0..self.pairings.len() {
            let mut pairing = self.pairings[index];
            let is_in = |colour| self.record.entrants[pairing.entrants[colour]].exit.is_none();
            match Colour::BOTH.map(is_in) {
                _ if pairing.result.is_some() => {}
                [false, false] => pairing.adjudicate(PairingResult::Forfeit(None)),
                [white, black] if white != black && !pairing.is_running => {
                    let left_in = if white { Colour::White } else { Colour::Black };
                    pairing.adjudicate(self.walkover(&pairing, left_in));
                    pairing.forfeit = Some(ForfeitCause::Walkover(left_in));
                }
                _ => {}
            }
            self.pairings[index] = pairing;
        }
    }

    /// Pairs the next game of each knockout match that needs one, and says whether any did.
    pub fn add_match_games(&mut self) -> bool {
        let (round, before) = (self.record.round, self.pairings.len());
        if self.format() != Format::Knockout || round == 0 {
            return false;
        }
        let ties = self.bracket().into_iter().nth(round - 1).unwrap_or_default();
        for (index, tie) in ties.iter().enumerate() {
            let board = index * knockout::MOST_GAMES + tie.games;
            let paired = self.pairings.iter_mut().find(|it| (it.round, it.board) == (round, board));
            match (tie.next_game(), paired) {
                (Some(pair), None) => self.add_pairing(round, board, pair),
                // A corrected result has made the decider needless.
                (None, Some(decider))
                    if tie.games < knockout::MOST_GAMES && decider.result.is_none() =>
                {
                    decider.adjudicate(PairingResult::Forfeit(None));
                }
                _ => {}
            }
        }
        self.pairings.len() > before
    }

    fn add_pairing(&mut self, round: usize, board: usize, Pair { white, black }: Pair) {
        self.pairings.push(Pairing::new(round, board, Sides { white, black }));
    }

    /// Pairs the next round, or finishes. A round in which nobody plays is not announced.
    pub fn next_round(&mut self, txn: &Txn) -> store::Result<()> {
        let done = self.record.round;
        let was_played = |it: &Pairing| {
            it.game.is_some() || it.forfeit == Some(ForfeitCause::NoShow) || it.readiness.is_some()
        };
        let had_games = self.current_pairings().any(was_played);
        if done == self.record.rounds || !self.pair_next_round() {
            self.finish(txn.now());
            return Ok(());
        }
        if had_games {
            self.announce(Announcement::StandingsAfter(done));
        }
        self.fill_round();
        if self.pairings.iter().all(Pairing::is_settled) {
            Ok(())
        } else {
            self.schedule_round(txn)
        }
    }

    fn pair_next_round(&mut self) -> bool {
        let next = self.record.round + 1;
        let last = if self.format().is_all_at_once() { self.record.rounds } else { next };
        for round in next..=last {
            let pairs = match self.format() {
                Format::RoundRobin { .. } => {
                    round_robin::pairs(self.record.entrants.len(), round - 1)
                }
                Format::Swiss { .. } => {
                    let Some(pairs) = self.pair_swiss_round() else { return false };
                    pairs
                }
                Format::Knockout => Vec::new(),
            };
            (0..).zip(pairs).for_each(|(board, pair)| self.add_pairing(round, board, pair));
            self.record.round = round;
        }
        true
    }

    /// If the rule on colours leaves no legal round, this one becomes the last, in which that rule
    /// can lapse.
    fn pair_swiss_round(&mut self) -> Option<Vec<Pair>> {
        let (next, planned) = (self.record.round + 1, self.record.rounds);
        let attempt = |rounds| Some((self.pair_with_byes(rounds == next)?, rounds));
        let ((round, granted), rounds) = attempt(planned).or_else(|| attempt(next))?;
        self.record.is_cut_short |= rounds < planned;
        self.record.rounds = rounds;
        for (index, entrant) in self.record.entrants.iter_mut().enumerate() {
            if std::mem::take(&mut entrant.wants_bye) && granted.contains(&index) {
                entrant.sat_out = Some(next);
                entrant.half_bye = entrant.half_bye.or((next < rounds).then_some(next));
            }
            if round.bye == Some(index) {
                entrant.pairing_bye = Some(next);
            }
        }
        Some(round.pairs)
    }

    /// The next round, and those who get the bye that they asked for. A request is turned down only
    /// if the round cannot be paired with it. The better start numbers go first.
    fn pair_with_byes(&self, is_last: bool) -> Option<(SwissRound, Vec<usize>)> {
        let entrants = &self.record.entrants;
        let mut granted: Vec<_> =
            (0..entrants.len()).filter(|&it| entrants[it].wants_bye).collect();
        let mut in_doubt = Vec::new();
        while !granted.is_empty() && self.try_swiss_round(&granted, is_last).is_none() {
            in_doubt.extend(granted.pop());
        }
        for entrant in in_doubt.into_iter().rev() {
            granted.push(entrant);
            if self.try_swiss_round(&granted, is_last).is_none() {
                granted.pop();
            }
        }
        Some((self.try_swiss_round(&granted, is_last)?, granted))
    }

    fn try_swiss_round(&self, sitting_out: &[usize], is_last: bool) -> Option<SwissRound> {
        let mut table = self.cross_table();
        for (index, entrant) in self.record.entrants.iter().enumerate() {
            if entrant.exit.is_some() || sitting_out.contains(&index) {
                table.set(index, self.record.round, RoundEntry::Bye(Bye::Zero));
            }
            // Whoever has had the bye is not left over again, even if it brought no point.
            if let Some(round) = entrant.pairing_bye {
                table.set(index, round - 1, RoundEntry::Bye(Bye::Pairing));
            }
        }
        pair_swiss(&table, is_last).filter(|round| !round.pairs.is_empty())
    }

    /// Whoever was expelled, has scored nothing or has come to no game gets no title. A knockout's
    /// winner must have scored in the final.
    fn finish(&mut self, now: Timestamp) {
        let mut ranking = self.ranking();
        let is_final_void =
            self.bracket().concat().last().is_some_and(|tie| tie.points == [Points::ZERO; 2]);
        ranking.retain(|placing| {
            self.record.entrants[placing.player].exit != Some(Exit::Expelled)
                && placing.figures.points > Points::ZERO
                && self.has_come_to_a_game(placing.player)
                && (self.format() != Format::Knockout || (placing.rank == 1 && !is_final_void))
        });
        let best = ranking.iter().filter(|placing| placing.rank == ranking[0].rank);
        let record = &mut self.record;
        record.winners = best.map(|placing| placing.player).collect();
        record.is_cut_short |= record.round < record.rounds;
        record.rounds = record.round;
        self.close(now, Phase::Finished);
        self.announce(Announcement::Finished);
        // No further evening follows, so the season ends here.
        if !self.record.terms.is_weekly && !self.record.earlier_evenings.is_empty() {
            self.announce(Announcement::SeasonTable { is_final: true });
        }
    }

    /// Ends it, and drops what is kept only while it is open.
    pub fn close(&mut self, now: Timestamp, phase: Phase) {
        self.set_timer(now, None);
        let record = &mut self.record;
        (record.phase, record.schedule.is_break, record.schedule.paused_at) = (phase, false, None);
        record.removed.clear();
        record.entrants.iter_mut().for_each(|entrant| entrant.checked_in = None);
    }
}
