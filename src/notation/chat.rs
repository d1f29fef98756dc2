//! Tells a move from talk in a plain chat message.

use super::{MAX_MOVE_CHARS, normalise::normalised, squares_in};
use crate::rules::Square;

/// Words that join squares, as [`normalised`] spells them.
const JOINING: [&str; 25] = [
    "x",
    "from",
    "to",
    "via",
    "take",
    "takes",
    "captures",
    "von",
    "nach",
    "auf",
    "zu",
    "über",
    "nimmt",
    "schlagt",
    "schlaegt",
    "ile",
    "alir",
    "üzerinden",
    "من",
    "إلى",
    "الى",
    "إلي",
    "الي",
    "يأكل",
    "ياكل",
];
/// Turkish case endings, as in `e3'ten e4'e`.
const SUFFIXES: [&str; 14] =
    ["den", "dan", "ten", "tan", "e", "a", "ye", "ya", "i", "u", "ü", "yi", "yu", "yü"];
/// Words before a move number.
const NUMBERING: [&str; 4] = ["move", "zug", "hamle", "نقلة"];
/// Letters for a king, as in `Ke3`.
const KINGS: [&str; 3] = ["k", "d", "q"];

/// What a plain message is, once its links, mentions and emoji are dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chat {
    /// One square or more, with only signs, a move number and joining words.
    Move(Vec<Square>),
    /// Two squares or more, among other words or with a question mark alone. They are talk unless
    /// they are a legal move, and then the player is asked.
    Maybe(Vec<Square>),
    /// No word at all.
    Empty,
    /// Anything else, and any text longer than [`MAX_MOVE_CHARS`].
    Talk,
}

/// Reads a plain message, which unlike the text of `/move` may be mere talk.
pub fn read_chat(text: &str) -> Chat {
    let kept = without_embeds(text);
    if kept.trim().chars().nth(MAX_MOVE_CHARS).is_some() {
        return Chat::Talk;
    }
    let text = normalised(&kept);
    if words(&text).next().is_none() {
        return Chat::Empty;
    }
    let is_bare = has_only_notation(&text);
    let squares = if is_bare { squares_in(&text) } else { whole_squares(&text) };
    // `!?` and `?!` are marks on a move.
    let is_question = text.contains('?') && !text.contains('!');
    match squares.len() {
        1.. if is_bare && !is_question => Chat::Move(squares),
        2.. => Chat::Maybe(squares),
        _ => Chat::Talk,
    }
}

/// A plain message's words in lower case, without its links, mentions and emoji. A text that is too
/// long for a move has none.
#[cfg(feature = "bot")]
pub(crate) fn chat_words(text: &str) -> Vec<String> {
    let kept = without_embeds(text);
    let is_short = kept.trim().chars().nth(MAX_MOVE_CHARS).is_none();
    let text: String = normalised(&kept).chars().filter(|_| is_short).collect();
    words(&text).map(String::from).collect()
}

/// Runs of letters and digits. An underscore parts none, but Markdown may put it around one.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    runs.map(|run| run.trim_matches('_')).filter(|word| !word.is_empty())
}

/// Whether every run of letters belongs to the writing of a move.
fn has_only_notation(text: &str) -> bool {
    let is_sign = |letter: char| !letter.is_alphanumeric();
    let mut end = 0;
    while let Some(offset) = text[end..].find(char::is_alphabetic) {
        let (before, rest) = text.split_at(end + offset);
        let after = rest.trim_start_matches(char::is_alphabetic);
        let letters = &rest[..rest.len() - after.len()];
        let follows_digit = before.trim_end_matches(is_sign).ends_with(char::is_numeric);
        let precedes_digit = after.trim_start_matches(is_sign).starts_with(char::is_numeric);
        let joins = |word| JOINING.contains(&word) || follows_digit && SUFFIXES.contains(&word);
        // The last letter before a digit is a file, and what stands before it is run into it.
        let ends_in_file = letters
            .strip_suffix(|file| matches!(file, 'a'..='h'))
            .is_some_and(|lead| lead.is_empty() || joins(lead) || KINGS.contains(&lead));
        let fits = joins(letters)
            || precedes_digit && (ends_in_file || NUMBERING.contains(&letters))
            || before.ends_with('=') && KINGS.contains(&letters);
        if !fits {
            return false;
        }
        end = text.len() - after.len();
    }
    true
}

/// The squares of those words that are nothing but squares, such as `e3`, `e3xe5` or `e3ten`.
fn whole_squares(text: &str) -> Vec<Square> {
    let is_squares = |word: &&str| {
        let digits = word.matches(char::is_numeric).count();
        has_only_notation(word) && squares_in(word).len() == digits
    };
    words(text).filter(is_squares).flat_map(squares_in).collect()
}

/// `text` with a space for each link, mention and named emoji. Other emoji count as signs.
fn without_embeds(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let in_word = kept.ends_with(char::is_alphanumeric);
        let embed = match letter {
            '<' => tag_length(rest),
            ':' => shortcode_length(rest, in_word),
            '@' => Some(1 + run_length(&rest[1..], |letter| is_name(letter) || letter == '.')),
            '🇦'..='🇿' => flag_length(rest),
            _ if in_word || !letter.is_alphanumeric() => None,
            _ => link_length(rest),
        };
        kept.push(if embed.is_some() { ' ' } else { letter });
        rest = &rest[embed.unwrap_or(letter.len_utf8())..];
    }
    kept
}

/// Discord's `<@1>`, `<#1>`, `<:name:1>`, `<a:name:1>`, `</command:1>` and `<t:1:R>`.
fn tag_length(text: &str) -> Option<usize> {
    let inside = &text[1..];
    let length = inside.find(['<', '>', '\n'])?;
    let is_tag = ["@", "#", ":", "/", "a:", "t:"].iter().any(|start| inside.starts_with(start));
    (is_tag && inside[length..].starts_with('>')).then_some(length + 2)
}

/// An emoji such as `:a1:`. In `e4:e6:e8` the colons are capture signs.
fn shortcode_length(text: &str, in_word: bool) -> Option<usize> {
    let name = run_length(&text[1..], is_name);
    let after = text[1 + name..].strip_prefix(':').filter(|_| name > 0)?;
    (!in_word || !after.starts_with(char::is_alphanumeric)).then_some(name + 2)
}

/// A flag is two of the letters that, alone, can be the file of a square.
fn flag_length(text: &str) -> Option<usize> {
    let second = text.chars().nth(1).filter(|letter| ('🇦'..='🇿').contains(letter))?;
    Some(2 * second.len_utf8())
}

/// An address with a scheme, with `www.`, or with a path after its host.
fn link_length(text: &str) -> Option<usize> {
    /// The longest host name. Looking no further keeps a long text from being read many times.
    const MAX_HOST: usize = 253;
    let is_host = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let (host, after) = text.split_at(text.bytes().take(MAX_HOST).take_while(is_host).count());
    let has_domain = host.rsplit_once('.').is_some_and(|(_, top)| {
        top.len() > 1 && top.chars().all(|letter| letter.is_ascii_alphabetic())
    });
    // In `e3-e4,https://…` only the part from the scheme on is the link.
    let is_link = after.starts_with("://") && !host.contains(['.', '-'])
        || has_domain && (after.starts_with('/') || host.to_ascii_lowercase().starts_with("www."));
    is_link.then(|| run_length(text, |letter| !letter.is_whitespace()))
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn run_length(text: &str, belongs: impl FnMut(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}
