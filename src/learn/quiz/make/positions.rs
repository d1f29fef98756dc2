//! Positions that look natural, because they come from games between two random players.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    learn::quiz::QuestionKind,
    rules::{Piece, Position, RuleSet, Square},
};

/// A question's position and what is asked about it, unless the search gave up.
pub type QuestionDraft = Option<(Position, QuestionKind)>;

/// The search gives up after this many, which is far more than the rarest question needs.
const MAX_GAMES: usize = 20_000;
const MAX_PLIES: usize = 160;
/// Enough pieces to look like a game, and few enough to take in at a glance.
const PIECES: RangeInclusive<usize> = 7..=20;
const MAX_LEAD: usize = 3;
const MAX_KINGS: usize = 3;

/// The first result of `suits` on the positions of random games.
pub fn find<T>(
    rules: RuleSet,
    rng: &mut Rng,
    mut suits: impl FnMut(&Position, &mut Rng) -> Option<T>,
) -> Option<T> {
    (0..MAX_GAMES).find_map(|_| {
        // Without this, a common kind of position would always be the first and fullest one.
        let fullest = rng.usize(PIECES.start() + 4..=*PIECES.end());
        let mut position = Position::START;
        for _ in 0..MAX_PLIES {
            position = after_a_move(&position, rules, rng)?;
            let pieces = position.occupied().len();
            if pieces < *PIECES.start() || position.kings().len() > MAX_KINGS {
                return None;
            }
            let is_even = position.own().len().abs_diff(position.enemy().len()) <= MAX_LEAD;
            if pieces <= fullest
                && is_even
                && let Some(found) = suits(&position, rng)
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
fn after_a_move(position: &Position, rules: RuleSet, rng: &mut Rng) -> Option<Position> {
    let moves = position.legal_moves(rules);
    let (first, second) = (*rng.choice(moves.iter())?, *rng.choice(moves.iter())?);
    Some(position.play(if first.from().rank() == first.to().rank() { second } else { first }))
}
