//! What a game's message says about the adaptive opponent.

use std::cmp::Ordering;

use super::View;
use crate::{
    store::records::{Adaptation, End},
    text::{Text, say},
};

impl View<'_> {
    /// That the bot has chosen the strength. It is shown until the player's first move.
    pub(super) fn choice_of_strength(&self) -> Option<Text> {
        let of = self.of;
        let (ai, chosen) = of.ai().filter(|_| of.terms.is_adaptive)?;
        let (strength, counts) = (chosen.strength(), of.terms.adapts_ai());
        (of.acted_at[!ai] == 0 && self.is_read_by(!ai))
            .then(|| say!(self.language, adaptive_chosen, strength, counts))
    }

    /// The strength of the next game.
    pub(super) fn adaptation(&self, end: &End) -> Option<Text> {
        let (language, of) = (self.language, self.of);
        of.ai().filter(|&(ai, _)| of.terms.is_adaptive && self.is_read_by(!ai))?;
        let Some(Adaptation { before, after }) = end.adaptation else {
            return Some(say!(language, adaptive_unmoved));
        };
        Some(match after.cmp(&before) {
            Ordering::Greater => say!(language, adaptive_up, after, is_aided = !of.is_unaided),
            Ordering::Less => say!(language, adaptive_down, after),
            Ordering::Equal => say!(language, adaptive_stays, after),
        })
    }
}
