//! What the buttons of a review mean.

use super::{Cursor, Field, field::controls};
use crate::{learn::review::Grade, model::GameId};

controls! {
    pub enum ReviewControl {
        "review" => Start { game: GameId },
        /// Reviews the line that an analysis board shows.
        "review-line" => StartLine { at: Cursor },
        /// From the reviews of release 0.1.0, as are the next two: the moment with this index.
        "review-at" => Look { game: GameId, index: usize, moments: Vec<Moment> },
        "review-go" => Open { game: GameId, index: usize, moments: Vec<Moment> },
        "review-retry" => Retry { game: GameId, ply: usize },
    }
}

/// A bad move, as those buttons name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    grade: Grade,
    /// The better move's place among the legal ones.
    better: usize,
}

const GRADE_LETTERS: [char; 3] = ['i', 'm', 'x'];

/// Each is its ply, a letter for its grade, and the better move.
impl Field for Vec<Moment> {
    fn write(&self) -> String {
        let write = |it: &Moment| {
            format!("{:x}{}{:x}", it.ply, GRADE_LETTERS[it.grade as usize], it.better)
        };
        self.iter().map(write).collect::<Vec<_>>().join(".")
    }

    fn read(text: &str) -> Option<Self> {
        let number = |digits| usize::from_str_radix(digits, 16).ok();
        let read = |text| {
            Grade::ALL.into_iter().zip(GRADE_LETTERS).find_map(|(grade, letter)| {
                let (ply, better) = str::split_once(text, letter)?;
                Some(Moment { ply: number(ply)?, grade, better: number(better)? })
            })
        };
        text.split('.').map(read).collect()
    }
}
