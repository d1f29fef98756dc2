//! Time management: how much of a game clock one move may take.

use std::time::Duration;

/// Time that is never planned with.
const RESERVE: Duration = Duration::from_millis(50);
/// What each move may take to reach whoever keeps the clock.
const MOVE_OVERHEAD: Duration = Duration::from_millis(10);
/// The time that is left is spread over this many moves, unless the next time control is nearer.
const MOVES_AHEAD: u32 = 30;

/// The clock of the side to move, from which a search [plans its time](super::Search::clock).
///
/// ```
/// use std::time::Duration;
///
/// use dama::engine::GameClock;
///
/// let blitz = GameClock::new(Duration::from_secs(300), Duration::from_secs(3));
/// assert!(blitz.max_time() < Duration::from_secs(40));
///
/// let last_move = GameClock::new(Duration::from_secs(10), Duration::ZERO).moves_to_go(1);
/// assert!((7..10).contains(&last_move.max_time().as_secs()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameClock {
    left: Duration,
    increment: Duration,
    moves_to_go: u32,
}

impl GameClock {
    /// A clock with `left` on it, which gains `increment` after each move.
    pub fn new(left: Duration, increment: Duration) -> Self {
        Self { left, increment, moves_to_go: MOVES_AHEAD }
    }

    /// The same clock, which gets new time after this many moves. 0 means never.
    pub fn moves_to_go(self, moves: u32) -> Self {
        let moves_to_go = if moves == 0 { MOVES_AHEAD } else { moves.min(MOVES_AHEAD) };
        Self { moves_to_go, ..self }
    }

    /// The longest that this move will take. Most take about a third of it.
    pub fn max_time(self) -> Duration {
        self.target().saturating_mul(3).min(self.usable() / 4 * 3)
    }

    /// After this long, no further iteration begins. One takes about as long as all before it,
    /// and a search that has just changed its mind gets twice the time.
    pub(super) fn soft_time(self, is_stable: bool) -> Duration {
        (self.target() / 3).saturating_mul(if is_stable { 2 } else { 4 })
    }

    fn target(self) -> Duration {
        (self.usable() / self.moves_to_go).saturating_add(self.increment / 2)
    }

    fn usable(self) -> Duration {
        let overhead = MOVE_OVERHEAD.saturating_sub(self.increment) * self.moves_to_go;
        self.left.saturating_sub(RESERVE + overhead)
    }
}
