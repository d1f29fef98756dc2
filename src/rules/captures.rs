//! Finds the captures that take the most pieces, one for each result.
//!
//! It is faster than [`Trail`](super::trail::Trail) because it keeps no route, and follows a king
//! from victim to victim rather than from square to square.

#![expect(clippy::inline_always, reason = "only the recursive steps are worth a call")]

use rustc_hash::FxHashSet;

use super::{
    Direction, Move, Moves, Position, RuleSet, Square, Squares,
    lines::{File, Line, Rank},
};

/// Up to this many forks, following routes twice is cheaper than remembering them.
const FORKS_BEFORE_MERGING: u32 = 256;

/// It takes a loop, and so four victims, for two routes to differ in more than where they pause.
const MIN_VICTIMS_FOR_DUPLICATES: u32 = 4;

/// Adds the legal captures of `pieces` to the empty list `moves`.
pub(super) fn collect(position: &Position, rules: RuleSet, pieces: Squares, moves: &mut Moves) {
    let mut search = CaptureSearch {
        moves,
        most: 1,
        position,
        rules,
        from: Square::wrapping(0),
        friends: Squares::EMPTY,
        forks: 0,
        seen: None,
    };
    for from in pieces {
        search.start(from);
    }
    if search.most >= MIN_VICTIMS_FOR_DUPLICATES && moves.len() > 1 {
        moves.0.sort_unstable_by_key(|capture| capture.effect());
        moves.0.dedup();
    }
}

/// The enemies that a capture has left standing, and how many it has taken.
#[derive(Clone, Copy)]
struct Progress {
    enemies: Squares,
    taken: u32,
}

impl Progress {
    fn take(self, victim: Square) -> Self {
        Self { enemies: self.enemies - Squares::of(victim), taken: self.taken + 1 }
    }
}

struct CaptureSearch<'a> {
    moves: &'a mut Moves,
    /// How many pieces each of `moves` takes.
    most: u32,
    position: &'a Position,
    rules: RuleSet,
    /// Where the capturing piece began, and the rest of its side.
    from: Square,
    friends: Squares,
    forks: u32,
    /// The forks that this piece has met: the enemies left, the last victim and the first turn.
    seen: Option<FxHashSet<(Squares, Square, Square)>>,
}

impl CaptureSearch<'_> {
    fn start(&mut self, from: Square) {
        self.from = from;
        self.friends = self.position.own() - Squares::of(from);
        if let Some(seen) = &mut self.seen {
            seen.clear();
        }
        let progress = Progress { enemies: self.position.enemy(), taken: 0 };
        if self.position.kings().contains(from) {
            self.king_jumps_from::<Rank>(from, Squares::ALL, progress);
            self.king_jumps_from::<File>(from, Squares::ALL, progress);
        } else {
            self.man_jumps_from(from, progress);
        }
    }

    /// Follows one line of jumps in a loop, and only its forks by recursion.
    ///
    /// A man needs no rule against turning back: the square behind it is empty.
    #[inline(always)]
    fn man_jumps_from(&mut self, mut at: Square, mut progress: Progress) {
        let colour = self.position.turn();
        loop {
            let (man, crowns) = (Squares::of(at), colour.far_rank().contains(at));
            if crowns && self.rules.crowns_during_capture() {
                self.king_jumps_from::<Rank>(at, Squares::ALL, progress);
                return self.record(man, progress, true);
            }
            let leap = |way| (man.shift(way) & progress.enemies).shift(way);
            let ahead = (man.advance(colour) & progress.enemies).advance(colour);
            let behind_enemies = ahead | leap(Direction::East) | leap(Direction::West);
            let mut landings = (behind_enemies - self.friends - progress.enemies).into_iter();
            let Some(first) = landings.next() else { return self.record(man, progress, crowns) };
            let victim =
                |landing: Square| Square::wrapping(at.index().midpoint(landing.index()) as u32);
            for landing in landings {
                self.man_forks(landing, progress.take(victim(landing)));
            }
            (at, progress) = (first, progress.take(victim(first)));
        }
    }

    #[inline(never)]
    fn man_forks(&mut self, at: Square, progress: Progress) {
        self.man_jumps_from(at, progress);
    }

    /// Makes each jump along the line through `at` whose victim is in `ahead`.
    #[inline(always)]
    fn king_jumps_from<L: Line>(&mut self, at: Square, ahead: Squares, progress: Progress) {
        for victim in
            L::jump_targets(self.friends | progress.enemies, at) & progress.enemies & ahead
        {
            let higher = Squares(u64::MAX << victim.index());
            let beyond = if victim > at { higher } else { !higher };
            self.king_jumps_over::<L>(victim, beyond, progress.take(victim));
        }
    }

    #[inline(never)]
    fn king_jumps_over<L: Line>(&mut self, victim: Square, beyond: Squares, progress: Progress) {
        let occupied = self.friends | progress.enemies;
        let landings = L::slides(occupied, victim) & beyond;
        let turns = landings & L::Across::capture_origins(occupied, progress.enemies);
        // Routes multiply only where they can turn.
        if let Some(turn) = turns.first() {
            self.forks += 1;
            if self.forks > FORKS_BEFORE_MERGING && !self.is_new((progress.enemies, victim, turn)) {
                return;
            }
        }
        // Straight on, the next jump is the same from every landing square.
        self.king_jumps_from::<L>(victim, beyond, progress);
        for landing in turns {
            self.king_jumps_from::<L::Across>(landing, Squares::ALL, progress);
        }
        self.record(landings, progress, !self.position.kings().contains(self.from));
    }

    #[inline(never)]
    fn is_new(&mut self, fork: (Squares, Square, Square)) -> bool {
        self.seen.get_or_insert_default().insert(fork)
    }

    /// Ends the capture on each of `ends`, unless a longer one is known.
    #[inline]
    fn record(&mut self, ends: Squares, progress: Progress, crowns: bool) {
        if progress.taken < self.most {
            return;
        }
        if progress.taken > self.most {
            self.most = progress.taken;
            self.moves.0.clear();
        }
        let victims = self.position.enemy() - progress.enemies;
        for to in ends {
            self.moves.0.push(Move::new(self.from, to, victims, crowns));
        }
    }
}
