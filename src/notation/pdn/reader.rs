//! Decodes a file, and sets up each of its games by its tags.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1254};

use super::{
    Pdn, PdnError, PdnFault, PdnFileError, PdnResult, error,
    lexer::Lexer,
    parser::{Element, Fault, RawGame, seek_game},
    replay::replay,
    tag,
};
use crate::{
    notation::{Fen, normalise::excerpt},
    rules::{Game, Position, RuleSet},
};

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
/// assert!(games[1].as_ref().unwrap().to_string().ends_with("{the centre} 1... e6-e5 2. e4xe6xe8 *\n"));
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
    /// The size of the largest file, 16 MiB.
    pub const MAX_BYTES: usize = error::MAX_BYTES;
    /// How deep variations may be nested, 64.
    pub const MAX_DEPTH: usize = error::MAX_DEPTH;
    /// The most plies in one game, 10,000. The usual draw limit ends every game sooner.
    pub const MAX_PLIES: usize = error::MAX_PLIES;
    /// The most plies in all variations of one game, 100,000.
    pub const MAX_VARIATION_PLIES: usize = error::MAX_VARIATION_PLIES;
    /// The most tags of one game, 200.
    pub const MAX_TAGS: usize = error::MAX_TAGS;

    /// Takes a file in UTF-8, UTF-16 or Windows-1254. Games without a `Rules` tag follow `rules`.
    pub fn new(bytes: &[u8], rules: RuleSet) -> Result<Self, PdnFileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(PdnFileError::TooLarge);
        }
        // As line 0 ends, the first line begins like any other.
        let text = format!("\n{}", decode(bytes).ok_or(PdnFileError::NotText)?);
        let reader = Self { text, rules, offset: 0, line: 0, games: 0 };
        if seek_game(&mut reader.lexer(), drop) { Ok(reader) } else { Err(PdnFileError::NoGame) }
    }

    fn lexer(&self) -> Lexer<'_> {
        Lexer { rest: &self.text[self.offset..], line: self.line }
    }
}

impl Iterator for PdnReader {
    type Item = Result<Pdn, PdnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = self.lexer();
        let mut raw = RawGame::default();
        if !seek_game(&mut lexer, |text| raw.elements.push(Element::Comment(text))) {
            return None;
        }
        raw.read(&mut lexer);
        let (game, pdn) = (self.games + 1, raw.into_pdn(self.rules));
        (self.offset, self.line, self.games) =
            (self.text.len() - lexer.rest.len(), lexer.line, game);
        Some(pdn.map_err(|(fault, line)| PdnError { game, line, fault }))
    }
}

impl RawGame<'_> {
    /// The game, under `rules` unless a tag names others. A fault is the first in the text.
    fn into_pdn(self, rules: RuleSet) -> Result<Pdn, Fault> {
        let mut game = self.set_up(rules)?;
        let tree = replay(&mut game, &self.elements)?;
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let result = self.stated_result()?.unwrap_or_else(|| game.outcome().into());
        let mut pdn = Pdn::annotated(tree, game).with_result(result);
        if let Some((stated, _)) = self.tags.iter().find(|(tag, _)| tag.is(tag::RESULT)) {
            pdn.keep_unusual_result(&stated.value);
        }
        Ok(self.tags.iter().fold(pdn, |pdn, (tag, _)| pdn.with_tag(tag.name, &tag.value)))
    }

    fn set_up(&self, default_rules: RuleSet) -> Result<Game, Fault> {
        self.read_tag(tag::GAME_TYPE, |value| {
            is_turkish(value).then_some(()).ok_or_else(|| PdnFault::GameType(excerpt(value)))
        })?;
        let rules = self.read_tag(tag::RULES, |value| {
            RuleSet::from_name(value).ok_or_else(|| PdnFault::Rules(excerpt(value)))
        })?;
        let quiet_limit = self.read_tag(tag::QUIET_LIMIT, |value| {
            value.parse().map_err(|_| PdnFault::QuietLimit(excerpt(value)))
        })?;
        let fen = self.read_tag(tag::FEN, |value| value.parse().map_err(PdnFault::Fen))?;
        let Fen(start) = fen.unwrap_or(Fen(Position::START));
        Ok(Game::new(start, rules.unwrap_or(default_rules))
            .with_quiet_limit(quiet_limit.unwrap_or(Game::DEFAULT_QUIET_LIMIT)))
    }

    fn stated_result(&self) -> Result<Option<PdnResult>, Fault> {
        let tagged = self.read_tag(tag::RESULT, |value| {
            Ok(PdnResult::read(&tag::on_one_line(value)).unwrap_or(PdnResult::Unfinished))
        })?;
        match (tagged, self.result) {
            // PDN 3.0 ends every game with `*`, so there it says nothing.
            (_, None | Some((PdnResult::Unfinished, _))) => Ok(tagged),
            (Some(tagged), Some((written, line)))
                if tagged != written && tagged != PdnResult::Unfinished =>
            {
                Err((PdnFault::TwoResults(tagged, written), line))
            }
            (_, Some((written, _))) => Ok(Some(written)),
        }
    }

    /// The meaning of a tag, if the game has it with a known value.
    fn read_tag<T: PartialEq>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, PdnFault>,
    ) -> Result<Option<T>, Fault> {
        let mut meaning = None;
        for (tag, line) in &self.tags {
            let value = tag.value.trim();
            if tag.is(name) && !tag::is_unknown(value) {
                let new = read(value).map_err(|fault| (fault, *line))?;
                if meaning.is_some_and(|old| old != new) {
                    return Err((PdnFault::TagTwice(name), *line));
                }
                meaning = Some(new);
            }
        }
        Ok(meaning)
    }
}

fn is_turkish(game_type: &str) -> bool {
    let kind = game_type.split(',').next().unwrap_or_default().trim().to_lowercase();
    kind == "30" || kind.starts_with("turk") || kind.starts_with("türk")
}

/// The text of a file in UTF-8, UTF-16 or Windows-1254, with `\n` for line ends, or `None` if it
/// is binary. `encoding_rs` tells these apart only by a byte-order mark, which files may lack.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text: String = match utf_16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        // Line by line, because a collection is often several files joined together.
        None => bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect(),
    };
    // Old editors end a file with padding or with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}', '\r', '\n']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1254.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// Without a byte-order mark, UTF-16 shows by the zero bytes of its ASCII characters.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 256;
    let units = &bytes.as_chunks::<2>().0[..SAMPLE.min(bytes.len() / 2)];
    let is_mostly =
        |is_ascii: fn(&&[u8; 2]) -> bool| 2 * units.iter().filter(is_ascii).count() > units.len();
    match bytes {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_mostly(|unit| matches!(unit, [1..=0x7f, 0])) => Some(UTF_16LE),
        _ if is_mostly(|unit| matches!(unit, [0, 1..=0x7f])) => Some(UTF_16BE),
        _ => None,
    }
}
