//! Cuts PDN into tokens and comments.

use super::{
    PdnFault, PdnResult,
    tag::{Tag, begins_tag},
};
use crate::notation::{
    normalise::{excerpt, is_invisible, normalised},
    squares_in,
};

pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// A move number, and whether dots say that White's move is left out.
    Number {
        number: usize,
        is_blacks: bool,
    },
    /// A move, a piece of one, a mark, or something that does not belong.
    Word(&'a str),
    Result(PdnResult),
    /// The start of a variation.
    Open,
    /// The end of one.
    Close,
    Fault(PdnFault),
}

/// A place in the text. A copy looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    /// The line on which `rest` begins.
    pub line: usize,
}

impl<'a> Lexer<'a> {
    /// The next token, with its line.
    pub fn token(&mut self) -> Option<(Token<'a>, usize)> {
        self.skip_comments();
        let line = self.line;
        let (token, length) = match self.rest.chars().next()? {
            '[' => (self.tag(), 0),
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            '{' => {
                let (Ok(length) | Err(length)) = comment_length(self.rest);
                (Token::Fault(PdnFault::Unclosed('{')), length)
            }
            stray @ (']' | '}') => (Token::Fault(PdnFault::Unopened(stray)), 1),
            _ => (self.result().or_else(|| self.number()).unwrap_or_else(|| self.word()), 0),
        };
        self.advance(length);
        Some((token, line))
    }

    /// Whether an empty line comes before anything else.
    pub fn is_at_gap(&self) -> bool {
        let mut space = self.rest.chars().take_while(|&letter| is_space(letter));
        space.any(|letter| letter == '\n') && space.any(|letter| letter == '\n')
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        self.rest = rest;
        passed
    }

    pub fn skip_to(&mut self, stops: &[char]) {
        self.advance(self.rest.find(stops).unwrap_or(self.rest.len()));
    }

    fn take_while(&mut self, goes_on: impl FnMut(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(goes_on).len())
    }

    /// Stops at the next token, or at a comment that is never closed.
    pub fn skip_comments(&mut self) {
        while self.comment().is_some() {}
    }

    /// The text of the next comment, if one comes before the next token.
    pub fn comment(&mut self) -> Option<&'a str> {
        loop {
            let space = self.take_while(is_space);
            let sign = match self.rest.as_bytes() {
                [b'{', ..] => {
                    let braced = self.advance(comment_length(self.rest).ok()?);
                    return Some(&braced[1..braced.len() - 1]);
                }
                [b';', ..] if space.is_empty() && self.semicolon_parts_moves() => {
                    self.advance(1);
                    continue;
                }
                [sign @ (b';' | b'%'), ..] | [sign @ b'/', b'/', ..] => *sign,
                [b'#', ..] if space.contains('\n') => b'#',
                _ => return None,
            };
            return Some(self.take_while(|it| it != '\n').trim_start_matches(char::from(sign)));
        }
    }

    /// In `e3-e4 e6-e5; 2. d3-d4` the semicolon begins no comment.
    fn semicolon_parts_moves(mut self) -> bool {
        self.advance(1);
        self.take_while(|letter| letter == ' ');
        self.result().or_else(|| self.number()).is_some()
            || squares_in(self.take_while(is_word_letter)).len() > 1
    }

    fn tag(&mut self) -> Token<'a> {
        let (tag, rest) = Tag::split(self.rest);
        let written = self.advance(self.rest.len() - rest.len());
        tag.map_or_else(|| Token::Fault(PdnFault::Tag(excerpt(written))), Token::Tag)
    }

    /// A result is up to three words, as in `1 - 0`.
    fn result(&mut self) -> Option<Token<'a>> {
        /// Looking no further keeps a long run of move numbers from being read again and again.
        const MAX_LETTERS: usize = 16;
        let (mut ahead, mut found) = (*self, None);
        let mut budget = 0..MAX_LETTERS;
        let mut words = String::new();
        for _ in 0..3 {
            ahead.take_while(|letter| letter == ' ');
            words += ahead.take_while(|letter| is_word_letter(letter) && budget.next().is_some());
            if words.contains(char::is_alphabetic) {
                break;
            }
            found = PdnResult::read(&words).map(|result| (result, ahead)).or(found);
        }
        let (result, after) = found?;
        *self = after;
        Some(Token::Result(result))
    }

    fn number(&mut self) -> Option<Token<'a>> {
        let mut ahead = *self;
        let digits = ahead.take_while(|letter| matches!(letter, '0'..='9' | '٠'..='٩' | '۰'..='۹'));
        let number = normalised(digits).parse().ok()?;
        if ahead.rest.starts_with(|letter| is_word_letter(letter) && !".…:".contains(letter)) {
            return None;
        }
        let dots = ahead.take_while(|letter| ".…: ".contains(letter));
        *self = ahead;
        Some(Token::Number { number, is_blacks: dots.contains("..") || dots.contains('…') })
    }

    fn word(&mut self) -> Token<'a> {
        Token::Word(self.take_while(is_word_letter))
    }
}

/// The length of the comment in braces that `text` begins with. Comments do not nest. One that is
/// left open is an error, and reaches to the next game's tags.
fn comment_length(text: &str) -> Result<usize, usize> {
    let mut next_tag = None;
    for (index, mark) in text.match_indices(['{', '}', '\n']) {
        match mark {
            "}" => return Ok(index + 1),
            "{" if next_tag.is_some() => break,
            "\n" if begins_tag(&text[index + 1..]) => next_tag = next_tag.or(Some(index)),
            _ => {}
        }
    }
    Err(next_tag.unwrap_or(text.len()))
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || is_invisible(letter) || ",|".contains(letter)
}

fn is_word_letter(letter: char) -> bool {
    is_invisible(letter) || !is_space(letter) && !"[]{}();".contains(letter)
}
