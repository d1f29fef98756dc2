//! Splits what people type or paste into words.

/// Each opening quote, with what may close it.
const QUOTES: [(char, &str); 5] = [('"', "\""), ('\'', "'"), ('“', "”"), ('„', "“”"), ('‘', "’")];

/// `value`, or `name:value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Argument<'a> {
    pub name: Option<&'a str>,
    pub value: &'a str,
    pub is_quoted: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnclosedQuote;

pub fn split(mut rest: &str) -> Result<Vec<Argument<'_>>, UnclosedQuote> {
    let mut words = Vec::new();
    loop {
        rest = rest.trim_start();
        if rest.is_empty() {
            return Ok(words);
        }
        let mut name = None;
        if let Some((first, value)) = named(rest) {
            (name, rest) = (Some(first), value.trim_start());
        }
        // A space may follow the colon, but in `level: colour:black` the level has no value.
        let is_missing = name.is_some() && named(rest).is_some();
        let inner = quoted(rest)?;
        let value;
        (value, rest) = match inner {
            Some(parts) => parts,
            None if is_missing => ("", rest),
            None => rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len())),
        };
        words.push(Argument { name, value, is_quoted: inner.is_some() });
    }
}

/// The option's name that `text` begins with, and the rest. A name has two letters or more, so the
/// `W:` of a FEN is none, and neither is the `https:` of a link.
fn named(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '=']).filter(|(name, rest)| {
        !rest.starts_with("//")
            && name.len() > 1
            && name.chars().all(|sign| sign.is_alphabetic() || "-_".contains(sign))
    })
}

/// What stands in the quotes that `text` begins with, and the rest.
fn quoted(text: &str) -> Result<Option<(&str, &str)>, UnclosedQuote> {
    let opened = QUOTES.iter().find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)));
    let Some((inside, close)) = opened else { return Ok(None) };
    let closings = inside.match_indices(|sign| close.contains(sign));
    let mut parts =
        closings.map(|(at, sign)| (&inside[..at], &inside[at + sign.len()..])).peekable();
    parts.peek().ok_or(UnclosedQuote)?;
    // Quotes within a word belong to it, as in `[FEN "…"]`.
    Ok(parts.find(|(_, rest)| rest.chars().next().is_none_or(char::is_whitespace)))
}

/// Lower case, with the four Turkish kinds of i as one, for comparing what people type.
pub fn folded(text: &str) -> String {
    text.replace(['İ', 'ı'], "i").to_lowercase()
}

/// The words of a token as it was pasted, without spaces and quotes around it.
pub fn pasted(text: &str) -> Vec<&str> {
    let wrapping = |sign: char| sign.is_whitespace() || "\"'`“”„‘’\u{feff}\u{200b}".contains(sign);
    text.split(wrapping).filter(|word| !word.is_empty()).collect()
}
