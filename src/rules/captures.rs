//! Finds the captures that take the most pieces, one for each result.
//!
//! This is the quick twin of [`Trail`](super::trail::Trail): it knows no route, and follows a king
//! from victim to victim rather than from square to square.

use rustc_hash::FxHashSet;

use super::{Colour, Direction, Move, Moves, Position, RuleSet, Square, Squares};

/// Up to this many jumps, following routes twice is cheaper than remembering them.
const JUMPS_BEFORE_MERGING: u32 = 256;

/// It takes a loop, and so four victims, for two routes to differ in more than where they pause.
const FEWEST_VICTIMS_OF_TWINS: u32 = 4;

/// Adds the legal captures of `pieces` to the empty list `moves`.
pub(super) fn collect(position: &Position, rules: RuleSet, pieces: Squares, moves: &mut Moves) {
    let mut search = Search {
        moves,
        most: 1,
        position,
        rules,
        from: Square::wrapping(0),
        friends: Squares::EMPTY,
        jumps: 0,
        seen: None,
    };
    for from in pieces {
        search.start(from);
    }
    if search.most >= FEWEST_VICTIMS_OF_TWINS && moves.len() > 1 {
        moves.0.sort_unstable_by_key(|capture| capture.effect());
        moves.0.dedup();
    }
}

/// A direction as a type, so that each one gets straight-line code of its own.
trait Heading {
    const WAY: Direction;
    type Left: Heading;
    type Right: Heading;
}

macro_rules! headings {
    ($($way:ident: $left:ident, $right:ident;)*) => {$(
        struct $way;
        impl Heading for $way {
            const WAY: Direction = Direction::$way;
            type Left = $left;
            type Right = $right;
        }
    )*};
}

headings! {
    North: West, East;
    South: East, West;
    East: North, South;
    West: South, North;
}

/// The enemies that a capture has left standing, and how many it has taken.
#[derive(Clone, Copy)]
struct Progress {
    enemies: Squares,
    taken: u32,
}

impl Progress {
    fn take(self, victim: Squares) -> Self {
        Self { enemies: self.enemies - victim, taken: self.taken + 1 }
    }
}

struct Search<'a> {
    moves: &'a mut Moves,
    /// How many pieces each of `moves` takes.
    most: u32,
    position: &'a Position,
    rules: RuleSet,
    /// Where the capturing piece began, and the rest of its side.
    from: Square,
    friends: Squares,
    jumps: u32,
    /// The jumps that this piece has made: the enemies left, the victim and the direction.
    seen: Option<FxHashSet<(Squares, Square, Direction)>>,
}

impl Search<'_> {
    fn start(&mut self, from: Square) {
        self.from = from;
        self.friends = self.position.own() - Squares::of(from);
        if let Some(seen) = &mut self.seen {
            seen.clear();
        }
        let progress = Progress { enemies: self.position.enemy(), taken: 0 };
        if self.position.kings().contains(from) {
            self.king_turns::<North>(from, progress);
            self.king_turns::<East>(from, progress);
        } else if self.position.turn() == Colour::White {
            self.man_at::<North>(Squares::of(from), progress);
        } else {
            self.man_at::<South>(Squares::of(from), progress);
        }
    }

    /// A man needs no rule against turning back: the square behind it is empty.
    fn man_at<Forward: Heading>(&mut self, at: Squares, progress: Progress) {
        let empty = !(self.friends | progress.enemies);
        let mut goes_on = false;
        for way in [Forward::WAY, Direction::East, Direction::West] {
            let victim = at.shift(way) & progress.enemies;
            let landing = victim.shift(way) & empty;
            let Some(square) = landing.first() else { continue };
            goes_on = true;
            let progress = progress.take(victim);
            if self.rules.crowns_during_capture() && landing.shift(Forward::WAY).is_empty() {
                self.king_turns::<Forward>(square, progress);
                self.stop(landing, progress, true);
            } else {
                self.man_at::<Forward>(landing, progress);
            }
        }
        if !goes_on {
            self.stop(at, progress, at.shift(Forward::WAY).is_empty());
        }
    }

    #[inline]
    fn king_turns<H: Heading>(&mut self, at: Square, progress: Progress) {
        self.king_looks::<H::Left>(at, progress);
        self.king_looks::<H::Right>(at, progress);
    }

    #[inline]
    fn king_looks<H: Heading>(&mut self, at: Square, progress: Progress) {
        let occupied = self.friends | progress.enemies;
        let exposed = progress.enemies & (!occupied).shift(H::WAY.opposite());
        if let Some(victim) = (occupied.reach(at, H::WAY) & exposed).first() {
            self.king_jumps::<H>(victim, progress.take(Squares::of(victim)));
        }
    }

    #[inline(never)]
    fn king_jumps<H: Heading>(&mut self, victim: Square, progress: Progress) {
        self.jumps += 1;
        if self.jumps > JUMPS_BEFORE_MERGING && !self.is_new((progress.enemies, victim, H::WAY)) {
            return;
        }
        let landings = (self.friends | progress.enemies).gap(victim, H::WAY);
        // Straight on, the next jump is the same from every landing square.
        self.king_looks::<H>(victim, progress);
        for landing in landings {
            self.king_turns::<H>(landing, progress);
        }
        self.stop(landings, progress, !self.position.kings().contains(self.from));
    }

    #[inline(never)]
    fn is_new(&mut self, jump: (Squares, Square, Direction)) -> bool {
        self.seen.get_or_insert_default().insert(jump)
    }

    /// Ends the capture on each of `ends`, unless a longer one is known.
    #[inline]
    fn stop(&mut self, ends: Squares, progress: Progress, crowns: bool) {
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
