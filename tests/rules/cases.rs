//! The cases of `tests/data` that count moves. The perft benchmark reads them too.

use dama::{notation::Fen, rules::Position};
use serde::{Deserialize, de::DeserializeOwned};

/// A position, and what is expected of it under each rule set.
#[derive(Deserialize)]
pub struct Case<T> {
    /// The rule that it is about.
    #[serde(default)]
    pub tests: String,
    pub fen: String,
    pub plyyard: T,
    pub federation: T,
}

impl<T> Case<T> {
    pub fn position(&self) -> Position {
        position(&self.fen)
    }
}

pub fn position(fen: &str) -> Position {
    fen.parse::<Fen>().unwrap_or_else(|cause| panic!("{fen}: {cause}")).0
}

pub fn read<T: DeserializeOwned>(lines: &str) -> Vec<Case<T>> {
    let case = |line| serde_json::from_str(line).unwrap_or_else(|cause| panic!("{line}: {cause}"));
    lines.lines().map(case).collect()
}

/// The number of sequences at each depth, from 1.
pub fn perft() -> Vec<Case<Vec<u64>>> {
    read(include_str!("../data/perft.jsonl"))
}

/// The number of moves.
pub fn extreme() -> Vec<Case<usize>> {
    read(include_str!("../data/extreme.jsonl"))
}
