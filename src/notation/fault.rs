//! Finds the first step or jump of a typed move that the piece cannot make.

use super::{Obstacle, Overreach, Refusal};
use crate::rules::{Direction, Kind, Square, Squares, trail::Trail};

/// Follows `targets` from the start of `trail`. There is no fault in one sound step, nor in a
/// chain of sound jumps.
pub(super) fn first_fault(mut trail: Trail, targets: &[Square]) -> Option<Refusal> {
    for (index, &to) in targets.iter().enumerate() {
        if let Some(jump) = trail.jump_to(to) {
            trail = trail.land(jump, to);
        } else if let Err(fault) = check_step(&trail, to) {
            return Some(fault);
        } else if index > 0 {
            return Some(Refusal::TooFar { from: trail.at, to, cause: Overreach::AfterJump });
        } else {
            let &next = targets.get(1)?;
            trail.at = to;
            let too_far = Refusal::TooFar { from: to, to: next, cause: Overreach::AfterStep };
            return Some(check_direction(&trail, next).err().unwrap_or(too_far));
        }
    }
    None
}

fn check_direction(trail: &Trail, to: Square) -> Result<Direction, Refusal> {
    let from = trail.at;
    match from.direction_to(to) {
        None if from == to => Err(Refusal::Blocked { from, to, cause: Obstacle::Itself }),
        None => Err(Refusal::Diagonal { from, to }),
        Some(way) if !trail.piece.may_go(way) => Err(Refusal::Backward { from, to }),
        Some(way) if trail.heading == Some(way.opposite()) => Err(Refusal::Reversal { from, to }),
        Some(way) => Ok(way),
    }
}

/// Checks a way to `to` that is known not to be a sound jump.
fn check_step(trail: &Trail, to: Square) -> Result<(), Refusal> {
    let from = trail.at;
    let direction = check_direction(trail, to)?;
    let way = Squares::ray(from, direction) - Squares::ray(to, direction);
    let faces_enemy = from.step(direction).is_some_and(|next| trail.enemies().contains(next));
    if trail.piece.kind == Kind::Man && way.len() > if faces_enemy { 2 } else { 1 } {
        return Err(Refusal::TooFar { from, to, cause: Overreach::Man });
    }
    let in_the_way = trail.occupied() & way;
    let Some(first) = in_the_way.nearest(from, direction) else { return Ok(()) };
    let cause = match in_the_way.nearest(first, direction) {
        None if first == to && trail.jump(direction).is_some() => Obstacle::Victim,
        _ if first != to && !trail.enemies().contains(first) => Obstacle::Friend(first),
        Some(second) if second != to => Obstacle::SecondPiece(second),
        _ => Obstacle::Occupied,
    };
    Err(Refusal::Blocked { from, to, cause })
}
