//! What conversions lead to: the captures and promotions that leave a matchup.

use std::{
    iter,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use super::{
    index::{MOST_PIECES, choose},
    parallel::zeroed,
    probe::Tables,
    slice::Slice,
    solve::{Exits, Options},
    verdict::Wdl,
};
use crate::rules::{Colour, Move, Moves, Position, RuleSet, Squares};

/// A result under each rule set.
pub(super) type Results = [Wdl; 2];

/// A man or a king of either colour on any square.
const PLACINGS: usize = 4 * 64;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n` placings.
static CHOOSE: [[u32; PLACINGS + 1]; MOST_PIECES] = choose();

/// Remembers the results of the positions after a capture, as each is reached very many times.
pub(super) struct Conversions {
    /// By the number of pieces, the side to move and the set of placings. 0 is not yet known.
    memo: Vec<[Vec<AtomicU8>; 2]>,
}

impl Conversions {
    /// For the matchups of up to `pieces`.
    pub fn new(pieces: usize) -> Self {
        let of_size = |size: usize| Colour::BOTH.map(|_| zeroed(CHOOSE[size][PLACINGS] as usize));
        Self { memo: (0..pieces).map(of_size).collect() }
    }

    /// The best that the mover's captures give.
    pub fn best_capture(&self, position: &Position, known: &Tables) -> Results {
        let mut captures = Moves::default();
        position.generate_captures(RuleSet::Plyyard, &mut captures);
        // Only a man that reaches the far rank captures differently under the other rules.
        if captures.iter().any(|capture| capture.crowns()) {
            return RuleSet::ALL.map(|rules| known.resident.verdict(position, rules).into());
        }
        let mut best = [Wdl::Loss; 2];
        for &capture in &captures {
            if improve(&mut best, self.results(&position.play(capture), known)) {
                break;
            }
        }
        best
    }

    /// The best that the mover's steps onto the far rank give.
    pub fn best_promotion(&self, position: &Position, known: &Tables) -> Results {
        let mut best = [Wdl::Loss; 2];
        for promotion in promotions(position) {
            let after = position.play(promotion);
            let results = if after.must_capture() {
                self.best_capture(&after, known)
            } else {
                // Only a faulty disk gives no answer, and the builder then drops the solution.
                RuleSet::ALL
                    .map(|rules| known.probe_wdl(&after, rules, u32::MAX).unwrap_or(Wdl::Draw))
            };
            if improve(&mut best, results) {
                break;
            }
        }
        best
    }

    #[inline]
    fn results(&self, position: &Position, known: &Tables) -> Results {
        const ALL: [Wdl; 4] = [Wdl::Draw, Wdl::Loss, Wdl::Draw, Wdl::Win];
        let (white, black) = (position.side(Colour::White), position.side(Colour::Black));
        let kings = position.kings();
        // White's pieces change fastest from slice to slice, so they get the lowest digits.
        let groups = [white & kings, white - kings, black & kings, black - kings];
        let (mut index, mut size) = (0, 0);
        for (group, squares) in groups.into_iter().enumerate() {
            for square in squares {
                size += 1;
                index += CHOOSE[size][64 * group + square.index()] as usize;
            }
        }
        let cell = &self.memo[size][position.turn().index()][index];
        let mut code = cell.load(Relaxed);
        if code == 0 {
            let [first, second] =
                RuleSet::ALL.map(|rules| Wdl::from(known.resident.verdict(position, rules)));
            code = (first as u8 + 1) | (second as u8 + 1) << 2;
            cell.store(code, Relaxed);
        }
        [ALL[usize::from(code & 3)], ALL[usize::from(code >> 2 & 3)]]
    }
}

/// The mover's steps onto the far rank.
pub(super) fn promotions(position: &Position) -> impl Iterator<Item = Move> {
    let turn = position.turn();
    let ahead = (position.own() - position.kings()).advance(turn);
    let targets = (ahead & turn.far_rank()) - position.occupied();
    iter::zip(targets.advance(!turn), targets)
        .map(|(from, to)| Move::new(from, to, Squares::EMPTY, true))
}

/// Exits at which a distance ends. `known` holds all that they can lead to.
pub(super) struct ToConversion<'a> {
    pub known: &'a Tables,
    pub conversions: &'a Conversions,
}

impl Exits for ToConversion<'_> {
    const CHUNK: usize = 2048;

    fn last_pass(&self) -> u8 {
        1
    }

    fn have_news(&self, _: Colour, _: usize, _: u8) -> bool {
        false
    }

    /// They are looked up position by position.
    fn offer(&self, turn: Colour, (_, slice): (usize, &Slice), _: u8) -> (Squares, [Options; 2]) {
        let (captures, mut all) = (slice.captures(turn), [Options::default(); 2]);
        for square in (captures | slice.promotions(turn)) & slice.positions() {
            let position = slice.position(turn, square);
            let results = if captures.contains(square) {
                self.conversions.best_capture(&position, self.known)
            } else {
                self.conversions.best_promotion(&position, self.known)
            };
            for (options, result) in iter::zip(&mut all, results) {
                options.holds |= Squares(u64::from(result > Wdl::Loss) << square.index());
                options.wins |= Squares(u64::from(result == Wdl::Win) << square.index());
            }
        }
        (captures, all)
    }
}

/// Takes a move with these results for the opponent into account. True if no other can be better.
#[inline]
fn improve(best: &mut Results, after: Results) -> bool {
    *best = [best[0].max(-after[0]), best[1].max(-after[1])];
    *best == [Wdl::Win; 2]
}
