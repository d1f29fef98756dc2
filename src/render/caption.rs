//! The words above and below a board: who plays, and how far the game is.

use super::paint::{can_draw, normalised};
use crate::rules::{Colour, Game};

/// More characters than fit beside any board, even if most of them are accents.
const MAX_NAME_LENGTH: usize = 128;

/// Each side's name is drawn on its side of the board, with its number of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    names: [Name; 2],
    move_word: String,
    move_number: Option<usize>,
}

/// A player's name, as far as the font can draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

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

impl Name {
    /// Emoji and the like are left out. If too little is left to know the name by, as of one in
    /// Chinese or Arabic, `fallback` takes its place: "White", say.
    pub fn new(name: &str, fallback: &str) -> Self {
        let name = normalised(&name.chars().take(MAX_NAME_LENGTH).collect::<String>());
        let (kept, lost): (String, String) =
            name.chars().partition(|&character| can_draw(character) || character.is_whitespace());
        let kept = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
        let is_readable = if lost.is_empty() {
            !kept.is_empty()
        } else {
            kept.contains(char::is_alphanumeric) && letters(&kept) >= letters(&lost)
        };
        Self(if is_readable { kept } else { fallback.into() })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
