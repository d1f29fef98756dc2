//! Positions that look natural, because they come from games between two careless players.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::rules::{Piece, Position, RuleSet, Square};

/// Far more than the rarest question takes.
const MOST_GAMES: usize = 20_000;
const LONGEST_GAME: usize = 160;
/// Enough for a game, and few enough to take in at a glance.
const PIECES: RangeInclusive<usize> = 7..=20;
const GREATEST_LEAD: usize = 3;
const MOST_KINGS: usize = 3;

/// What `suits` makes of the first position that it likes.
pub fn find<T>(
    rules: RuleSet,
    chance: &mut Rng,
    mut suits: impl FnMut(&Position, &mut Rng) -> Option<T>,
) -> Option<T> {
    (0..MOST_GAMES).find_map(|_| {
        // Without this, a common kind of position would always be the first and fullest one.
        let fullest = chance.usize(PIECES.start() + 4..=*PIECES.end());
        let mut position = Position::START;
        for _ in 0..LONGEST_GAME {
            position = after_a_move(&position, rules, chance)?;
            let pieces = position.occupied().len();
            if pieces < *PIECES.start() || position.kings().len() > MOST_KINGS {
                return None;
            }
            let is_even = position.own().len().abs_diff(position.enemy().len()) <= GREATEST_LEAD;
            if pieces <= fullest
                && is_even
                && let Some(found) = suits(&position, chance)
            {
                return Some(found);
            }
        }
        None
    })
}

/// The position with one more piece, if there is room for it.
pub fn with_piece(position: &Position, square: Square, piece: Piece) -> Option<Position> {
    Position::new(position.turn(), position.pieces().chain([(square, piece)])).ok()
}

/// Each player looks at two moves, and would rather advance than shuffle sideways.
fn after_a_move(position: &Position, rules: RuleSet, chance: &mut Rng) -> Option<Position> {
    let moves = position.legal_moves(rules);
    let (first, second) = (*chance.choice(moves.iter())?, *chance.choice(moves.iter())?);
    Some(position.play(if first.from().rank() == first.to().rank() { second } else { first }))
}
