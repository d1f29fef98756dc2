use serde::{Deserialize, Serialize};

use super::{Theme, difficulty};
use crate::{
    notation::Fen,
    rules::{Colour, Game, Position, Route},
};

/// What a king counts for, in men.
const KING: i32 = 3;

/// By how many men `colour` is ahead. A king counts as three.
pub fn lead(position: &Position, colour: Colour) -> i32 {
    let worth = |colour| {
        let side = position.side(colour);
        side.len() as i32 + (KING - 1) * (side & position.kings()).len() as i32
    };
    worth(colour) - worth(!colour)
}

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
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// The puzzle whose solution is `line`, if that reaches a goal.
    pub fn new(line: Game) -> Option<Self> {
        Some(Self {
            id: PuzzleId::of(&line),
            goal: Goal::reached_by(&line)?,
            rating: difficulty::estimate(&line),
            themes: Theme::all_in(&line),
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

/// The solver's moves, each with the position that it is played in.
pub(super) fn turns(line: &Game) -> impl Iterator<Item = (&Position, &Route)> {
    line.history().step_by(2)
}

/// The most men that the solver is down by during `line`, counted from its start.
pub(super) fn outlay(line: &Game) -> i32 {
    let solver = line.start().turn();
    let lowest = turns(line).map(|(position, _)| lead(position, solver)).min();
    lowest.map_or(0, |lowest| lead(line.start(), solver) - lowest)
}

/// The solver's moves before the last that neither capture nor force a capture.
pub(super) fn quiet_moves(line: &Game) -> usize {
    let is_quiet = |pair: &&[Route]| pair.iter().all(|route| !route.as_move().is_capture());
    line.routes().chunks_exact(2).filter(is_quiet).count()
}
