//! What the buttons of puzzles mean. Every tag begins with `puzzle`, which tells a reply to one of
//! their messages from a reply to a game's.

use crate::{
    bot::field::{Field, controls},
    learn::puzzles::PuzzleId,
    rules::Square,
};

controls! {
    pub enum Control {
        "puzzle-next" => Next,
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

impl Control {
    pub fn puzzle(&self) -> Option<PuzzleId> {
        match *self {
            Self::Show { puzzle }
            | Self::Pick { puzzle, .. }
            | Self::Move { puzzle, .. }
            | Self::Solution { puzzle } => Some(puzzle),
            Self::Next | Self::Daily { .. } | Self::Count { .. } => None,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_that_were_sent_stay_readable() {
        for id in [
            "puzzle-next",
            "puzzle-show:f00d",
            "puzzle-pick:f00d:2:f3f5",
            "puzzle-move:f00d:0:e3e4",
            "puzzle-solution:ffffffffffffffff",
            "puzzle-daily:",
            "puzzle-daily:20812",
            "puzzle-count:20812",
        ] {
            assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
        }
    }
}
