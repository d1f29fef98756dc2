//! Gathers the tokens of one game, without looking at a board.

use super::{
    PdnFault, PdnReader, PdnResult,
    lexer::{Lexer, Token},
    ply::{Ply, is_mark},
    tag::Tag,
};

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
        let ply = Ply::new(word, line, self.number.take());
        let is_full = self.plies.len() == PdnReader::MAX_PLIES;
        match self.plies.last_mut() {
            _ if self.fault.is_some() => {}
            Some(last) if last.goes_on_with(&ply) => last.append(&ply),
            _ if is_full => self.fail(PdnFault::TooManyPlies, line),
            _ => self.plies.push(ply),
        }
    }

    fn fail(&mut self, fault: PdnFault, line: usize) {
        self.fault.get_or_insert((fault, line));
    }
}
