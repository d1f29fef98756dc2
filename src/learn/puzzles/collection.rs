//! The puzzles that come with the program, and their format in `assets/puzzles.jsonl`.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Goal, Motif, Puzzle, PuzzleId};
use crate::{
    notation::{Fen, FenError},
    rules::{Game, RuleSet, Square},
};

const SOURCE: &str = include_str!("../../../assets/puzzles.jsonl");
/// Long enough to be worth a day, and short enough for most players.
const DAILY_MOVES: std::ops::RangeInclusive<usize> = 3..=5;

/// Puzzles in the order of their ids, which are hashes, so the file's order does not matter.
pub struct Collection(Vec<Puzzle>);

impl Collection {
    /// Those of `assets/puzzles.jsonl`, which are read at the first call.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Collection> = LazyLock::new(|| {
            // A test checks that no line is left out here.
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

    /// The puzzle for a day, counted from 1970. It is everyone's, so it holds under both rule sets.
    /// None comes again before all have had their turn.
    pub fn of_day(&self, day: u64) -> Option<&Puzzle> {
        let mut fit = self.0.iter().filter(|it| it.has_daily_length() && it.holds_under_both);
        let place = day.checked_rem(fit.clone().count() as u64)?;
        fit.nth(place as usize)
    }
}

impl Puzzle {
    /// Whether it is as long as a daily puzzle.
    pub fn has_daily_length(&self) -> bool {
        DAILY_MOVES.contains(&self.moves())
    }
}

/// A line of the file.
#[derive(Serialize, Deserialize)]
struct PuzzleJson {
    fen: String,
    rules: String,
    solution: Vec<String>,
    goal: Goal,
    rating: u16,
    themes: Vec<Motif>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    both: bool,
}

/// Why a line is no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// It is not JSON, or lacks a field.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// Its position is unsound.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// Its rules are unknown.
    #[error("there is no rule set named {0:?}")]
    Rules(String),
    /// Its solution breaks the rules.
    #[error("{0:?} is not a legal route there")]
    Route(String),
    /// Its solution stops short.
    #[error("the solution does not reach the goal")]
    Goal,
}

impl FromStr for Puzzle {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let PuzzleJson { fen, rules, solution, goal, rating, themes, both } =
            serde_json::from_str(text)?;
        let Fen(start) = fen.parse()?;
        let rules = RuleSet::from_name(&rules).ok_or(RecordError::Rules(rules))?;
        let mut line = Game::new(start, rules);
        for route in solution {
            let squares: Result<Vec<Square>, _> = route.split(['-', 'x']).map(str::parse).collect();
            if !squares.is_ok_and(|squares| line.play(&squares).is_ok()) {
                return Err(RecordError::Route(route));
            }
        }
        let puzzle = Self::new(line).filter(|it| it.goal == goal).ok_or(RecordError::Goal)?;
        Ok(Self { rating, themes, holds_under_both: both, ..puzzle })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = PuzzleJson {
            fen: Fen(*self.line.start()).to_string(),
            rules: self.line.rules().to_string(),
            solution: self.line.routes().iter().map(ToString::to_string).collect(),
            goal: self.goal,
            rating: self.rating,
            themes: self.themes.clone(),
            both: self.holds_under_both,
        };
        f.write_str(&serde_json::to_string(&record).map_err(|_| fmt::Error)?)
    }
}
