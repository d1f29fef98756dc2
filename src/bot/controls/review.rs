//! What the buttons of a review mean. They carry its findings, so nothing of it is stored.

use super::ordered_moves;
use super::{Field, field::controls};
use crate::{
    learn::review::{Grade, Slip},
    model::GameId,
    rules::{Game, Route},
};

controls! {
    pub enum ReviewControl {
        "review" => Start { game: GameId },
        /// Shows the one of `moments` that has this index.
        "review-at" => Look { game: GameId, index: usize, moments: Vec<Moment> },
        /// The same in a new message, so that the graph stays.
        "review-go" => Open { game: GameId, index: usize, moments: Vec<Moment> },
        "review-retry" => Retry { game: GameId, ply: usize },
    }
}

/// A bad move, in so few characters that six of them fit an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub ply: usize,
    pub grade: Grade,
    /// The better move's place among [`ordered_moves`].
    better: usize,
}

impl Moment {
    pub fn of(game: &Game, slip: &Slip) -> Option<Self> {
        let moves = ordered_moves(&game.at_ply(slip.ply));
        let better = moves.iter().position(|&it| it == slip.better.as_move())?;
        Some(Self { ply: slip.ply, grade: slip.grade, better })
    }

    pub fn better(self, game: &Game) -> Option<Route> {
        let then = game.at_ply(self.ply);
        then.position().route_of(game.rules(), *ordered_moves(&then).get(self.better)?)
    }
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
