//! Finds the captures that take the most pieces, one for each result.

use rustc_hash::FxHashSet;

use super::{Moves, Position, RuleSet, Squares, trail::Trail};

/// Up to this many jumps, following routes twice is cheaper than remembering them.
const JUMPS_BEFORE_MERGING: u32 = 64;

/// Adds the legal captures of `pieces` to the empty list `moves`.
pub(super) fn collect(position: &Position, rules: RuleSet, pieces: Squares, moves: &mut Moves) {
    let mut search = Search { moves, most: 1, jumps: 0, seen: FxHashSet::default() };
    for trail in pieces.into_iter().filter_map(|from| Trail::start(position, rules, from)) {
        search.follow(&trail);
    }
    if moves.len() > 1 {
        moves.0.sort_unstable_by_key(|capture| capture.effect());
        moves.0.dedup();
    }
}

struct Search<'a> {
    moves: &'a mut Moves,
    most: usize,
    jumps: u32,
    seen: FxHashSet<Trail>,
}

impl Search<'_> {
    fn follow(&mut self, trail: &Trail) {
        self.jumps += 1;
        if self.jumps > JUMPS_BEFORE_MERGING && !self.seen.insert(*trail) {
            return;
        }
        for jump in trail.jumps() {
            for landing in jump.landings {
                self.follow(&trail.land(jump, landing));
            }
        }
        let taken = trail.victims.len();
        if taken > self.most {
            self.most = taken;
            self.moves.0.clear();
        }
        if taken == self.most {
            self.moves.0.push(trail.finish());
        }
    }
}
