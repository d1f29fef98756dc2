use smallvec::SmallVec;

use crate::rules::Move;

/// Hands out the places of a list's moves, best first. Most nodes end after a move or two, so
/// nothing is ever sorted.
pub(super) struct Picker {
    /// Each move's priority, with its place in the low half.
    waiting: SmallVec<[i64; 64]>,
}

impl Picker {
    #[inline]
    pub fn new() -> Self {
        Self { waiting: SmallVec::new() }
    }

    /// Lines up the moves that have a priority, but for the one at `tried`.
    #[inline]
    pub fn rank(
        &mut self,
        moves: &[Move],
        tried: Option<usize>,
        priority: impl Fn(Move) -> Option<i32>,
    ) {
        for (place, &candidate) in moves.iter().enumerate() {
            if Some(place) != tried
                && let Some(priority) = priority(candidate)
            {
                self.waiting.push(i64::from(priority) << 32 | place as i64);
            }
        }
    }

    #[inline]
    pub fn pick(&mut self) -> Option<usize> {
        let (best, _) = self.waiting.iter().copied().enumerate().max_by_key(|&(_, rank)| rank)?;
        Some(self.waiting.swap_remove(best) as u32 as usize)
    }
}
