//! Finds the squares in what a person typed.

use super::normalise::normalised;
use crate::rules::Square;

/// The longest text that is read as a move. The longest route is written in 50 characters.
pub const MAX_MOVE_CHARS: usize = 500;

/// Words and piece letters that people run into the square after them. Any other word keeps its
/// last letter, so that `move1` and `Zug2` name no square.
const LEAD_INS: [&str; 25] = [
    "", "x", "k", "d", "q", "to", "takes", "take", "captures", "from", "move", "play", "king",
    "nach", "auf", "von", "schlagt", "zug", "dame", "ten", "den", "ile", "hamle", "dama", "و",
];

/// The squares that a text names, in order.
///
/// Case, spacing, separators, other words, move numbers, marks, Markdown and look-alike letters
/// do not matter. The files may be named by the Arabic letters أ ب ج د هـ و ز ح.
///
/// ```
/// # use dama::notation::squares_in;
/// assert_eq!(squares_in("12. **E3** nach e 4!"), squares_in("e3-e4"));
/// assert!(squares_in("move 1: e9-e10").is_empty());
/// ```
pub fn squares_in(text: &str) -> Vec<Square> {
    let text = normalised(text);
    let mut squares = Vec::new();
    let mut rest = &*text;
    let mut follows_square = false;
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        rest = number.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rank = &number[..number.len() - rest.len()];
        let square = match (file_ending(before, follows_square), rank.as_bytes()) {
            (Some(file), &[rank]) if file.is_ascii() => Square::named(file as u8, rank),
            _ => None,
        };
        follows_square = square.is_some();
        squares.extend(square);
    }
    squares
}

/// The letter at the end of the text between two numbers, unless it is part of a word.
fn file_ending(text: &str, follows_square: bool) -> Option<char> {
    let unspaced = text.trim_end_matches(is_spacing);
    let mut letters = unspaced.chars();
    let file = letters.next_back()?;
    let before_word = letters.as_str().trim_end_matches(char::is_alphabetic);
    let lead_in = &letters.as_str()[before_word.len()..];
    // In `e3nache4` the word is a separator, and in `e3'ten` or `e4'e` it is a Turkish ending.
    let hangs_on_square = follows_square && matches!(before_word, "" | "'");
    let stands_alone = if unspaced.len() == text.len() {
        hangs_on_square || LEAD_INS.contains(&lead_in)
    } else {
        matches!(lead_in, "" | "x") && !(follows_square && before_word == "'")
    };
    stands_alone.then_some(file)
}

/// What may stand between a square's letter and its digit.
fn is_spacing(letter: char) -> bool {
    letter.is_whitespace() || "*_`~|-".contains(letter)
}
