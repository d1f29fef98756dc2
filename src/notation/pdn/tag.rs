//! Tags such as `[White "Name"]`.

pub(super) const RESULT: &str = "Result";
pub(super) const GAME_TYPE: &str = "GameType";
pub(super) const RULES: &str = "Rules";
pub(super) const QUIET_LIMIT: &str = "QuietPliesToDraw";
pub(super) const FEN: &str = "FEN";
/// The tags that follow from a game and its result.
pub(super) const DERIVED: [&str; 5] = [RESULT, GAME_TYPE, RULES, QUIET_LIMIT, FEN];

const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»'];

pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
}

impl<'a> Tag<'a> {
    /// Reads the tag at the start of `text`, and returns what follows it. A broken tag takes the
    /// rest of its line with it.
    pub fn split(text: &'a str) -> (Option<Self>, &'a str) {
        let inside = text.trim_start_matches(|letter| letter == '[' || is_blank(letter));
        let rest = inside.trim_start_matches(is_name_letter);
        let name = &inside[..inside.len() - rest.len()];
        let rest = rest.trim_start_matches(|letter| ":=".contains(letter) || is_blank(letter));
        let (value, rest) = split_value(rest);
        let value = value.filter(|_| name.starts_with(char::is_alphabetic));
        (value.map(|value| Self { name, value: unescape(value) }), rest)
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Whether `text` begins as a well-formed tag does.
pub(super) fn begins_tag(text: &str) -> bool {
    let after_name = text.strip_prefix('[').map(|text| text.trim_start_matches(is_name_letter));
    after_name.is_some_and(|rest| rest.trim_start_matches(is_blank).starts_with(QUOTES))
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}

/// A value ends at the quote before the `]`, so that quotes which nobody escaped stay inside.
fn split_value(text: &str) -> (Option<&str>, &str) {
    let opener = text.chars().next().filter(|letter| QUOTES.contains(letter));
    let text = &text[opener.map_or(0, char::len_utf8)..];
    let closers = if opener == Some('"') { &QUOTES[..1] } else { &QUOTES };
    let mut is_escaped = false;
    for (index, letter) in text.char_indices().take_while(|&(_, letter)| letter != '\n') {
        let closing = match opener {
            None => Some(&text[index..]),
            Some(_) if is_escaped => None,
            Some(_) => {
                text[index..].strip_prefix(closers).map(|on| on.trim_start_matches(is_blank))
            }
        };
        if let Some(rest) = closing.and_then(|closing| closing.strip_prefix(']')) {
            return (Some(&text[..index]), rest);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let value = line.trim_end().strip_suffix(']');
    (value.map(|value| value.strip_suffix(QUOTES).unwrap_or(value)), rest)
}

/// Whether a value is empty, or PDN's `?`.
pub(super) fn is_unknown(value: &str) -> bool {
    matches!(value, "" | "?")
}

/// `value` with a space for each line break and control character.
pub(super) fn on_one_line(value: &str) -> String {
    value.replace(|letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter), " ")
}

pub(super) fn escape(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', "\\\"")
}

/// A backslash before anything but a quote or a backslash is itself, as in `C:\games`.
fn unescape(value: &str) -> String {
    let parts: Vec<_> = value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\")
}
