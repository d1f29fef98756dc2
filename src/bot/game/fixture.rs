//! How a tournament's game differs: it always has a result, of which its tournament hears.

use super::Match;
use crate::{
    rules::Colour,
    store::{
        self, Txn,
        records::{End, EndReason, ForfeitCause},
    },
};

impl Match {
    /// Notes that a side's player is there, so that they can win by forfeit.
    pub fn check_in(&mut self, txn: &mut Txn, colour: Colour) -> store::Result<()> {
        let was_absent = std::mem::take(&mut self.record.sides[colour].is_absent);
        if was_absent { txn.save_game(&self.record) } else { Ok(()) }
    }

    /// The side that waits for the first move, if it has yet to show that it is there.
    pub fn awaited_check_in(&self) -> Option<Colour> {
        Some(!self.turn()).filter(|&it| self.record.is_playing() && self.record.sides[it].is_absent)
    }

    /// A tournament's game that is lost by staying away or leaving, before both have moved, is a forfeit.
    pub(super) fn forfeit_cause(&self, winner: Colour, reason: EndReason) -> Option<ForfeitCause> {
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

    /// In the transaction that ends the game, so that no result is lost or counted twice.
    pub(super) fn report_to_tournament(
        &self,
        txn: &mut Txn,
        end: &End,
        forfeit: Option<ForfeitCause>,
    ) -> store::Result<()> {
        let result = end.pairing_result();
        self.record.fixture.map_or(Ok(()), |fixture| txn.report_result(fixture, result, forfeit))
    }
}
