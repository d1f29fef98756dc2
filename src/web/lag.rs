//! Forgives a player the time that their move spent on the network.
//!
//! The page tells how long the player thought, which they could lie about. So forgiveness comes
//! out of a quota that grows a little with each move.

use std::time::Duration;

use crate::store::records::Fischer;

const MOST_A_MOVE: Duration = Duration::from_secs(1);
/// The quota holds this many moves' worth.
const MOVES_SAVED: u32 = 7;

/// It begins empty with each connection, so that nothing is gained by connecting again.
#[derive(Clone, Copy, Default)]
pub struct LagQuota(Duration);

impl LagQuota {
    /// `waited` is the time from sending the board until the move arrived.
    pub fn forgive(&mut self, clock: Fischer, waited: Duration, thought: Duration) -> Duration {
        // In a short game, a second a move would be worth more than the clock itself.
        let usual_game = clock.base() + clock.bonus() * 40;
        let gain = MOST_A_MOVE.min(Duration::from_millis(150) + usual_game / 250);
        self.0 = (self.0 + gain).min(gain * MOVES_SAVED);
        let forgiven = waited.saturating_sub(thought).min(self.0);
        self.0 = self.0.saturating_sub(forgiven);
        forgiven
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spike_is_forgiven_after_quick_moves_and_lying_gains_a_second_a_move() {
        let (mut quota, clock) = (LagQuota::default(), Fischer { minutes: 5, increment: 3 });
        let mut forgive = |waited, thought| {
            quota
                .forgive(clock, Duration::from_millis(waited), Duration::from_millis(thought))
                .as_millis()
        };
        assert!((0..20).all(|_| forgive(2_050, 2_000) == 50));
        assert_eq!(forgive(9_000, 1_000), 7_000);
        assert_eq!(
            [forgive(9_000, 0), forgive(9_000, 0), forgive(1_000, 9_000)],
            [1_000, 1_000, 0]
        );
    }
}
