//! The opening book, which `train book` works out.
//!
//! It holds a score for each of its positions, and no moves: the book's moves are the legal ones that
//! lead to another of its positions. So transpositions need no care. The file is a sorted array that
//! is searched where it lies, and nothing is loaded at the start.

use std::{cmp::Reverse, iter};

use super::{analysis::Analysis, score::Score};
use crate::rules::{Colour, Game, Position, Route, RuleSet, Squares};

/// A move that is more than this many centimen behind the best is no book move.
pub const WIDEST_LOSS: i32 = 60;
/// The engine plays no book move that is further behind the best than this.
pub const PLAYABLE_LOSS: i32 = 8;
/// Nor one whose line is shorter than this. At the book's edge, a search of its own sees further.
const PLAYABLE_PLIES: usize = 4;
/// Best moves can go round in a circle, so a line is cut here.
const LONGEST_LINE: usize = 12;

/// Positions with their scores.
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [[u8; 8]]);

/// A move of the book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// How it is played.
    pub route: Route,
    /// For the side that plays it.
    pub score: Score,
}

/// How a game came to leave the book. The number is an index into the game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookExit {
    /// The book had moves, and this was none of them.
    LeftBy(usize),
    /// This was a book move, after which the book has no more.
    EndedWith(usize),
    /// All its moves are in the book.
    Never,
}

/// A position in the file: a little-endian number with its [`key`] in the high 47 bits, then whether
/// it is expanded, and its score in the low 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BookEntry(u64);

impl BookEntry {
    const EXPANDED: u64 = 1 << 16;
    const KEY: u64 = u64::MAX << 17;

    /// `score` is for the side to move. A position is expanded once its moves have been compared.
    pub fn new(key: u64, score: i16, is_expanded: bool) -> Self {
        Self(key | if is_expanded { Self::EXPANDED } else { 0 } | u64::from(score as u16))
    }

    /// The file of a book with these entries.
    pub fn write_all(mut entries: Vec<Self>) -> Vec<u8> {
        entries.sort_unstable();
        entries.iter().flat_map(|entry| entry.0.to_le_bytes()).collect()
    }

    fn is_expanded(self) -> bool {
        self.0 & Self::EXPANDED != 0
    }

    fn score(self) -> Score {
        Score(i32::from(self.0 as i16))
    }
}

/// A hash that a position shares with its mirror image, and with both when the colours are swapped.
pub fn key(position: &Position, rules: RuleSet) -> u64 {
    let sets = [position.own(), position.enemy(), position.kings()];
    let upright = if position.turn() == Colour::White { sets } else { sets.map(Squares::flipped) };
    let least = upright.map(Squares::bits).min(upright.map(|set| set.mirrored().bits()));
    let seed = u64::from(rules == RuleSet::Federation);
    least.into_iter().fold(mix(seed), |hash, set| mix(hash ^ set)) & BookEntry::KEY
}

/// The finaliser of `SplitMix64`. The file depends on it, so it is no library's to change.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl<'a> Book<'a> {
    /// The book for both rule sets that comes with the engine.
    pub const EMBEDDED: Book<'static> = Book::new(include_bytes!("../../assets/engine/book.bin"));

    /// The book in a file from [`BookEntry::write_all`].
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// The moves in the game's position, the best first. Out of the book there are none.
    pub fn moves(self, game: &Game) -> Vec<BookMove> {
        if game.outcome().is_some() {
            Vec::new()
        } else {
            self.moves_in(game.position(), game.rules())
        }
    }

    /// Where a game first left the book. None if it began from another position than the start.
    pub fn exit(self, game: &Game) -> Option<BookExit> {
        if *game.start() != Position::START {
            return None;
        }
        for (ply, (before, played)) in game.history().enumerate() {
            let moves = self.moves_in(before, game.rules());
            if moves.is_empty() {
                return ply.checked_sub(1).map(BookExit::EndedWith);
            } else if moves.iter().all(|it| it.route.as_move() != played.as_move()) {
                return Some(BookExit::LeftBy(ply));
            }
        }
        Some(BookExit::Never)
    }

    /// A move to play, by chance among the best. None leaves the choice to a search.
    pub(super) fn choose(self, game: &Game, seed: u64) -> Option<Analysis> {
        let (position, rules) = (game.position(), game.rules());
        let has_occurred = |it: &Position| game.history().any(|(before, _)| before == it);
        // The book does not know how near a draw by repetition is, and a search does.
        if has_occurred(position) {
            return None;
        }
        let moves = self.moves(game);
        let least = moves.first()?.score.0 - PLAYABLE_LOSS;
        let mut playable = Vec::new();
        for BookMove { route, score } in moves.into_iter().take_while(|it| it.score.0 >= least) {
            let after = position.play(route.as_move());
            let line: Vec<_> = iter::once(route.clone()).chain(self.line(after, rules)).collect();
            if line.len() >= PLAYABLE_PLIES && !has_occurred(&after) {
                playable.push(Analysis {
                    best: route,
                    line,
                    score,
                    depth: 0,
                    nodes: 0,
                    exact: false,
                });
            }
        }
        // The better of two draws, so that the best moves come up most often.
        let mut chance = fastrand::Rng::with_seed(seed);
        let mut draw = || chance.choice(&playable);
        [draw()?, draw()?].into_iter().max_by_key(|it| it.score).cloned()
    }

    /// The best moves from here on.
    fn line(self, mut position: Position, rules: RuleSet) -> impl Iterator<Item = Route> {
        let best = move || {
            let route = self.moves_in(&position, rules).into_iter().next()?.route;
            position = position.play(route.as_move());
            Some(route)
        };
        iter::from_fn(best).take(LONGEST_LINE - 1)
    }

    fn moves_in(self, position: &Position, rules: RuleSet) -> Vec<BookMove> {
        let Some(entry) = self.entry(position, rules).filter(|it| it.is_expanded()) else {
            return Vec::new();
        };
        let book_move = |&played| {
            let score = -self.entry(&position.play(played), rules)?.score();
            let route = position.route_of(rules, played)?;
            (entry.score().0 - score.0 <= WIDEST_LOSS).then_some(BookMove { route, score })
        };
        let mut moves: Vec<_> = position.legal_moves(rules).iter().filter_map(book_move).collect();
        moves.sort_by_key(|it| Reverse(it.score));
        moves
    }

    fn entry(self, position: &Position, rules: RuleSet) -> Option<BookEntry> {
        let stored_key = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes) & BookEntry::KEY;
        let index = self.0.binary_search_by_key(&key(position, rules), stored_key).ok()?;
        Some(BookEntry(u64::from_le_bytes(self.0[index])))
    }
}
