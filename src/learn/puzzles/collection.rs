//! The puzzles that come with the program.

use std::sync::LazyLock;

use super::{Puzzle, PuzzleId};

const SOURCE: &str = include_str!("../../../assets/puzzles.jsonl");
/// Long enough to be worth a day, and short enough for most players.
const DAILY_MOVES: std::ops::RangeInclusive<usize> = 3..=5;

/// Puzzles in the order of their ids, which is as good as shuffled and owes nothing to the file's.
pub struct Collection(Vec<Puzzle>);

impl Collection {
    /// Those of `assets/puzzles.jsonl`, which are read at the first call.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Collection> = LazyLock::new(|| {
            // A test sees to it that no line is left out here.
            let mut puzzles: Vec<Puzzle> = SOURCE.lines().flat_map(str::parse).collect();
            puzzles.sort_by_key(|puzzle| puzzle.id);
            Collection(puzzles)
        });
        &EMBEDDED
    }

    /// Every puzzle.
    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzle of this id, unless it has left the collection.
    pub fn get(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.0.get(self.0.binary_search_by_key(&id, |puzzle| puzzle.id).ok()?)
    }

    /// Every puzzle, those nearest to `rating` first.
    pub fn around(&self, rating: u16) -> Vec<&Puzzle> {
        let mut puzzles: Vec<_> = self.0.iter().collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        puzzles
    }

    /// The puzzle for a day, counted from 1970. None comes again before all have had their turn.
    pub fn of_day(&self, day: u64) -> Option<&Puzzle> {
        let mut fit = self.0.iter().filter(|puzzle| DAILY_MOVES.contains(&puzzle.moves()));
        let place = day.checked_rem(fit.clone().count() as u64)?;
        fit.nth(place as usize)
    }
}
