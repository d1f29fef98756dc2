//! What the solver hands to the formats.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{
    parallel::zeroed,
    slice::{Layout, Oriented},
    verdict::Verdict,
};
use crate::rules::{Colour, Position, RuleSet};

/// The verdicts of a matchup.
pub(super) struct Solution {
    pub layout: Layout,
    pub longest_distance: u8,
    /// Whether some positions are draws only because their distance is beyond the limit.
    pub has_cursed_wins: bool,
    /// By side to move, slice, rule set and square.
    codes: Vec<AtomicU8>,
}

impl Solution {
    /// All draws.
    pub fn new(layout: Layout) -> Self {
        let codes = zeroed(Colour::BOTH.len() * layout.slices * RuleSet::ALL.len() * 64);
        Self { layout, longest_distance: 0, has_cursed_wins: false, codes }
    }

    pub fn verdict(&self, position: &Position, rules: RuleSet) -> Verdict {
        let oriented = Oriented::new(position);
        let (slice, square) = self.layout.locate(&oriented);
        Verdict::from_code(self.cells(oriented.turn, slice, rules)[square].load(Relaxed))
    }

    /// The verdict under each rule set.
    pub fn verdicts(&self, position: &Oriented) -> [Verdict; 2] {
        let (slice, square) = self.layout.locate(position);
        let cell = |rules| self.cells(position.turn, slice, rules)[square].load(Relaxed);
        [Verdict::from_code(cell(RuleSet::Plyyard)), Verdict::from_code(cell(RuleSet::Federation))]
    }

    /// The codes of a slice's verdicts, by square.
    pub fn codes(&self, turn: Colour, slice: usize, rules: RuleSet) -> [u8; 64] {
        let cells = self.cells(turn, slice, rules);
        std::array::from_fn(|square| cells[square].load(Relaxed))
    }

    pub fn cells(&self, turn: Colour, slice: usize, rules: RuleSet) -> &[AtomicU8] {
        let slice = turn.index() * self.layout.slices + slice;
        &self.codes[(slice * RuleSet::ALL.len() + rules as usize) * 64..][..64]
    }
}
