//! Retrograde analysis of one matchup, a slice at a time: either side to move, both rule sets.
//!
//! Pass `n` decides the positions of distance `n`. It first looks at each slice that has a step
//! into one that has just changed, and only then enters what it found. So a win is found by its
//! shortest way and a loss by its longest, and no thread reads what another is writing.

use std::{
    iter,
    ops::Range,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::{
    parallel::{map_chunks, zeroed},
    slice::{Layout, Matchup, Slice, Steps},
    solution::Solution,
    verdict::Verdict,
};
use crate::rules::{Colour, RuleSet, Squares};

/// What captures and promotions are worth, which decides what a distance counts.
pub(super) trait Exits: Sync {
    /// How many slices a thread takes at once.
    const CHUNK: usize;

    /// The last pass in which they offer something new.
    fn last_pass(&self) -> u8;

    /// Whether they offer something new to a slice in a pass after the first.
    fn have_news(&self, turn: Colour, number: usize, distance: u8) -> bool;

    /// The positions with a capture, and what captures and promotions offer under each rule set.
    /// There is an answer for every pass from the first to the last.
    fn offer(&self, turn: Colour, slice: (usize, &Slice), distance: u8) -> (Squares, [Options; 2]);
}

/// Solves a matchup up to a distance of `limit` plies, which is below 128.
///
/// `advance` hears of slices as they get through the slowest pass, each once for either side to move.
pub(super) fn solve<E: Exits>(
    matchup: Matchup,
    exits: &E,
    limit: u8,
    advance: &(dyn Fn(usize) + Sync),
) -> Solution {
    let layout = Layout::new(matchup);
    let slices = (0..layout.slices).map(|number| layout.slice(number)).collect();
    let sides = Colour::BOTH.map(|turn| Side {
        turn,
        steps: Steps::new(&layout, turn, turn.forward()),
        steps_here: Steps::new(&layout, !turn, turn.forward()),
        states: zeroed(layout.slices),
        is_due: zeroed(layout.slices),
    });
    let solution = Solution::new(layout);
    let mut solver = Solver { solution, slices, sides, exits };

    for distance in 0..=limit + 1 {
        let found = solver.sides.each_ref().map(|side| {
            map_chunks(solver.slices.len(), E::CHUNK, &|numbers| {
                let found = solver.examine_due(side, numbers.clone(), distance);
                if distance == 1 {
                    advance(numbers.len());
                }
                found
            })
        });
        if found.iter().flatten().all(Vec::is_empty) && distance >= exits.last_pass() {
            break;
        }
        if distance > limit {
            solver.solution.has_cursed_wins = true;
            break;
        }
        for (side, chunks) in iter::zip(&solver.sides, &found) {
            map_chunks(chunks.len(), 1, &|chunk| {
                for decided in chunks[chunk].iter().flatten() {
                    solver.enter(side, decided, distance);
                }
            });
        }
        solver.solution.longest_distance = distance;
    }
    solver.solution
}

struct Solver<'a, E> {
    solution: Solution,
    slices: Vec<Slice>,
    sides: [Side; 2],
    exits: &'a E,
}

/// The slices with one side to move.
struct Side {
    turn: Colour,
    steps: Steps,
    /// The other side's steps, taken backwards.
    steps_here: Steps,
    states: Vec<States>,
    /// Whether the next pass has to look at it.
    is_due: Vec<AtomicBool>,
}

/// A slice under both rule sets, in one cache line.
#[derive(Default)]
#[repr(align(64))]
struct States([State; 2]);

#[derive(Default)]
struct State {
    won: SharedSquares,
    lost: SharedSquares,
    /// Still undecided, and drawn if they stay so.
    open: SharedSquares,
    /// Those that cannot be lost so far, as a capture or a promotion holds out.
    safe: SharedSquares,
}

#[derive(Default)]
struct SharedSquares(AtomicU64);

impl SharedSquares {
    fn get(&self) -> Squares {
        Squares(self.0.load(Relaxed))
    }

    fn set(&self, squares: Squares) {
        self.0.store(squares.0, Relaxed);
    }
}

/// What a pass has decided in a slice, under each rule set.
struct Decided {
    number: usize,
    won: [Squares; 2],
    lost: [Squares; 2],
}

/// The positions with a move that is known to win, and those with one not known to lose.
#[derive(Clone, Copy, Default)]
pub(super) struct Options {
    pub wins: Squares,
    pub holds: Squares,
}

impl<E: Exits> Solver<'_, E> {
    fn examine_due(&self, side: &Side, numbers: Range<usize>, distance: u8) -> Vec<Decided> {
        let mut found = Vec::new();
        for number in numbers {
            if distance <= 1
                || side.is_due[number].load(Relaxed)
                || self.exits.have_news(side.turn, number, distance)
            {
                side.is_due[number].store(false, Relaxed);
                found.extend(self.examine(side, number, distance));
            }
        }
        found
    }

    fn examine(&self, side: &Side, number: usize, distance: u8) -> Option<Decided> {
        let (slice, States(states)) = (&self.slices[number], &side.states[number]);
        if distance == 0 {
            // Only a position with no move at all is lost in no plies.
            let progress = slice.captures(side.turn) | slice.promotions(side.turn);
            for state in states {
                state.open.set(slice.positions());
                state.safe.set(progress);
            }
        }
        if states.iter().all(|state| state.open.get().is_empty()) {
            return None;
        }
        let options = self.steps(side, number);
        let last_pass = self.exits.last_pass();
        let conversions = (1..=last_pass)
            .contains(&distance)
            .then(|| self.exits.offer(side.turn, (number, slice), distance));
        let mut decided = Decided { number, won: Default::default(), lost: Default::default() };
        for (index, state) in states.iter().enumerate() {
            let (Options { mut wins, mut holds }, mut settled) = (options[index], Squares::EMPTY);
            if let Some((captures, converted)) = conversions {
                // A capture is compulsory, so the steps count for nothing beside it.
                (wins, holds) = ((wins - captures) | converted[index].wins, holds - captures);
                state.safe.set(converted[index].holds);
                if distance == last_pass {
                    settled = captures;
                }
            }
            let open = state.open.get();
            let (won, lost) = (open & wins, open - holds - state.safe.get());
            state.open.set(open - won - lost - settled);
            (decided.won[index], decided.lost[index]) = (won, lost);
        }
        decided.won.iter().chain(&decided.lost).any(|set| !set.is_empty()).then_some(decided)
    }

    /// What the steps that do not crown offer, under each rule set.
    fn steps(&self, side: &Side, number: usize) -> [Options; 2] {
        let (slice, after) = (&self.slices[number], &self.sides[(!side.turn).index()].states);
        let offered = |mirrored| {
            let mut all = [Options::default(); 2];
            side.steps.for_each(
                &self.solution.layout,
                (number, slice),
                mirrored,
                |target, path| {
                    for (options, state) in iter::zip(&mut all, &after[target].0) {
                        options.wins |= state.lost.get() - path;
                        options.holds |= !state.won.get() - path;
                    }
                },
            );
            all
        };
        let (mut all, images) = (offered(false), offered(true));
        for ((options, image), state) in iter::zip(&mut all, images).zip(&after[number].0) {
            options.wins |= image.wins.mirrored();
            options.holds |= image.holds.mirrored();
            if slice.free_piece().colour == side.turn {
                options.wins |= slice.origins(state.lost.get());
                options.holds |= slice.origins(!state.won.get() & slice.squares());
            }
        }
        all
    }

    /// Records the verdicts, and makes due each slice that has a step into this one.
    fn enter(&self, side: &Side, decided: &Decided, distance: u8) {
        let number = decided.number;
        for (index, rules) in RuleSet::ALL.into_iter().enumerate() {
            let state = &side.states[number].0[index];
            let cells = self.solution.cells(side.turn, number, rules);
            for (known, new, verdict) in [
                (&state.won, decided.won[index], Verdict::Win(distance)),
                (&state.lost, decided.lost[index], Verdict::Loss(distance)),
            ] {
                known.set(known.get() | new);
                for square in new {
                    cells[square.index()].store(verdict.code(), Relaxed);
                }
            }
        }
        let (slice, before) = (&self.slices[number], &self.sides[(!side.turn).index()]);
        if slice.free_piece().colour == before.turn {
            before.is_due[number].store(true, Relaxed);
        }
        for mirrored in [false, true] {
            side.steps_here.for_each(
                &self.solution.layout,
                (number, slice),
                mirrored,
                |from, _| {
                    before.is_due[from].store(true, Relaxed);
                },
            );
        }
    }
}
