//! Retrograde analysis of one ending, with either side to move.

use super::{
    index::{Ending, Placement},
    probe::Tables,
    verdict::Verdict,
};
use crate::rules::{Direction, Move, Position, Squares};

/// A table's verdicts by entry. `None` is an entry that no probe reads.
pub(super) type Solution = Vec<Option<Verdict>>;

/// Solves `ending` and the one with the other side to move. `known` holds all lower stages.
pub(super) fn solve(ending: Ending, known: &Tables) -> Vec<(Ending, Solution)> {
    let mut solvers = vec![Solver::new(ending, known)];
    if ending.passed() != ending {
        solvers.push(Solver::new(ending.passed(), known));
    }
    // Nearer verdicts spread first, so a win is found by its shortest way and a loss by its longest.
    for verdict in (1..=u8::MAX).map(Verdict::from_code) {
        for (side, other) in (0..solvers.len()).zip((0..solvers.len()).rev()) {
            for queued in solvers[side].take_queue(verdict) {
                let (mover, opponent) = solvers[side].placements(queued);
                solvers[other].propagate(mover, opponent, verdict);
                if opponent != opponent.mirrored() {
                    solvers[other].propagate(mover.mirrored(), opponent.mirrored(), verdict);
                }
            }
        }
    }
    solvers.into_iter().map(|solver| (solver.ending, solver.verdicts)).collect()
}

/// A table that is being solved.
struct Solver {
    ending: Ending,
    movers: Vec<Placement>,
    opponents: Vec<Placement>,
    /// A draw until shown otherwise.
    verdicts: Solution,
    /// How many moves are not yet known to lose; 0 once the verdict is final.
    open_moves: Vec<u8>,
    /// By a verdict's code, its entries whose predecessors are still to be updated.
    queues: Vec<Vec<Queued>>,
}

/// An entry, counted column by column: the predecessors of one column all lie in one row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued(u32);

impl Solver {
    /// Enters what follows from the lower stages alone.
    fn new(ending: Ending, known: &Tables) -> Self {
        let mut solver = Self {
            ending,
            movers: ending.mover.placements().collect(),
            opponents: ending.opponent.canonical_placements().collect(),
            verdicts: vec![None; ending.entries()],
            open_moves: vec![0; ending.entries()],
            queues: vec![Vec::new(); 256],
        };
        let (pieces, _) = ending.stage();
        for row in 0..solver.opponents.len() {
            for column in 0..solver.movers.len() {
                let position = solver.movers[column].facing(solver.opponents[row]);
                if position.occupied().len() == pieces {
                    solver.initialise(row * solver.movers.len() + column, &position, known);
                }
            }
        }
        solver
    }

    fn initialise(&mut self, entry: usize, position: &Position, known: &Tables) {
        let rules = self.ending.rules;
        if position.must_capture() {
            // A probe plays the capture out, so the verdict is passed on but not kept.
            return self.enqueue(entry, known.verdict(position, rules));
        }
        let (mut open_moves, mut best) = (position.count_steps(), Verdict::Loss(0));
        for promotion in promotions(position) {
            let after = known.verdict(&position.play(promotion), rules);
            open_moves -= usize::from(matches!(after, Verdict::Win(_)));
            best = best.max(after.before(true));
        }
        if open_moves == 0 || best > Verdict::Draw {
            self.decide(entry, best);
        } else {
            (self.verdicts[entry], self.open_moves[entry]) =
                (Some(Verdict::Draw), open_moves as u8);
        }
    }

    /// Updates each entry from which a step leads to `mover` against `opponent`, with that verdict.
    fn propagate(&mut self, mover: Placement, opponent: Placement, verdict: Verdict) {
        // Its mirror image has the same row, and is handled instead.
        if !mover.is_canonical() {
            return;
        }
        let row_start = self.ending.row_start(mover);
        let occupied = opponent.facing(mover).occupied();
        let result = verdict.before(false);
        opponent.for_each_predecessor(occupied, |origin| {
            let entry = row_start + origin;
            match self.open_moves[entry] {
                0 => {}
                2.. if matches!(result, Verdict::Loss(_)) => self.open_moves[entry] -= 1,
                _ => self.decide(entry, result),
            }
        });
    }

    #[inline(never)]
    fn decide(&mut self, entry: usize, verdict: Verdict) {
        (self.verdicts[entry], self.open_moves[entry]) = (Some(verdict), 0);
        self.enqueue(entry, verdict);
    }

    fn enqueue(&mut self, entry: usize, verdict: Verdict) {
        if verdict != Verdict::Draw {
            let (row, column) = (entry / self.movers.len(), entry % self.movers.len());
            let queued = Queued((column * self.opponents.len() + row) as u32);
            self.queues[usize::from(verdict.code())].push(queued);
        }
    }

    fn take_queue(&mut self, verdict: Verdict) -> Vec<Queued> {
        let mut queue = std::mem::take(&mut self.queues[usize::from(verdict.code())]);
        queue.sort_unstable();
        queue
    }

    /// The mover's and the opponent's.
    fn placements(&self, Queued(number): Queued) -> (Placement, Placement) {
        let (number, rows) = (number as usize, self.opponents.len());
        (self.movers[number / rows], self.opponents[number % rows])
    }
}

/// White's steps onto the far rank.
fn promotions(position: &Position) -> impl Iterator<Item = Move> {
    let ahead = (position.own() - position.kings()).shift(Direction::North);
    let targets = (ahead & position.turn().far_rank()) - position.occupied();
    let origins = targets.shift(Direction::South);
    origins.into_iter().zip(targets).map(|(from, to)| Move::new(from, to, Squares::EMPTY, true))
}
