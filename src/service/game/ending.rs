//! Ending a game, and what that does to ratings, records, the adaptive opponent and a tournament.

use std::cmp::Ordering;

use super::Match;
use crate::{
    model::{AdaptiveStrength, Timestamp},
    rules::Colour,
    service::{Event, rating},
    store::{
        self, Txn,
        records::{Adaptation, End, EndReason, ForfeitCause, Sides, Stage, Standing, Tally},
    },
};

impl Match {
    pub fn may_be_aborted(&self) -> bool {
        self.record.is_playing() && self.is_at_first_move() && self.record.fixture.is_none()
    }

    /// Ends the game if it is running. Records and ratings change in the same transaction, and so
    /// exactly once.
    pub fn finish(
        &mut self,
        txn: &mut Txn,
        winner: Option<Colour>,
        reason: EndReason,
    ) -> store::Result<()> {
        if !self.record.is_playing() {
            return Ok(());
        }
        let forfeit = winner.and_then(|winner| self.forfeit_cause(winner, reason));
        // A rated game has no result until both sides have moved.
        let is_too_early = reason.counts() && self.record.terms.rated && self.may_be_aborted();
        let (winner, reason) = match forfeit {
            Some(ForfeitCause::NoShow) => {
                (winner.filter(|&it| !self.record.sides[it].is_absent), EndReason::Forfeited)
            }
            Some(ForfeitCause::Walkover(_)) => (winner, EndReason::Forfeited),
            None if is_too_early => (None, EndReason::Aborted),
            None => (winner, reason),
        };
        let mut end = End {
            winner,
            reason,
            at: txn.now(),
            ratings: None,
            is_too_short_to_rate: false,
            adaptation: None,
        };
        if reason.counts() {
            self.rate(txn, &mut end)?;
            self.update_standings(txn, &end, Update::Add)?;
            end.adaptation = self.adapt(txn, &end)?;
        }
        if let Some(fixture) = self.record.fixture {
            txn.report_result(fixture, end.pairing_result(), forfeit)?;
        }
        let record = &mut self.record;
        record.stage = Stage::Over(end);
        record.revision += 1;
        (record.deadline, record.alarm, record.offer, record.clocks) = (None, None, None, None);
        for colour in Colour::BOTH {
            record.sides[colour].plans.clear();
        }
        self.events.push(Event::Ended(end));
        self.end_voting(txn)
    }

    /// Takes the result out of the records and ratings, if the game has one.
    pub fn void(&mut self, txn: &mut Txn) -> store::Result<()> {
        let Some(end) = self.record.end().filter(|end| end.reason.counts()) else { return Ok(()) };
        self.update_standings(txn, &end, Update::Remove)?;
        self.record.stage = Stage::Over(End {
            winner: None,
            reason: EndReason::Voided,
            ratings: None,
            is_too_short_to_rate: false,
            adaptation: None,
            ..end
        });
        self.record.revision += 1;
        self.events.push(Event::Voided);
        Ok(())
    }

    fn rate(&self, txn: &mut Txn, end: &mut End) -> store::Result<()> {
        // Only a tournament's rated game can have a result before both have moved.
        if !self.record.terms.rated || self.is_at_first_move() {
            return Ok(());
        }
        end.is_too_short_to_rate = !self.admit_to_rating(txn)?;
        if !end.is_too_short_to_rate {
            let pool = self.record.terms.time_control.pool();
            let standings = Sides::try_from_fn(|colour| match self.record.player(colour) {
                Some(player) => txn.standing(player, self.record.server, pool),
                None => Ok(Standing::default()),
            })?;
            end.ratings = Some(rating::changes(&standings, end.winner, txn.now()));
        }
        Ok(())
    }

    /// Says whether the game may be rated, and counts it if it is a short one. It goes by accounts,
    /// so that being forgotten in between does not help.
    fn admit_to_rating(&self, txn: &mut Txn) -> store::Result<bool> {
        let (Some(white), Some(black)) = (&self.players.white, &self.players.black) else {
            return Ok(true);
        };
        if self.plies() >= rating::SHORT_GAME_PLIES {
            return Ok(true);
        }
        let last = txn.last_short_game(white.user, black.user)?;
        if last.is_some_and(|last| txn.now().since(last) < Timestamp::DAY) {
            return Ok(false);
        }
        txn.note_short_game(white.user, black.user).map(|()| true)
    }

    fn update_standings(&self, txn: &mut Txn, end: &End, update: Update) -> store::Result<()> {
        let (server, pool) = (self.record.server, self.record.terms.time_control.pool());
        for colour in Colour::BOTH {
            let Some(player) = self.record.player(colour) else { continue };
            let result = end.result_for(colour);
            let mut standing = txn.standing(player, server, pool)?;
            update.count(
                if self.record.ai().is_some() {
                    &mut standing.against_ai
                } else {
                    &mut standing.against_people
                },
                result,
            );
            if let Some(change) = end.ratings.map(|ratings| ratings[colour]) {
                update.apply(&mut standing.rated_games);
                match update {
                    Update::Add => {
                        (standing.rating, standing.last_rated) = (change.after, Some(end.at));
                    }
                    Update::Remove => {
                        standing.rating = rating::before_game(standing.rating, change);
                    }
                }
            }
            txn.save_standing(player, server, &standing, pool)?;
            if let Some(other) = self.record.player(!colour) {
                let mut tally = txn.head_to_head(player, server, other)?;
                update.count(&mut tally, result);
                txn.save_head_to_head(player, server, other, tally)?;
            }
        }
        Ok(())
    }

    /// Moves the player's adaptive opponent by a result that counts.
    fn adapt(&self, txn: &mut Txn, end: &End) -> store::Result<Option<Adaptation>> {
        let Some((ai, strength)) = self.record.ai().filter(|_| self.record.terms.adapts_ai())
        else {
            return Ok(None);
        };
        let player = self.record.player(!ai).map_or(Ok(None), |id| txn.player(id))?;
        let Some(mut player) = player else { return Ok(None) };
        let strength = strength.strength();
        let before =
            player.adaptive_strength.unwrap_or_else(|| AdaptiveStrength::starting_at(strength));
        let after = match end.result_for(!ai) {
            Ordering::Greater if !self.record.is_unaided => before.after_aided_win(strength),
            result => before.after(strength, result),
        };
        player.adaptive_strength = Some(after);
        txn.save_player_unless_unreadable(&player)?;
        Ok(Some(Adaptation { before: before.strength, after: after.strength }))
    }

    /// A tournament's game that is lost by staying away or leaving, before both have moved, is a forfeit.
    fn forfeit_cause(&self, winner: Colour, reason: EndReason) -> Option<ForfeitCause> {
        self.record.fixture.filter(|_| self.is_at_first_move())?;
        match reason {
            EndReason::Withdrew if self.record.sides[winner].is_absent => {
                Some(ForfeitCause::Walkover(winner))
            }
            EndReason::Claimed | EndReason::OutOfTime | EndReason::Withdrew => {
                Some(ForfeitCause::NoShow)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Update {
    Add,
    Remove,
}

impl Update {
    fn count(self, tally: &mut Tally, result: Ordering) {
        self.apply(tally.count_of(result));
    }

    fn apply(self, counter: &mut u32) {
        *counter = match self {
            Self::Add => counter.saturating_add(1),
            Self::Remove => counter.saturating_sub(1),
        };
    }
}
