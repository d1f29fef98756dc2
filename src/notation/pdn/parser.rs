//! Gathers the tokens of one game, and finds where games begin and end. It looks at no board.

use super::{
    Nag, PdnFault, PdnResult,
    error::{MAX_DEPTH, MAX_PLIES, MAX_TAGS, MAX_VARIATION_PLIES},
    lexer::{Lexer, Token},
    tag::{self, Tag},
};
use crate::notation::{normalise::normalised, squares_in};

/// A fault with its line.
pub(super) type Fault = (PdnFault, usize);

/// A part of a game's moves.
pub(super) enum Element<'a> {
    Ply(Ply<'a>),
    Marks(Vec<Nag>),
    Comment(&'a str),
    Open,
    /// With the file's text from the bracket on.
    Close {
        rest: &'a str,
    },
}

/// A game as it is written.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct RawGame<'a> {
    /// Each tag with its line.
    pub tags: Vec<(Tag<'a>, usize)>,
    /// The moves and all that stands among them, up to the fault if there is one.
    pub elements: Vec<Element<'a>>,
    /// The result after the moves, with its line.
    pub result: Option<(PdnResult, usize)>,
    /// The first fault. The game is still read to its end, so that the next one can be found.
    pub fault: Option<Fault>,
    has_moves: bool,
    /// Whether two of its tags have no empty line between them.
    has_adjacent_tags: bool,
    /// Whether a look past some prose found no other game. Looking once keeps reading linear.
    has_prose: bool,
    /// Whether the game itself has a ply that names a square or follows a number.
    has_likely_move: bool,
    plies: usize,
    variation_plies: usize,
    /// Which element is the last ply since a bracket.
    last_ply: Option<usize>,
    /// A move number that waits for its move, with the file's text from there on.
    number: Option<(usize, &'a str)>,
    /// How many variations are open, and the line of the outermost.
    depth: usize,
    variation_line: usize,
}

impl<'a> RawGame<'a> {
    /// Reads up to the end of the game.
    pub fn read(&mut self, lexer: &mut Lexer<'a>) {
        let mut ahead = *lexer;
        while let Some((token, line)) = ahead.token() {
            if self.ends_before(&token, line, *lexer) {
                break;
            }
            while let Some(text) = lexer.comment() {
                self.push(Element::Comment(text));
            }
            self.add(token, line, lexer.rest);
            *lexer = ahead;
        }
        if self.depth > 0 {
            self.fail(PdnFault::Unclosed('('), self.variation_line);
        }
        self.read_last_comments(lexer);
    }

    /// Comments after the result and an empty line are left for the next game, if there is one.
    fn read_last_comments(&mut self, lexer: &mut Lexer<'a>) {
        let mut ahead = *lexer;
        while !(self.result.is_some() && ahead.is_at_gap())
            && let Some(text) = ahead.comment()
        {
            self.push(Element::Comment(text));
            *lexer = ahead;
        }
        let (mut ahead, mut later) = (*lexer, Vec::new());
        if !seek_game(&mut ahead, |text| later.push(Element::Comment(text))) {
            self.elements.append(&mut later);
        }
    }

    /// Whether `token`, which is the next at `lexer`, is no part of this game.
    fn ends_before(&mut self, token: &Token, line: usize, lexer: Lexer) -> bool {
        let after_gap = lexer.is_at_gap() && self.depth == 0;
        match token {
            Token::Result(_) | Token::Open => false,
            _ if self.result.is_some() && self.depth == 0 => true,
            Token::Tag(_) | Token::Fault(PdnFault::Tag(_)) if self.has_moves => line > lexer.line,
            Token::Tag(tag) => self.tags_end_before(tag, lexer),
            Token::Number { number: 1, is_blacks: false } if after_gap && self.has_moves => {
                // Stray words between the tags and the first move are no game of their own.
                self.plies == 0 || self.has_likely_move
            }
            Token::Number { .. } | Token::Word(_) => after_gap && self.ends_before_title(lexer),
            _ => false,
        }
    }

    /// Whether this game has no moves, and `next` is the first tag of another.
    fn tags_end_before(&mut self, next: &Tag, lexer: Lexer) -> bool {
        let Some((first, _)) = self.tags.first() else { return false };
        let earlier = |name: &str| self.tags.iter().map(|(tag, _)| tag).find(|tag| tag.is(name));
        if !lexer.is_at_gap() {
            self.has_adjacent_tags = true;
            // With no empty line between them, two games show by a first tag that comes again.
            let differs = |tag: &Tag| earlier(tag.name).is_some_and(|old| old.value != tag.value);
            return next.is(first.name)
                && self.tags.len() < MAX_TAGS
                && !tag::DERIVED.into_iter().any(|name| next.is(name))
                && self.tags.last().is_some_and(|(last, _)| !last.is(first.name))
                && tag_block(lexer).0.iter().any(differs);
        }
        let (block, after) = tag_block(lexer);
        // Some editors and mail programs put an empty line after every line.
        let is_double_spaced = !self.has_adjacent_tags && block.len() == 1 && after.is_at_gap();
        let names_a_game = block.iter().any(|tag| tag.is("Event") || tag.is("White"));
        block.iter().any(|tag| earlier(tag.name).is_some())
            || earlier(tag::FEN).is_some() && names_a_game && !is_double_spaced
    }

    /// Whether this game lacks its result, and only a title stands between it and the next.
    fn ends_before_title(&mut self, lexer: Lexer) -> bool {
        if self.has_prose || self.tags.is_empty() && !self.has_moves {
            return false;
        }
        let (mut start, mut next) = (lexer, lexer);
        start.skip_comments();
        seek_game(&mut next, drop);
        let title = &start.rest[..start.rest.len() - next.rest.len()];
        self.has_prose = title.contains(char::is_alphabetic);
        // A line that names a square may hold the game's last move, which must not get lost.
        self.has_prose
            && squares_in(title).is_empty()
            && match next.token() {
                None | Some((Token::Tag(_), _)) => true,
                Some((Token::Number { number: 1, is_blacks: false }, _)) => self.has_moves,
                Some(_) => false,
            }
    }

    /// `rest` is the file's text from the token on.
    fn add(&mut self, token: Token<'a>, line: usize, rest: &'a str) {
        let is_bracket = matches!(token, Token::Open | Token::Close);
        self.has_moves |=
            self.depth > 0 && !is_bracket && !matches!(token, Token::Tag(_) | Token::Fault(_));
        match token {
            Token::Fault(fault) => {
                self.has_moves |= matches!(fault, PdnFault::Unclosed(_));
                self.fail(fault, line);
            }
            Token::Tag(_) if self.has_moves => self.fail(PdnFault::TagAmongMoves, line),
            Token::Tag(tag) if self.tags.len() < MAX_TAGS => self.tags.push((tag, line)),
            Token::Tag(_) => self.fail(PdnFault::TooManyTags, line),
            Token::Open => self.open_variation(line),
            Token::Close if self.depth > 0 => {
                self.depth -= 1;
                self.push_bracket(Element::Close { rest });
            }
            // A move number may be written `1)`.
            Token::Close if self.number.is_some() => {}
            Token::Close => self.fail(PdnFault::Unopened(')'), line),
            Token::Number { number, .. } => {
                self.number = Some((number, self.number.map_or(rest, |(_, earlier)| earlier)));
            }
            Token::Word(word) => self.add_word(word, line, rest),
            Token::Result(result) if self.depth > 0 => self.push(Element::Comment(match result {
                PdnResult::Unfinished => "",
                known => known.as_str(),
            })),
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
        if self.depth > MAX_DEPTH {
            self.fail(PdnFault::TooDeep, line);
        }
        self.push_bracket(Element::Open);
    }

    fn push_bracket(&mut self, bracket: Element<'a>) {
        (self.number, self.last_ply) = (None, None);
        self.push(bracket);
    }

    fn add_word(&mut self, word: &str, line: usize, rest: &'a str) {
        if !is_mark(word) {
            self.has_moves = true;
            let (number, rest) = self.number.take().map_or((None, rest), |it| (Some(it.0), it.1));
            self.add_ply(Ply::new(word, line, number, rest));
        }
        let marks = Nag::ending(word);
        if !marks.is_empty() {
            self.push(Element::Marks(marks));
        }
    }

    fn add_ply(&mut self, ply: Ply<'a>) {
        if self.fault.is_some() {
            return;
        }
        if let Some(Element::Ply(last)) = self.last_ply.map(|index| &mut self.elements[index])
            && last.goes_on_with(&ply)
        {
            return last.append(&ply);
        }
        let (count, most, fault) = if self.depth == 0 {
            self.has_likely_move |= ply.squares > 0 || ply.number.is_some();
            (&mut self.plies, MAX_PLIES, PdnFault::TooManyPlies)
        } else {
            (&mut self.variation_plies, MAX_VARIATION_PLIES, PdnFault::TooManyVariationPlies)
        };
        if *count == most {
            return self.fail(fault, ply.line);
        }
        *count += 1;
        self.last_ply = Some(self.elements.len());
        self.elements.push(Element::Ply(ply));
    }

    fn push(&mut self, element: Element<'a>) {
        if self.fault.is_none() {
            self.elements.push(element);
        }
    }

    fn fail(&mut self, fault: PdnFault, line: usize) {
        self.fault.get_or_insert((fault, line));
    }
}

/// The tags from here up to an empty line or to anything else, and the place after them.
fn tag_block(mut lexer: Lexer) -> (Vec<Tag>, Lexer) {
    let mut tags = Vec::new();
    while tags.is_empty() || !lexer.is_at_gap() && tags.len() < MAX_TAGS {
        let mut ahead = lexer;
        let Some((Token::Tag(tag), _)) = ahead.token() else { break };
        tags.push(tag);
        lexer = ahead;
    }
    (tags, lexer)
}

/// Passes over the titles and prose between games, and hands over the comments there. Returns
/// whether a game follows.
pub(super) fn seek_game<'a>(lexer: &mut Lexer<'a>, mut comment: impl FnMut(&'a str)) -> bool {
    /// Enough of a line to tell prose from moves.
    const SAMPLE_CHARS: usize = 200;
    let stops = ['\n', '[', '{'];
    loop {
        while let Some(text) = lexer.comment() {
            comment(text);
        }
        let line = lexer.rest.chars().take_while(|letter| !stops.contains(letter));
        let sample: String = line.take(SAMPLE_CHARS).collect();
        if sample.is_empty() || is_movetext(&sample, sample.chars().count() == SAMPLE_CHARS) {
            return !lexer.rest.is_empty();
        }
        lexer.skip_to(&stops);
        // Prose has brackets of its own, as in a footnote or a link.
        while lexer.rest.starts_with('[')
            && sample.contains(char::is_alphabetic)
            && !tag::begins_tag(lexer.rest)
        {
            lexer.advance(1);
            lexer.skip_to(&stops);
        }
    }
}

/// Whether a line begins a game, sound or not. Titles and prose have no more moves than other words.
fn is_movetext(line: &str, is_cut_short: bool) -> bool {
    let mut lexer = Lexer { rest: line, line: 0 };
    let (mut numbers, mut moves, mut squares, mut words, mut depth) = (0, 0, 0, 0, 0_usize);
    let mut begins_with_move = false;
    while let Some((token, _)) = lexer.token() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            // A numbered move that leads to another number or to a result is a game's.
            Token::Number { .. } | Token::Result(_) if begins_with_move && numbers > 0 => {
                return true;
            }
            Token::Number { .. } => numbers += 1,
            Token::Word(word)
                if !is_mark(word) && !normalised(word).chars().all(is_capture_sign) =>
            {
                let named = squares_in(word).len();
                if named > 0 || numbers > 0 && has_shape_of_move(word) {
                    begins_with_move |= words == 0;
                    (moves, squares) = (moves + 1, squares + named);
                } else {
                    words += 1;
                }
            }
            _ => {}
        }
    }
    moves > words && (numbers > 0 || begins_with_move && squares > 1)
        || is_cut_short && numbers > 0 && words == 0
}

/// Whether a word is written like a move, as `32-28` and `i3-i4` are.
fn has_shape_of_move(word: &str) -> bool {
    let is_square = |part: &str| part.len() <= 3 && part.ends_with(char::is_numeric);
    word.contains(['-', 'x']) && word.split(['-', 'x']).all(is_square)
}

/// What stands in the place of one move.
pub(super) struct Ply<'a> {
    pub text: String,
    pub line: usize,
    /// The move number right before it.
    pub number: Option<usize>,
    /// The file's text from its number on.
    pub rest: &'a str,
    squares: usize,
    ends_in_sign: bool,
}

impl<'a> Ply<'a> {
    fn new(word: &str, line: usize, number: Option<usize>, rest: &'a str) -> Self {
        let ends_in_sign = normalised(word).ends_with(is_capture_sign);
        Self {
            text: word.to_owned(),
            line,
            number,
            rest,
            squares: squares_in(word).len(),
            ends_in_sign,
        }
    }

    /// Whether `next` is more of the same move, as in `e3 - e4` or `d4 x d6 x f6`.
    fn goes_on_with(&self, next: &Self) -> bool {
        match (self.squares, next.squares) {
            _ if next.number.is_some() => false,
            (0, _) => false,
            (1, 1) => true,
            (_, 0) => normalised(&next.text).chars().all(is_capture_sign),
            _ => self.ends_in_sign || normalised(&next.text).starts_with(is_capture_sign),
        }
    }

    fn append(&mut self, next: &Self) {
        self.text.extend([" ", &next.text]);
        self.squares += next.squares;
        self.ends_in_sign = next.ends_in_sign;
    }
}

/// Whether a word only comments on a move, like `!?`, `+-` or `$14`, or fences a block of code.
fn is_mark(word: &str) -> bool {
    let is_glyph = word.starts_with('$') && !word.contains(char::is_alphabetic);
    let is_fence = word.starts_with("```") && squares_in(word).is_empty();
    is_glyph || is_fence || word != ":" && !normalised(word).contains(char::is_alphanumeric)
}

fn is_capture_sign(letter: char) -> bool {
    matches!(letter, 'x' | ':')
}
