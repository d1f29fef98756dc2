//! The cases in `tests/data`, and reading games.

use dama::{
    notation::{Fen, Pdn, PdnError, PdnReader},
    rules::{Position, RuleSet},
};
use serde_json::Value;

pub const MOVES: &str = include_str!("../data/moves.jsonl");
pub const RULEBOOK: &str = include_str!("../data/rulebook.jsonl");
pub const TYPED: &str = include_str!("../data/typed.jsonl");
pub const EXTREME: &str = include_str!("../data/extreme.jsonl");

pub fn position(fen: &str) -> Position {
    fen.parse::<Fen>().unwrap().0
}

/// Each line of `file`, with its position.
pub fn cases(file: &str) -> impl Iterator<Item = (Position, Value)> {
    file.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (position(case["fen"].as_str().unwrap()), case)
    })
}

pub fn read_games(file: impl AsRef<[u8]>) -> Vec<Result<Pdn, PdnError>> {
    PdnReader::new(file.as_ref(), RuleSet::Plyyard).unwrap().collect()
}

/// The one game of `file`, which is sound.
pub fn read_game(file: impl AsRef<[u8]>) -> Pdn {
    match read_games(&file).as_slice() {
        [Ok(pdn)] => pdn.clone(),
        other => panic!("{:?} gave {other:?}", String::from_utf8_lossy(file.as_ref())),
    }
}

/// A game's routes, with spaces between them.
pub fn moves_of(pdn: &Pdn) -> String {
    pdn.game().routes().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
