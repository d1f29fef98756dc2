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
#[inline(always)]
pub(super) fn collect(position: &Position, rules: RuleSet, pieces: Squares, moves: &mut Moves) {
    if let Some(only) = plain_capture(position, rules, pieces) {
        return moves.0.push(only);
    }
    let most = CaptureSearch::run(position, rules, pieces, moves);
    if most >= MIN_VICTIMS_FOR_DUPLICATES && moves.len() > 1 {
        remove_duplicates(moves);
    }
}

/// How many legal captures `pieces` have.
#[inline(always)]
pub(super) fn count(position: &Position, rules: RuleSet, pieces: Squares) -> usize {
    match plain_capture(position, rules, pieces) {
        Some(_) => 1,
        None => count_by_search(*position, rules, pieces),
    }
}

/// The only legal capture in the commonest case: one man can capture, and it never has a choice.
#[inline(always)]
fn plain_capture(position: &Position, rules: RuleSet, pieces: Squares) -> Option<Move> {
    if pieces.has_several() || !(pieces & position.kings()).is_empty() {
        return None;
    }
    let run = Run::new(position, rules, pieces, Progress::new(position));
    let victims = position.enemy() - run.progress.enemies;
    let capture = Move::new(pieces.first()?, run.man.first()?, victims, run.crowns);
    let goes_on_as_king = run.crowns && rules.crowns_during_capture();
    (run.landings.is_empty() && !goes_on_as_king).then_some(capture)
}

/// The captures are listed only if some of them might be the same.
#[inline(never)]
fn count_by_search(position: Position, rules: RuleSet, pieces: Squares) -> usize {
    let mut tally = Tally::default();
    let most = CaptureSearch::run(&position, rules, pieces, &mut tally);
    if most >= MIN_VICTIMS_FOR_DUPLICATES && tally.may_repeat {
        return position.legal_moves(rules).len();
    }
    tally.captures
}

#[inline(never)]
fn remove_duplicates(moves: &mut Moves) {
    moves.0.sort_unstable_by_key(|capture| capture.effect());
    moves.0.dedup();
}

/// Where a search puts the longest captures that it has found so far.
trait Found {
    fn clear(&mut self);

    /// Adds a route, which makes a capture for each of its `ends`.
    fn add(&mut self, victims: Squares, ends: Squares, capture: impl Fn(Square) -> Move);
}

impl Found for Moves {
    #[inline]
    fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn add(&mut self, _: Squares, ends: Squares, capture: impl Fn(Square) -> Move) {
        for to in ends {
            self.0.push(capture(to));
        }
    }
}

/// Counts captures without keeping them.
#[derive(Default)]
struct Tally {
    captures: usize,
    /// One bit for each route, chosen by a hash of its victims.
    routes: u64,
    /// Whether two routes have the same bit, as they must if they make the same capture.
    may_repeat: bool,
}

impl Found for Tally {
    #[inline]
    fn clear(&mut self) {
        *self = Self::default();
    }

    #[inline(always)]
    fn add(&mut self, victims: Squares, ends: Squares, _: impl Fn(Square) -> Move) {
        let route = 1 << (victims.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58);
        self.may_repeat |= self.routes & route != 0;
        self.routes |= route;
        self.captures += ends.len();
    }
}

/// The enemies that a capture has left standing, and how many it has taken.
#[derive(Clone, Copy)]
struct Progress {
    enemies: Squares,
    taken: u32,
}

impl Progress {
    #[inline]
    fn new(position: &Position) -> Self {
        Self { enemies: position.enemy(), taken: 0 }
    }

    #[inline]
    fn take(self, victim: Square) -> Self {
        Self { enemies: self.enemies - Squares::of(victim), taken: self.taken + 1 }
    }

    /// Takes the piece that a man jumps over. Each set is of one square.
    #[inline]
    fn take_between(self, man: Squares, landing: Squares) -> Self {
        let (from, to) = (man.bits().trailing_zeros(), landing.bits().trailing_zeros());
        self.take(Square::wrapping(from.midpoint(to)))
    }
}

/// A man's jumps for as long as it has no choice and is not crowned.
struct Run {
    /// Where the run ends.
    man: Squares,
    progress: Progress,
    crowns: bool,
    /// Where it can jump next: nowhere, or to several squares.
    landings: Squares,
}

impl Run {
    /// A man needs no rule against turning back: the square behind it is empty.
    #[inline(always)]
    fn new(position: &Position, rules: RuleSet, mut man: Squares, mut progress: Progress) -> Self {
        let colour = position.turn();
        let stops = if rules.crowns_during_capture() { colour.far_rank() } else { Squares::EMPTY };
        loop {
            let leap = |way| (man - stops).leap(way, progress.enemies);
            let behind_enemies =
                leap(colour.forward()) | leap(Direction::East) | leap(Direction::West);
            let landings = behind_enemies - position.own() - progress.enemies;
            if landings.is_empty() || landings.has_several() {
                let crowns = !(man & colour.far_rank()).is_empty();
                return Self { man, progress, crowns, landings };
            }
            (man, progress) = (landings, progress.take_between(man, landings));
        }
    }
}

struct CaptureSearch<'a, F> {
    found: &'a mut F,
    /// How many pieces each of the captures found takes.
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

impl<'a, F: Found> CaptureSearch<'a, F> {
    /// Gives how many pieces the longest captures take.
    #[inline(always)]
    fn run(position: &'a Position, rules: RuleSet, pieces: Squares, found: &'a mut F) -> u32 {
        let (from, friends) = (Square::wrapping(0), Squares::EMPTY);
        let mut search =
            Self { found, most: 1, position, rules, from, friends, forks: 0, seen: None };
        for from in pieces {
            search.start(from);
        }
        search.most
    }

    #[inline(always)]
    fn start(&mut self, from: Square) {
        self.from = from;
        self.friends = self.position.own() - Squares::of(from);
        if let Some(seen) = &mut self.seen {
            seen.clear();
        }
        let progress = Progress::new(self.position);
        if self.position.kings().contains(from) {
            self.king_jumps_from::<Rank>(from, Squares::ALL, progress);
            self.king_jumps_from::<File>(from, Squares::ALL, progress);
        } else {
            self.man_jumps_from(Squares::of(from), progress);
        }
    }

    #[inline(always)]
    fn man_jumps_from(&mut self, man: Squares, progress: Progress) {
        let Run { man, progress, crowns, landings } =
            Run::new(self.position, self.rules, man, progress);
        if !landings.is_empty() {
            return self.man_forks(man, landings, progress);
        }
        if crowns
            && self.rules.crowns_during_capture()
            && let Some(at) = man.first()
        {
            self.king_jumps_from::<Rank>(at, Squares::ALL, progress);
        }
        self.record(man, progress, crowns);
    }

    /// The search's results depend on the order of the captures, which has the lowest landing last.
    #[inline(never)]
    fn man_forks(&mut self, man: Squares, landings: Squares, progress: Progress) {
        for landing in landings.into_iter().skip(1).chain(landings.first()).map(Squares::of) {
            self.man_jumps_from(landing, progress.take_between(man, landing));
        }
    }

    /// Makes each jump along the line through `at` whose victim is in `ahead`.
    #[inline(always)]
    fn king_jumps_from<L: Line>(&mut self, at: Square, ahead: Squares, progress: Progress) {
        for victim in L::reach(self.friends | progress.enemies, at) & progress.enemies & ahead {
            let higher = Squares(u64::MAX << victim.index());
            let beyond = if victim > at { higher } else { !higher };
            self.king_jumps_over::<L>(victim, beyond, progress.take(victim));
        }
    }

    #[inline(never)]
    fn king_jumps_over<L: Line>(&mut self, victim: Square, beyond: Squares, progress: Progress) {
        let occupied = self.friends | progress.enemies;
        let landings = (L::reach(occupied, victim) & beyond) - occupied;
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
    #[inline(always)]
    fn record(&mut self, ends: Squares, progress: Progress, crowns: bool) {
        if progress.taken < self.most {
            return;
        }
        if progress.taken > self.most {
            self.most = progress.taken;
            self.found.clear();
        }
        let (from, victims) = (self.from, self.position.enemy() - progress.enemies);
        self.found.add(victims, ends, |to| Move::new(from, to, victims, crowns));
    }
}
