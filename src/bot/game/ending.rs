//! Ending a game, and what that does to the players' records.

use std::cmp::Ordering;

use super::{Event, Events, Match, rating};
use crate::{
    model::Timestamp,
    rules::Colour,
    store::{
        self, Txn,
        records::{End, EndReason, ForfeitCause, Sides, Stage, Standing, Tally},
    },
};

impl Match {
    /// The records and ratings change in the same transaction, and so exactly once.
    pub fn finish(&mut self, txn: &mut Txn, winner: Option<Colour>, reason: EndReason) -> Events {
        let forfeit = winner.and_then(|winner| self.forfeit_cause(winner, reason));
        let (winner, reason) = match forfeit {
            Some(ForfeitCause::NoShow) => {
                (winner.filter(|&it| !self.record.sides[it].is_absent), EndReason::Forfeited)
            }
            Some(ForfeitCause::Walkover(_)) => (winner, EndReason::Forfeited),
            None => (winner, reason),
        };
        let is_too_early = reason.counts() && self.can_only_be_aborted();
        let (winner, reason) =
            if is_too_early { (None, EndReason::Aborted) } else { (winner, reason) };
        let mut end = End {
            winner,
            reason,
            at: txn.now(),
            ratings: None,
            is_too_short_to_rate: false,
            adaptation: None,
        };
        if reason.counts() {
            // Only a tournament's rated game gets this far before both have moved.
            let is_rated = self.record.terms.rated && !self.is_at_first_move();
            end.is_too_short_to_rate = is_rated && !self.admit_to_rating(txn)?;
            if is_rated && !end.is_too_short_to_rate {
                let pool = self.record.terms.time_control.pool();
                let standings = Sides::try_from_fn(|colour| match self.record.player(colour) {
                    Some(player) => txn.standing(player, self.record.server, pool),
                    None => Ok(Standing::default()),
                })?;
                end.ratings = Some(rating::changes(&standings, winner, txn.now()));
            }
            self.update_standings(txn, &end, Update::Add)?;
            end.adaptation = self.adapt(txn, &end)?;
        }
        self.report_to_tournament(txn, &end, forfeit)?;
        let record = &mut self.record;
        record.stage = Stage::Over(end);
        record.revision += 1;
        (record.deadline, record.alarm, record.offer, record.clocks) = (None, None, None, None);
        for colour in Colour::BOTH {
            record.sides[colour].plans.clear();
        }
        self.save(txn)?;
        Ok(vec![Event::Ended(end)])
    }

    /// Takes a finished game's result out of the records and ratings.
    pub fn void(&mut self, txn: &mut Txn, end: &End) -> Events {
        self.update_standings(txn, end, Update::Remove)?;
        self.record.stage = Stage::Over(End {
            winner: None,
            reason: EndReason::Voided,
            ratings: None,
            is_too_short_to_rate: false,
            adaptation: None,
            ..*end
        });
        self.record.revision += 1;
        self.save(txn)?;
        Ok(vec![Event::Voided])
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
                if self.is_against_ai() {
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
