//! Puts the words between two move numbers together into moves.

use crate::notation::{letters::plain, squares_in};

/// What stands in the place of one move.
pub(super) struct Ply {
    pub text: String,
    pub line: usize,
    /// The move number right before it.
    pub number: Option<usize>,
    squares: usize,
    ends_in_sign: bool,
}

impl Ply {
    pub fn new(word: &str, line: usize, number: Option<usize>) -> Self {
        let ends_in_sign = plain(word).last().is_some_and(is_capture_sign);
        Self { text: word.to_owned(), line, number, squares: squares_in(word).len(), ends_in_sign }
    }

    /// Whether `next` is more of the same move, as in `e3 - e4` or `d4 x d6 x f6`.
    pub fn goes_on_with(&self, next: &Self) -> bool {
        match (self.squares, next.squares) {
            _ if next.number.is_some() => false,
            (0, _) => false,
            (1, 1) => true,
            (_, 0) => plain(&next.text).all(is_capture_sign),
            _ => self.ends_in_sign || plain(&next.text).next().is_some_and(is_capture_sign),
        }
    }

    pub fn append(&mut self, next: &Self) {
        self.text.extend([" ", &next.text]);
        self.squares += next.squares;
        self.ends_in_sign = next.ends_in_sign;
    }
}

/// Whether a word only comments on a move, like `!?`, `+-` or `$14`, or fences a block of code.
pub(super) fn is_mark(word: &str) -> bool {
    let is_glyph = word.starts_with('$') && !word.contains(char::is_alphabetic);
    let is_fence = word.starts_with("```") && squares_in(word).is_empty();
    is_glyph || is_fence || word != ":" && !plain(word).any(char::is_alphanumeric)
}

fn is_capture_sign(letter: char) -> bool {
    matches!(letter, 'x' | ':')
}
