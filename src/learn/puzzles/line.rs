//! Measures of a solution, which its goal, rating and themes are worked out from.

use crate::{
    learn::shot::lead,
    rules::{Game, Position, Route},
};

/// The solver's moves, each with the position that it is played in.
pub(super) fn turns(line: &Game) -> impl Iterator<Item = (&Position, &Route)> {
    line.history().step_by(2)
}

/// The most men that the solver is down by during `line`, counted from its start.
pub(super) fn max_deficit(line: &Game) -> i32 {
    let solver = line.start().turn();
    let lowest = turns(line).map(|(position, _)| lead(position, solver)).min();
    lowest.map_or(0, |lowest| lead(line.start(), solver) - lowest)
}

/// The solver's moves before the last that neither capture nor force a capture.
pub(super) fn quiet_moves(line: &Game) -> usize {
    let is_quiet = |pair: &&[Route]| pair.iter().all(|route| !route.as_move().is_capture());
    line.routes().chunks_exact(2).filter(is_quiet).count()
}
