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
    let picker = Picker { position, rules, most: most_victims(position, rules) };
    let mut path = path.to_vec();
    let mut next = picker.choices(&path);
    if path.len() > 1 {
        if let Ok([only]) = <[Route; 1]>::try_from(position.completions(rules, &path)) {
            return Pick::Done(only);
        }
        while next.len() == 1 {
            path.extend(next);
            next = picker.choices(&path);
        }
    }
    if next.is_empty() { Pick::Nothing } else { Pick::Choose { path, next } }
}

struct Picker<'a> {
    position: &'a Position,
    rules: RuleSet,
    most: usize,
}

impl Picker<'_> {
    fn choices(&self, path: &[Square]) -> Squares {
        let can_move = |&piece: &Square| !self.choices(&[piece]).is_empty();
        match *path {
            [] => self.position.own().into_iter().filter(can_move).collect(),
            [from] if self.most == 0 && self.position.own().contains(from) => {
                self.position.step_targets(from)
            }
            [from, ref landings @ ..] => {
                self.walk(from, landings).map_or(Squares::EMPTY, |trail| self.landings(&trail))
            }
        }
    }

    fn walk(&self, from: Square, landings: &[Square]) -> Option<Trail> {
        let start = Trail::start(self.position, self.rules, from)?;
        landings.iter().try_fold(start, |trail, &to| Some(trail.land(trail.jump_to(to)?, to)))
    }

    /// The landing squares that lead to a move which no square nearer to the same victim does.
    fn landings(&self, trail: &Trail) -> Squares {
        let mut offered = Squares::EMPTY;
        for jump in trail.jumps() {
            let mut reached = Reached::default();
            let onward = |square: &Square| square.step(jump.direction);
            let behind = iter::successors(onward(&jump.victim), onward);
            for landing in behind.take(jump.landings.len()) {
                let known = reached.moves.len();
                reached.explore(&trail.land(jump, landing), self.most);
                if reached.moves.len() > known {
                    offered |= Squares::of(landing);
                }
            }
        }
        offered
    }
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
