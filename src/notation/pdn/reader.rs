use super::{Pdn, PdnError, PdnFileError, decode::decode, lexer::Lexer, record::Record};
use crate::rules::RuleSet;

/// The games of a PDN file, each checked against the rules. A bad game does not hide the next.
///
/// ```
/// use dama::{notation::PdnReader, rules::RuleSet};
///
/// let file = b"1. e3-f4 *\n1. e3-e4 {the centre} e6-e5 2. e4xe8 2-0";
/// let games: Vec<_> = PdnReader::new(file, RuleSet::Plyyard)?.collect();
/// assert_eq!(games.len(), 2);
/// assert_eq!(
///     games[0].as_ref().unwrap_err().to_string(),
///     r#"game 1, line 1: move 1 of White, "e3-f4": e3 to f4 is not along a rank or file"#
/// );
/// assert!(games[1].as_ref().unwrap().to_string().ends_with("2. e4xe6xe8 *\n"));
/// # Ok::<(), dama::notation::PdnFileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PdnReader {
    text: String,
    rules: RuleSet,
    /// Where the games that are still to be read begin.
    offset: usize,
    line: usize,
    games: usize,
}

impl PdnReader {
    /// The size of the largest file.
    pub const MAX_BYTES: usize = 16 << 20;
    /// How deep variations may be nested.
    pub const MAX_DEPTH: usize = 64;
    /// The most plies in one game. The usual draw limit ends every game sooner.
    pub const MAX_PLIES: usize = 10_000;
    /// The most tags of one game.
    pub const MAX_TAGS: usize = 200;

    /// Takes a file in UTF-8, UTF-16 or Windows-1254. Games without a `Rules` tag follow `rules`.
    pub fn new(bytes: &[u8], rules: RuleSet) -> Result<Self, PdnFileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(PdnFileError::TooLarge);
        }
        // As line 0 ends, the first line begins like any other.
        let text = format!("\n{}", decode(bytes).ok_or(PdnFileError::NotText)?);
        let reader = Self { text, rules, offset: 0, line: 0, games: 0 };
        if reader.lexer().seek_game() { Ok(reader) } else { Err(PdnFileError::NoGame) }
    }

    fn lexer(&self) -> Lexer<'_> {
        Lexer { rest: &self.text[self.offset..], line: self.line }
    }
}

impl Iterator for PdnReader {
    type Item = Result<Pdn, PdnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = self.lexer();
        if !lexer.seek_game() {
            return None;
        }
        let game = self.games + 1;
        let pdn = Record::read(&mut lexer).replay(self.rules);
        (self.offset, self.line, self.games) =
            (self.text.len() - lexer.rest.len(), lexer.line, game);
        Some(pdn.map_err(|(fault, line)| PdnError { game, line, fault }))
    }
}
