//! A puzzle, its goal and its estimated rating.

use serde::{Deserialize, Serialize};

use super::{
    line::{max_deficit, quiet_moves, turns},
    motif::Motif,
};
use crate::{
    learn::shot::lead,
    notation::Fen,
    rules::{Colour, Game, RuleSet},
    text::{Phrase, phrase},
};

/// What the solver has at the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The game.
    Win,
    /// More material than before and than the opponent, who has nothing to capture.
    Gain,
}

impl Goal {
    /// What the side that began `line` has reached with its last move, if anything.
    pub fn reached_by(line: &Game) -> Option<Self> {
        let (solver, end) = (line.start().turn(), line.position());
        if end.turn() == solver {
            return None;
        }
        if let Some(outcome) = line.outcome() {
            return (outcome.winner() == Some(solver)).then_some(Self::Win);
        }
        let has_gained = lead(end, solver) > lead(line.start(), solver).max(0);
        (has_gained && !end.must_capture()).then_some(Self::Gain)
    }
}

/// Names a puzzle by its position and rules, so it outlasts any change to the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(pub u64);

impl PuzzleId {
    /// FNV-1a, which no release of Rust or of a crate can change.
    fn of(line: &Game) -> Self {
        let name = format!("{} {}", Fen(*line.start()), line.rules());
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

/// A combination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its name in stored records and in buttons.
    pub id: PuzzleId,
    /// The position and its solution, from the solver's first move to the solver's last.
    pub line: Game,
    /// What the solution reaches.
    pub goal: Goal,
    /// How hard it is thought to be, on the scale of the players' puzzle ratings.
    pub rating: u16,
    /// What happens in it.
    pub themes: Vec<Motif>,
    /// The engine has confirmed the same solution under the other rule set too.
    pub holds_under_both: bool,
}

/// What a puzzle asks for. It gives nothing of the solution away.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleTask {
    pub solver: Colour,
    pub moves: usize,
    pub goal: Goal,
    /// None if it holds under both rule sets.
    pub rules: Option<RuleSet>,
}

/// A range of puzzle ratings that a player can ask for.
#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    pub name: &'static str,
    pub title: Phrase,
    pub from: u16,
    pub below: u16,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [
        Self { name: "easy", title: phrase!(puzzle_easy), from: 0, below: 1100 },
        Self { name: "medium", title: phrase!(puzzle_medium), from: 1100, below: 1400 },
        Self { name: "hard", title: phrase!(puzzle_hard), from: 1400, below: 1700 },
        Self { name: "expert", title: phrase!(puzzle_expert), from: 1700, below: u16::MAX },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name == name)
    }
}

impl Puzzle {
    pub fn task(&self) -> PuzzleTask {
        let rules = (!self.holds_under_both).then(|| self.line.rules());
        PuzzleTask { solver: self.solver(), moves: self.moves(), goal: self.goal, rules }
    }

    /// The puzzle whose solution is `line`, if that reaches a goal.
    pub fn new(line: Game) -> Option<Self> {
        Some(Self {
            id: PuzzleId::of(&line),
            goal: Goal::reached_by(&line)?,
            rating: estimate_rating(&line),
            themes: Motif::all_in(&line),
            holds_under_both: false,
            line,
        })
    }

    /// The side that moves first.
    pub fn solver(&self) -> Colour {
        self.line.start().turn()
    }

    /// How many moves the solver makes.
    pub fn moves(&self) -> usize {
        self.line.routes().len().div_ceil(2)
    }
}

// The terms of a rating.
const BASE: f64 = 600.0;
/// Times the logarithm of the length: the tenth move adds less than the second.
const LENGTH: f64 = 500.0;
const PER_MAN_GIVEN: f64 = 40.0;
const PER_QUIET_MOVE: f64 = 120.0;
const PER_FIRST_CHOICE: f64 = 10.0;
const MAX_FIRST_CHOICES: usize = 20;
const PER_VICTIM: f64 = 15.0;

/// From the line alone. No player's results went into the formula.
fn estimate_rating(line: &Game) -> u16 {
    let choices = line.start().legal_moves(line.rules()).len().min(MAX_FIRST_CHOICES);
    let longest_capture = turns(line).map(|(_, route)| route.victims().len()).max().unwrap_or(0);
    let rating = BASE
        + LENGTH * (turns(line).count() as f64).ln()
        + PER_MAN_GIVEN * f64::from(max_deficit(line))
        + PER_QUIET_MOVE * quiet_moves(line) as f64
        + PER_FIRST_CHOICE * choices as f64
        + PER_VICTIM * longest_capture as f64;
    (rating / 10.0).round() as u16 * 10
}
