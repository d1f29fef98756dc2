//! Depth to mate: tables whose distances count to the end of the game, solved a matchup at a time.
//!
//! A loser who only delays the next capture or promotion would rather shuffle than crown, and a
//! winner who hurries there gives pieces away. Neither is a model for someone who learns an ending.

use std::{array, iter, sync::OnceLock};

use super::{
    conversions::promotions,
    resident::Resident,
    slice::{Layout, Matchup, Oriented, Slice},
    solution::Solution,
    solve::{Exits, Options, solve},
    verdict::Verdict,
};
use crate::rules::{Colour, Moves, Position, RuleSet, Squares};

/// The greatest distance that a verdict's code has room for.
const LIMIT: u8 = 126;

/// The matchups that have been asked for, of up to four pieces. Threads can share it.
pub struct DtmTables {
    solutions: [OnceLock<Solution>; Matchup::SLOTS],
}

impl DtmTables {
    /// With nothing solved.
    #[allow(clippy::new_without_default, clippy::large_stack_arrays)]
    pub const fn new() -> Self {
        Self { solutions: [const { OnceLock::new() }; Matchup::SLOTS] }
    }

    /// Solves this position's matchup and all that it can lead to, on the calling thread alone.
    /// What is solved already costs nothing.
    pub fn solve(&self, position: &Position) {
        if is_in_range(position) {
            self.solve_matchup(Oriented::new(position).matchup);
        }
    }

    /// The verdict for the side to move, with the plies to the end of the game, whatever its draw
    /// limit. None until the matchup is solved.
    pub fn probe(&self, position: &Position, rules: RuleSet) -> Option<Verdict> {
        Some(self.verdicts(position)?[rules as usize])
    }

    fn solve_matchup(&self, matchup: Matchup) {
        self.solutions[matchup.slot()].get_or_init(|| {
            matchup.successors().for_each(|next| self.solve_matchup(next));
            solve(matchup, &ToMate::new(matchup, self), LIMIT, &|_| ())
        });
    }

    fn verdicts(&self, position: &Position) -> Option<[Verdict; 2]> {
        if position.own().is_empty() {
            return Some([Verdict::Loss(0); 2]);
        }
        let oriented = is_in_range(position).then(|| Oriented::new(position))?;
        let mut verdicts = self.solutions[oriented.matchup.slot()].get()?.verdicts(&oriented);
        if position.occupied().len() == 2 {
            verdicts[RuleSet::Federation as usize] = Verdict::Draw;
        }
        Some(verdicts)
    }

    /// The best that the mover's captures give under each rule set, or else their promotions.
    fn best_exit(&self, position: &Position, is_capture: bool) -> [Verdict; 2] {
        let best_of = |exits: &Moves| {
            let mut best = [Verdict::Loss(0); 2];
            for &exit in exits {
                let after = self.verdicts(&position.play(exit)).unwrap_or([Verdict::Draw; 2]);
                best = [best[0].max(after[0].before(false)), best[1].max(after[1].before(false))];
            }
            best
        };
        let mut exits = Moves::default();
        if is_capture {
            position.generate_captures(RuleSet::Plyyard, &mut exits);
        } else {
            exits.0.extend(promotions(position));
        }
        let mut best = best_of(&exits);
        // Only a man that reaches the far rank captures differently under the other rules.
        if is_capture && exits.iter().any(|capture| capture.crowns()) {
            let index = RuleSet::Federation as usize;
            best[index] = best_of(&position.legal_moves(RuleSet::Federation))[index];
        }
        best
    }
}

fn is_in_range(position: &Position) -> bool {
    let has_both_sides = !position.own().is_empty() && !position.enemy().is_empty();
    has_both_sides && position.occupied().len() <= Resident::MOST_PIECES
}

/// Exits through which a distance goes on, so each counts only from the pass of its own distance.
struct ToMate {
    /// By side to move and slice.
    slices: [Vec<SliceExits>; 2],
    last_pass: u8,
}

#[derive(Default)]
struct SliceExits {
    captures: Squares,
    /// The positions with a capture or a promotion.
    all: Squares,
    /// Which of them have which best exit, under the rule set of this index. Draws are left out.
    decisive: Vec<(usize, Verdict, Squares)>,
    /// A bit for each distance among those.
    distances: u128,
}

impl ToMate {
    fn new(matchup: Matchup, known: &DtmTables) -> Self {
        let layout = Layout::new(matchup);
        let slices = Colour::BOTH.map(|turn| {
            let exits = |number| SliceExits::new(&layout.slice(number), turn, known);
            (0..layout.slices).map(exits).collect::<Vec<_>>()
        });
        let distances = slices.iter().flatten().fold(0b10, |all, it| all | it.distances);
        Self { slices, last_pass: distances.ilog2() as u8 }
    }
}

impl SliceExits {
    fn new(slice: &Slice, turn: Colour, known: &DtmTables) -> Self {
        let captures = slice.captures(turn);
        let all = (captures | slice.promotions(turn)) & slice.positions();
        let mut exits = Self { captures, all, ..Self::default() };
        for square in all {
            let best = known.best_exit(&slice.position(turn, square), captures.contains(square));
            for (rules, verdict) in iter::zip(0.., best) {
                let (Verdict::Win(plies) | Verdict::Loss(plies)) = verdict else { continue };
                exits.distances |= 1 << plies;
                match exits.decisive.iter_mut().find(|it| (it.0, it.1) == (rules, verdict)) {
                    Some((.., squares)) => *squares |= Squares::of(square),
                    None => exits.decisive.push((rules, verdict, Squares::of(square))),
                }
            }
        }
        exits
    }
}

impl Exits for ToMate {
    /// All of them: it runs beside a bot's games, which need the other cores.
    const CHUNK: usize = u32::MAX as usize / 4;

    fn last_pass(&self) -> u8 {
        self.last_pass
    }

    fn have_news(&self, turn: Colour, number: usize, distance: u8) -> bool {
        self.slices[turn.index()][number].distances >> distance & 1 == 1
    }

    fn offer(
        &self,
        turn: Colour,
        (number, _): (usize, &Slice),
        distance: u8,
    ) -> (Squares, [Options; 2]) {
        let exits = &self.slices[turn.index()][number];
        let mut all = array::from_fn(|_| Options { wins: Squares::EMPTY, holds: exits.all });
        for &(rules, verdict, squares) in &exits.decisive {
            let options: &mut Options = &mut all[rules];
            match verdict.within(distance.into()) {
                Verdict::Win(_) => options.wins |= squares,
                Verdict::Loss(_) => options.holds = options.holds - squares,
                Verdict::Draw => {}
            }
        }
        (exits.captures, all)
    }
}
