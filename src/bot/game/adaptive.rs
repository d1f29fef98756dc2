//! The adaptive opponent: where it starts, and what a result does to it.

use std::cmp::Ordering;

use super::Match;
use crate::{
    model::{AdaptiveStrength, PlayerId, ServerId},
    store::{
        self, Txn,
        records::{Adaptation, End},
    },
};

/// A player has one for all servers. Before its first result, it stands at the highest strength that
/// they have beaten on this one.
pub fn adaptive_strength(
    txn: &Txn,
    player: PlayerId,
    server: Option<ServerId>,
) -> store::Result<AdaptiveStrength> {
    Ok(match txn.player(player)?.and_then(|player| player.adaptive_strength) {
        Some(adaptive_strength) => adaptive_strength,
        None => txn
            .highest_beaten(player, server)?
            .map(AdaptiveStrength::starting_at)
            .unwrap_or_default(),
    })
}

impl Match {
    /// A set position can be won or lost from the start, and says nothing about its player.
    pub fn adapts_strength(&self) -> bool {
        self.record.terms.is_adaptive && self.record.terms.set_position.is_none()
    }

    /// Moves the player's adaptive opponent by a result that counts.
    pub(super) fn adapt(&self, txn: &mut Txn, end: &End) -> store::Result<Option<Adaptation>> {
        let Some((ai, strength)) = self.record.ai().filter(|_| self.adapts_strength()) else {
            return Ok(None);
        };
        let player = self.record.player(!ai).map_or(Ok(None), |id| txn.player(id))?;
        let Some(mut player) = player else { return Ok(None) };
        let strength = strength.strength();
        let before =
            player.adaptive_strength.unwrap_or_else(|| AdaptiveStrength::starting_at(strength));
        let after = match end.result_for(!ai) {
            Ordering::Greater if !self.record.is_unaided => before.after_aided_win(strength),
            result => before.after(strength, result),
        };
        player.adaptive_strength = Some(after);
        txn.save_player_unless_unreadable(&player)?;
        Ok(Some(Adaptation { before: before.strength, after: after.strength }))
    }
}
