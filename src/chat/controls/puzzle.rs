//! The buttons of puzzles.

use super::{Field, field::controls};
use crate::{learn::puzzles::PuzzleId, rules::Square};

controls! {
    pub enum PuzzleControl {
        "puzzle-next" => Next,
        /// Offers the themes, difficulties and rule sets.
        "puzzle-choose" => Choose,
        /// Sets one parameter of `/puzzle` for the next puzzles. A menu has the value as its pick.
        "puzzle-set" => Set { parameter: String, value: Option<String> },
        "puzzle-show" => Show { puzzle: PuzzleId },
        "puzzle-pick" => Pick { puzzle: PuzzleId, plies: usize, path: Vec<Square> },
        /// Judges the squares as if they were typed.
        "puzzle-move" => Move { puzzle: PuzzleId, plies: usize, squares: Vec<Square> },
        "puzzle-solution" => Solution { puzzle: PuzzleId },
        /// Opens a day's puzzle, or without a day, today's.
        "puzzle-daily" => Daily { day: Option<u64> },
        /// Brings the numbers in a day's post up to date.
        "puzzle-count" => Count { day: u64 },
    }
}

impl PuzzleControl {
    pub fn puzzle(&self) -> Option<PuzzleId> {
        match *self {
            Self::Show { puzzle }
            | Self::Pick { puzzle, .. }
            | Self::Move { puzzle, .. }
            | Self::Solution { puzzle } => Some(puzzle),
            Self::Next
            | Self::Choose
            | Self::Set { .. }
            | Self::Daily { .. }
            | Self::Count { .. } => None,
        }
    }
}

impl Field for PuzzleId {
    fn write(&self) -> String {
        format!("{:x}", self.0)
    }

    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}
