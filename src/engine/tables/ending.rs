//! Which table holds a position, and where.

use super::army::{Army, Placement};
use crate::rules::{Position, RuleSet};

/// The material of one table. Colours play no part: each side is seen from its own edge.
///
/// The table has a row for each canonical placement of the waiter, and in the row an entry for
/// each placement of the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub rules: RuleSet,
    pub mover: Army,
    pub waiter: Army,
}

impl Ending {
    /// One more than the greatest [`slot`](Self::slot).
    pub const SLOTS: usize = RuleSet::ALL.len() * Army::SLOTS * Army::SLOTS;

    /// Every ending of up to `most_pieces`, under both rule sets.
    pub fn up_to(most_pieces: usize) -> impl Iterator<Item = Self> {
        let sizes = (2..=most_pieces).flat_map(|all| (1..all).map(move |own| (own, all - own)));
        sizes.flat_map(|(own, enemy)| {
            Army::of_size(own).flat_map(move |mover| {
                Army::of_size(enemy)
                    .flat_map(move |waiter| RuleSet::ALL.map(|rules| Self { rules, mover, waiter }))
            })
        })
    }

    /// The table and the entry of a position with few enough pieces, and some on each side.
    #[inline]
    pub fn locate(position: &Position, rules: RuleSet) -> (Self, usize) {
        let mut mover = Placement::of(position, position.turn());
        let mut waiter = Placement::of(position, !position.turn());
        if !waiter.is_canonical() {
            (mover, waiter) = (mover.mirrored(), waiter.mirrored());
        }
        let ending = Self { rules, mover: mover.army(), waiter: waiter.army() };
        (ending, ending.row_start(waiter) + mover.number())
    }

    /// The first entry in the row of a canonical placement.
    #[inline]
    pub fn row_start(self, waiter: Placement) -> usize {
        self.waiter.rows()[waiter.number()] as usize * self.mover.numbers()
    }

    pub fn entries(self) -> usize {
        self.waiter.rows()[self.waiter.numbers()] as usize * self.mover.numbers()
    }

    /// A small number that no other ending has.
    pub fn slot(self) -> usize {
        (self.rules as usize * Army::SLOTS + self.mover.slot()) * Army::SLOTS + self.waiter.slot()
    }

    /// The ending after a quiet move.
    pub fn passed(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover, ..self }
    }

    /// Its pieces and its men. A capture or a promotion always leads to a lower stage.
    pub fn stage(self) -> (usize, usize) {
        let men = self.mover.men + self.waiter.men;
        (men + self.mover.kings + self.waiter.kings, men)
    }
}
