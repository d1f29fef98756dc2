//! The words above and below a board: who plays, and how far the game is.

use super::Name;
use crate::rules::{Colour, Game};

/// Each side's name is drawn on its side of the board, with its number of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    names: [Name; 2],
    move_word: String,
    move_number: Option<usize>,
}

impl Caption {
    /// `move_word` stands before the move's number: "Move", in the reader's language.
    pub fn new(white: Name, black: Name, move_word: impl Into<String>) -> Self {
        Self { names: [white, black], move_word: move_word.into(), move_number: None }
    }

    /// With the number of the move that the game's first `plies` end in. The start has none.
    pub fn at_ply(self, game: &Game, plies: usize) -> Self {
        let skipped = usize::from(game.start().turn() == Colour::Black);
        Self { move_number: (plies > 0).then_some((plies + skipped).div_ceil(2)), ..self }
    }

    pub fn name(&self, colour: Colour) -> &str {
        self.names[colour.index()].as_str()
    }

    /// Such as "Move 12".
    pub fn move_label(&self) -> Option<String> {
        self.move_number.map(|number| format!("{} {number}", self.move_word))
    }
}
