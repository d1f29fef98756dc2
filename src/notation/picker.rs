//! Builds a move from taps: a piece, and then a target wherever there is a choice.

use std::iter;

use rustc_hash::FxHashSet;

use super::resolve::most_victims;
use crate::rules::{Move, Position, Route, RuleSet, Square, Squares, trail::Trail};

/// Where the picking of a move stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The player must add one of `next` to `path`, which has grown by any forced jumps.
    Choose { path: Vec<Square>, next: Squares },
    /// Only this move is left.
    Done(Route),
    /// The path begins no legal move.
    Nothing,
}

/// What follows from `path`: nothing yet, a piece, or a piece and some landing squares.
///
/// A piece alone is never `Done`, so that tapping it cannot make a move.
pub(crate) fn pick(position: &Position, rules: RuleSet, path: &[Square]) -> Pick {
    let most = most_victims(position, rules);
    let mut path = path.to_vec();
    let mut next = choices(position, rules, most, &path);
    if path.len() > 1 {
        if let Ok([only]) = <[Route; 1]>::try_from(position.completions(rules, &path)) {
            return Pick::Done(only);
        }
        while next.len() == 1 {
            path.extend(next);
            next = choices(position, rules, most, &path);
        }
    }
    if next.is_empty() { Pick::Nothing } else { Pick::Choose { path, next } }
}

/// The squares that can be added to `path`, where a legal move takes `most` pieces.
fn choices(position: &Position, rules: RuleSet, most: usize, path: &[Square]) -> Squares {
    let Some((&from, landings)) = path.split_first() else {
        let can_move = |&piece: &Square| !choices(position, rules, most, &[piece]).is_empty();
        return position.own().into_iter().filter(can_move).collect();
    };
    let Some(start) = Trail::start(position, rules, from) else { return Squares::EMPTY };
    if most == 0 && landings.is_empty() {
        return position.step_targets(from);
    }
    let trail =
        landings.iter().try_fold(start, |trail, &to| Some(trail.land(trail.jump_to(to)?, to)));
    trail.map_or(Squares::EMPTY, |trail| useful_landings(&trail, most))
}

/// The landing squares that lead to a move which no square nearer to the same victim does.
pub(super) fn useful_landings(trail: &Trail, most: usize) -> Squares {
    let mut useful = Squares::EMPTY;
    for jump in trail.jumps() {
        let mut reached = Reached::default();
        let onward = |square: &Square| square.step(jump.direction);
        for landing in iter::successors(onward(&jump.victim), onward).take(jump.landings.len()) {
            let known = reached.moves.len();
            reached.explore(&trail.land(jump, landing), most);
            if reached.moves.len() > known {
                useful |= Squares::of(landing);
            }
        }
    }
    useful
}

#[derive(Default)]
struct Reached {
    trails: FxHashSet<Trail>,
    moves: FxHashSet<Move>,
}

impl Reached {
    fn explore(&mut self, trail: &Trail, most: usize) {
        if trail.victims.len() == most {
            self.moves.insert(trail.finish());
        } else if self.trails.insert(*trail) {
            for jump in trail.jumps() {
                for landing in jump.landings {
                    self.explore(&trail.land(jump, landing), most);
                }
            }
        }
    }
}
