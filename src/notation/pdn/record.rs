//! Gathers the tokens of one game, without looking at a board.

use super::{
    PdnFault, PdnReader, PdnResult,
    lexer::{Lexer, Token},
    tag::Tag,
};
use crate::notation::{MAX_MOVE_CHARS, letters::plain, squares_in};

/// A fault with its line.
pub(super) type Fault = (PdnFault, usize);

/// A game as it is written.
#[derive(Default)]
pub(super) struct Record<'a> {
    /// Each tag with its line.
    pub tags: Vec<(Tag<'a>, usize)>,
    /// The main line, up to the fault if there is one.
    pub plies: Vec<Ply>,
    /// The result after the moves, with its line.
    pub result: Option<(PdnResult, usize)>,
    /// The first fault. The game is still read to its end, so that the next one can be found.
    pub fault: Option<Fault>,
    has_moves: bool,
    number: Option<usize>,
    /// How many variations are open, and the line of the outermost.
    depth: usize,
    variation_line: usize,
}

/// What stands in the place of one move.
pub(super) struct Ply {
    pub text: String,
    pub line: usize,
    /// The move number right before it.
    pub number: Option<usize>,
}

impl<'a> Record<'a> {
    /// Reads up to the end of the game.
    pub fn read(lexer: &mut Lexer<'a>) -> Self {
        let mut record = Self::default();
        let mut ahead = *lexer;
        while let Some((token, line)) = ahead.token() {
            if record.ends_before(&token, line > lexer.line, lexer.is_at_gap()) {
                break;
            }
            record.add(token, line);
            *lexer = ahead;
        }
        if record.depth > 0 {
            record.fail(PdnFault::Unclosed('('), record.variation_line);
        }
        record
    }

    fn ends_before(&self, token: &Token, begins_line: bool, after_gap: bool) -> bool {
        match token {
            Token::Result(_) | Token::Open => false,
            _ if self.result.is_some() && self.depth == 0 => true,
            Token::Tag(_) | Token::Fault(PdnFault::Tag(_)) if self.has_moves => begins_line,
            Token::Tag(tag) => after_gap && self.tags.iter().any(|(old, _)| old.is(tag.name)),
            Token::Number { number: 1, is_blacks: false } => {
                after_gap && self.has_moves && self.depth == 0
            }
            _ => false,
        }
    }

    fn add(&mut self, token: Token<'a>, line: usize) {
        match token {
            Token::Fault(fault) => {
                self.has_moves |= matches!(fault, PdnFault::Unclosed(_));
                self.fail(fault, line);
            }
            Token::Tag(_) if self.has_moves => self.fail(PdnFault::TagAmongMoves, line),
            Token::Tag(tag) if self.tags.len() < PdnReader::MAX_TAGS => self.tags.push((tag, line)),
            Token::Tag(_) => self.fail(PdnFault::TooManyTags, line),
            Token::Open => self.open_variation(line),
            Token::Close if self.depth > 0 => self.depth -= 1,
            // A move number may be written `1)`.
            Token::Close if self.number.is_some() => {}
            Token::Close => self.fail(PdnFault::Unopened(')'), line),
            _ if self.depth > 0 => self.has_moves = true,
            Token::Number { number, .. } => self.number = Some(number),
            Token::Word(word) => self.add_word(word, line),
            Token::Result(result) => {
                if matches!(self.result, None | Some((PdnResult::Unfinished, _))) {
                    self.result = Some((result, line));
                }
            }
        }
    }

    fn open_variation(&mut self, line: usize) {
        if self.depth == 0 {
            self.variation_line = line;
        }
        self.depth += 1;
        if self.depth > PdnReader::MAX_DEPTH {
            self.fail(PdnFault::TooDeep, line);
        }
    }

    fn add_word(&mut self, word: &str, line: usize) {
        if is_mark(word) {
            return;
        }
        self.has_moves = true;
        let number = self.number.take();
        let is_full = self.plies.len() == PdnReader::MAX_PLIES;
        match self.plies.last_mut() {
            _ if self.fault.is_some() => {}
            Some(last) if number.is_none() && continues(&last.text, word) => {
                last.text.extend([" ", word]);
            }
            _ if is_full => self.fail(PdnFault::TooManyPlies, line),
            _ => self.plies.push(Ply { text: word.to_owned(), line, number }),
        }
    }

    fn fail(&mut self, fault: PdnFault, line: usize) {
        self.fault.get_or_insert((fault, line));
    }
}

/// Whether a word only comments on a move, like `!?`, `+-` or `$14`, or fences a block of code.
fn is_mark(word: &str) -> bool {
    let is_glyph = word.starts_with('$') && !word.contains(char::is_alphabetic);
    let is_fence = word.starts_with("```") && squares_in(word).is_empty();
    is_glyph || is_fence || word != ":" && !plain(word).any(char::is_alphanumeric)
}

/// Whether `word` belongs to the move before it, as in `e3 - e4` or `d4 x d6 x f6`.
fn continues(begun: &str, word: &str) -> bool {
    if begun.len() > MAX_MOVE_CHARS {
        return false;
    }
    let is_sign = |letter| matches!(letter, Some('x' | ':'));
    match (squares_in(begun).len(), squares_in(word).len()) {
        (0, _) => false,
        (1, 1) => true,
        (_, 0) => plain(word).all(|letter| is_sign(Some(letter))),
        _ => is_sign(plain(begun).last()) || is_sign(plain(word).next()),
    }
}
