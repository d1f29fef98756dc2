//! A puzzle as a line of `assets/puzzles.jsonl`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle, Theme};
use crate::{
    notation::{Fen, FenError},
    rules::{Game, RuleSet, Square},
};

#[derive(Serialize, Deserialize)]
struct Record {
    fen: String,
    rules: String,
    solution: Vec<String>,
    goal: Goal,
    rating: u16,
    themes: Vec<Theme>,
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
        let Record { fen, rules, solution, goal, rating, themes } = serde_json::from_str(text)?;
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
        Ok(Self { rating, themes, ..puzzle })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = Record {
            fen: Fen(*self.line.start()).to_string(),
            rules: self.line.rules().to_string(),
            solution: self.line.routes().iter().map(ToString::to_string).collect(),
            goal: self.goal,
            rating: self.rating,
            themes: self.themes.clone(),
        };
        f.write_str(&serde_json::to_string(&record).map_err(|_| fmt::Error)?)
    }
}
