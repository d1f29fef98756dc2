//! How a tournament's game differs: it always has a result, of which its tournament hears.

use super::Match;
use crate::store::{
    self, Txn,
    records::{End, EndReason, PairingResult},
};

impl Match {
    /// Whether it is a tournament's game that was lost by staying away, before both had moved.
    pub(super) fn is_forfeit(&self, reason: EndReason) -> bool {
        self.record.fixture.is_some()
            && self.is_at_first_move()
            && matches!(reason, EndReason::Claimed | EndReason::OutOfTime | EndReason::Withdrew)
    }

    /// In the transaction that ends the game, so that no result is lost or counted twice.
    pub(super) fn report_to_tournament(&self, txn: &mut Txn, end: &End) -> store::Result<()> {
        let result = match end.reason {
            EndReason::Adjudicated => None,
            reason if reason.counts() => Some(PairingResult::Played(end.winner)),
            _ => Some(PairingResult::Forfeit(end.winner)),
        };
        self.record.fixture.map_or(Ok(()), |fixture| txn.report_result(fixture, result))
    }
}
