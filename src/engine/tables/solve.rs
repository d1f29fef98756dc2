//! Retrograde analysis of one ending, with either side to move.

use super::{Tables, Verdict, army::Placement, ending::Ending};
use crate::rules::{Direction, Move, Position, Squares};

/// A table's verdicts by entry. `None` is an entry that no probe reads.
pub(super) type Solution = Vec<Option<Verdict>>;

/// Solves `ending` and the one with the other side to move. `known` holds all lower stages.
pub(super) fn solve(ending: Ending, known: &Tables) -> Vec<(Ending, Solution)> {
    let mut sheets = vec![Sheet::new(ending, known)];
    if ending.passed() != ending {
        sheets.push(Sheet::new(ending.passed(), known));
    }
    let mut plies = 0;
    while sheets.iter().any(|sheet| sheet.decided.len() > plies) {
        for (side, other) in (0..sheets.len()).zip((0..sheets.len()).rev()) {
            let mut decided = sheets[side].take_decided(plies);
            // In this order the entries and their predecessors are close to the last ones.
            decided.sort_unstable();
            for entry in decided {
                let (mover, waiter, verdict) = sheets[side].read(entry as usize);
                sheets[other].learn(mover, waiter, verdict);
                if waiter != waiter.mirrored() {
                    sheets[other].learn(mover.mirrored(), waiter.mirrored(), verdict);
                }
            }
        }
        plies += 1;
    }
    sheets.into_iter().map(|sheet| (sheet.ending, sheet.finish())).collect()
}

/// A table in the making.
struct Sheet {
    ending: Ending,
    movers: Vec<Placement>,
    waiters: Vec<Placement>,
    /// A draw until shown otherwise.
    verdicts: Solution,
    /// How many moves are not yet known to lose; 0 once the verdict is final.
    hopes: Vec<u8>,
    /// By distance, the won and lost entries whose predecessors have not heard of it.
    decided: Vec<Vec<u32>>,
}

impl Sheet {
    /// Enters what follows from the lower stages alone.
    fn new(ending: Ending, known: &Tables) -> Self {
        let mut sheet = Self {
            ending,
            movers: ending.mover.placements().collect(),
            waiters: ending.waiter.canonical_placements().collect(),
            verdicts: vec![None; ending.entries()],
            hopes: vec![0; ending.entries()],
            decided: Vec::new(),
        };
        let (pieces, _) = ending.stage();
        for row in 0..sheet.waiters.len() {
            for column in 0..sheet.movers.len() {
                let position = sheet.movers[column].facing(sheet.waiters[row]);
                if position.occupied().len() == pieces {
                    sheet.open(row * sheet.movers.len() + column, &position, known);
                }
            }
        }
        sheet
    }

    fn open(&mut self, entry: usize, position: &Position, known: &Tables) {
        let rules = self.ending.rules;
        if position.must_capture() {
            return self.decide(entry, known.verdict(position, rules));
        }
        let (mut hopes, mut best) = (position.count_steps(), Verdict::Loss(0));
        for promotion in promotions(position) {
            let after = known.verdict(&position.play(promotion), rules);
            hopes -= usize::from(matches!(after, Verdict::Win(_)));
            best = best.max(after.before(true));
        }
        if hopes == 0 || best > Verdict::Draw {
            self.decide(entry, best);
        } else {
            (self.verdicts[entry], self.hopes[entry]) = (Some(Verdict::Draw), hopes as u8);
        }
    }

    /// Tells each entry from which a step leads to `mover` against `waiter` of that verdict.
    fn learn(&mut self, mover: Placement, waiter: Placement, verdict: Verdict) {
        if !mover.is_canonical() {
            return;
        }
        let row_start = self.ending.row_start(mover);
        let occupied = waiter.facing(mover).occupied();
        let earned = verdict.before(false);
        for_each_origin(waiter, occupied, |origin| {
            let entry = row_start + origin.number();
            match self.hopes[entry] {
                0 => {}
                2.. if earned < Verdict::Draw => self.hopes[entry] -= 1,
                _ => self.decide(entry, earned),
            }
        });
    }

    fn decide(&mut self, entry: usize, verdict: Verdict) {
        (self.verdicts[entry], self.hopes[entry]) = (Some(verdict), 0);
        if let Verdict::Win(plies) | Verdict::Loss(plies) = verdict {
            let plies = usize::from(plies);
            if self.decided.len() <= plies {
                self.decided.resize_with(plies + 1, Vec::new);
            }
            self.decided[plies].push(entry as u32);
        }
    }

    fn take_decided(&mut self, plies: usize) -> Vec<u32> {
        self.decided.get_mut(plies).map(std::mem::take).unwrap_or_default()
    }

    fn read(&self, entry: usize) -> (Placement, Placement, Verdict) {
        let (row, column) = (entry / self.movers.len(), entry % self.movers.len());
        (self.movers[column], self.waiters[row], self.verdicts[entry].unwrap_or(Verdict::Draw))
    }

    /// Drops the positions with a capture, which a probe plays out.
    fn finish(mut self) -> Solution {
        for (waiter, row) in self.waiters.iter().zip(self.verdicts.chunks_mut(self.movers.len())) {
            for (mover, verdict) in self.movers.iter().zip(row) {
                verdict.take_if(|_| mover.facing(*waiter).must_capture());
            }
        }
        self.verdicts
    }
}

/// White's steps onto the far rank.
fn promotions(position: &Position) -> impl Iterator<Item = Move> {
    let ahead = (position.own() - position.kings()).shift(Direction::North);
    let targets = (ahead & position.turn().far_rank()) - position.occupied();
    let origins = targets.shift(Direction::South);
    origins.into_iter().zip(targets).map(|(from, to)| Move::new(from, to, Squares::EMPTY, true))
}

/// Visits the placements from which a step that does not crown leads to `placement`.
fn for_each_origin(placement: Placement, occupied: Squares, mut visit: impl FnMut(Placement)) {
    let Placement { men, kings } = placement;
    for man in men.into_iter().map(Squares::of) {
        let around = man.shift(Direction::South) | man.shift(Direction::East);
        for origin in (around | man.shift(Direction::West)) - occupied {
            visit(Placement { men: (men - man) | Squares::of(origin), kings });
        }
    }
    for king in kings {
        for origin in occupied.slides(king) {
            visit(Placement { men, kings: (kings - Squares::of(king)) | Squares::of(origin) });
        }
    }
}
