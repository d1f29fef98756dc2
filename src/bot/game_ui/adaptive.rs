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
        let record = &self.of.record;
        let (ai, chosen) = record.ai().filter(|_| record.terms.is_adaptive)?;
        let (strength, counts) = (chosen.strength(), self.of.adapts_strength());
        (record.sides[!ai].acted_at == 0 && self.is_read_by(!ai))
            .then(|| say!(self.language, adaptive_chosen, strength, counts))
    }

    /// The strength of the next game.
    pub(super) fn adaptation(&self, end: &End) -> Option<Text> {
        let (language, record) = (self.language, &self.of.record);
        record.ai().filter(|&(ai, _)| record.terms.is_adaptive && self.is_read_by(!ai))?;
        let Some(Adaptation { before, after }) = end.adaptation else {
            return Some(say!(language, adaptive_unmoved));
        };
        Some(match after.cmp(&before) {
            Ordering::Greater => say!(language, adaptive_up, after, is_aided = !record.is_unaided),
            Ordering::Less => say!(language, adaptive_down, after),
            Ordering::Equal => say!(language, adaptive_stays, after),
        })
    }
}
