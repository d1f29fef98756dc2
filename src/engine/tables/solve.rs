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
    // Nearer verdicts spread first, so a win is found by its shortest way and a loss by its longest.
    for verdict in (1..=u8::MAX).map(Verdict::from_code) {
        for (side, other) in (0..sheets.len()).zip((0..sheets.len()).rev()) {
            for news in sheets[side].take_news(verdict) {
                let (mover, waiter) = sheets[side].placements(news);
                sheets[other].learn(mover, waiter, verdict);
                if waiter != waiter.mirrored() {
                    sheets[other].learn(mover.mirrored(), waiter.mirrored(), verdict);
                }
            }
        }
    }
    sheets.into_iter().map(|sheet| (sheet.ending, sheet.verdicts)).collect()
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
    /// By a verdict's code, its entries whose predecessors have not heard of it.
    news: Vec<Vec<News>>,
}

/// An entry, counted column by column: the predecessors of one column all lie in one row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct News(u32);

impl Sheet {
    /// Enters what follows from the lower stages alone.
    fn new(ending: Ending, known: &Tables) -> Self {
        let mut sheet = Self {
            ending,
            movers: ending.mover.placements().collect(),
            waiters: ending.waiter.canonical_placements().collect(),
            verdicts: vec![None; ending.entries()],
            hopes: vec![0; ending.entries()],
            news: vec![Vec::new(); 256],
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
            // A probe plays the capture out, so the verdict is passed on but not kept.
            return self.announce(entry, known.verdict(position, rules));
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
        // Its mirror image speaks for it: the row is the same.
        if !mover.is_canonical() {
            return;
        }
        let row_start = self.ending.row_start(mover);
        let occupied = waiter.facing(mover).occupied();
        let earned = verdict.before(false);
        waiter.for_each_origin(occupied, |origin| {
            let entry = row_start + origin;
            match self.hopes[entry] {
                0 => {}
                2.. if matches!(earned, Verdict::Loss(_)) => self.hopes[entry] -= 1,
                _ => self.decide(entry, earned),
            }
        });
    }

    #[inline(never)]
    fn decide(&mut self, entry: usize, verdict: Verdict) {
        (self.verdicts[entry], self.hopes[entry]) = (Some(verdict), 0);
        self.announce(entry, verdict);
    }

    fn announce(&mut self, entry: usize, verdict: Verdict) {
        if verdict != Verdict::Draw {
            let (row, column) = (entry / self.movers.len(), entry % self.movers.len());
            let news = News((column * self.waiters.len() + row) as u32);
            self.news[usize::from(verdict.code())].push(news);
        }
    }

    fn take_news(&mut self, verdict: Verdict) -> Vec<News> {
        let mut news = std::mem::take(&mut self.news[usize::from(verdict.code())]);
        news.sort_unstable();
        news
    }

    /// The mover's and the waiter's.
    fn placements(&self, News(number): News) -> (Placement, Placement) {
        let (number, rows) = (number as usize, self.waiters.len());
        (self.movers[number / rows], self.waiters[number % rows])
    }
}

/// White's steps onto the far rank.
fn promotions(position: &Position) -> impl Iterator<Item = Move> {
    let ahead = (position.own() - position.kings()).shift(Direction::North);
    let targets = (ahead & position.turn().far_rank()) - position.occupied();
    let origins = targets.shift(Direction::South);
    origins.into_iter().zip(targets).map(|(from, to)| Move::new(from, to, Squares::EMPTY, true))
}
