//! Keeps names, moves, scores and clocks in order where right-to-left and left-to-right text meet.
//!
//! A client lays a line out by Unicode's bidirectional algorithm. Unaided, that makes `3+5` of `5+3`
//! after an Arabic word, and lets an Arabic name pull the signs around it to its other side.

use std::{borrow::Cow, mem};

use unicode_bidi::{BidiClass, bidi_class};

use super::{Span, Text};

/// Marks that count as a letter of their direction, and show nothing.
pub const LRM: char = '\u{200e}';
const RLM: char = '\u{200f}';
/// Each opens an isolate: left to right, right to left, or as its first letter runs.
const LRI: char = '\u{2066}';
const RLI: char = '\u{2067}';
const FSI: char = '\u{2068}';
/// Closes an isolate.
pub const PDI: char = '\u{2069}';

/// Whether it sets the direction of the text after it. People's own text is shown without these.
pub fn is_control(sign: char) -> bool {
    is_override(sign) || is_isolate(sign)
}

/// Whether it is one of the controls that the bot never writes itself.
pub fn is_override(sign: char) -> bool {
    matches!(sign, '\u{202a}'..='\u{202e}')
}

pub fn is_isolate(sign: char) -> bool {
    matches!(sign, LRI..=PDI)
}

/// Whether it only steers the direction, and takes no room.
pub fn is_mark(sign: char) -> bool {
    is_control(sign) || matches!(sign, LRM | RLM | '\u{61c}')
}

/// Whether it is a letter or a digit of a script that runs right to left.
pub fn is_right_to_left(sign: char) -> bool {
    !sign.is_ascii() && matches!(bidi_class(sign), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

impl Text {
    /// The text as it is to be shown, with the marks that keep its parts in order. Left-to-right text
    /// with left-to-right names gets none.
    pub fn isolated(&self) -> Cow<'_, Self> {
        if !self.is_right_to_left && !self.spans().iter().any(holds_right_to_left) {
            return Cow::Borrowed(self);
        }
        let spans = isolate(self.spans(), self.is_right_to_left);
        let lines = lines(spans).into_iter().map(|line| directed(line, self.is_right_to_left));
        Cow::Owned(merged(lines.collect::<Vec<_>>().join(&Span::Words("\n".into()))))
    }
}

fn holds_right_to_left(span: &Span) -> bool {
    match span {
        Span::Quoted(text) | Span::Mention { name: text, .. } => {
            text.contains(|sign| is_right_to_left(sign) || is_control(sign))
        }
        Span::Code(code) => !is_block(span) && code.contains(is_right_to_left),
        Span::Strong(text) | Span::LeftToRight(text) => {
            text.spans().iter().any(holds_right_to_left)
        }
        _ => false,
    }
}

fn is_block(span: &Span) -> bool {
    matches!(span, Span::Code(code) if code.contains('\n'))
}

fn mark(sign: char) -> Span {
    Span::Words(sign.into())
}

/// Puts each span that may run against its surroundings into an isolate.
fn isolate(spans: &[Span], is_right_to_left: bool) -> Vec<Span> {
    let isolated = |span: &Span| {
        let (opener, inside) = match span {
            Span::Words(words) if is_right_to_left => {
                return vec![Span::Words(isolate_notation(words))];
            }
            Span::Strong(text) => {
                return vec![Span::Strong(merged(isolate(text.spans(), is_right_to_left)))];
            }
            Span::LeftToRight(text) => (LRI, isolate(text.spans(), false)),
            // A client that took a board's lines for right-to-left ones would mirror it.
            Span::Code(code) if is_block(span) && is_right_to_left => {
                let lines = code.split_inclusive('\n').map(|line| format!("{LRM}{line}"));
                return vec![Span::Code(lines.collect())];
            }
            // Discord would take a mark after a link's bare address for a part of it.
            Span::Words(_) | Span::Link { .. } => return vec![span.clone()],
            Span::Quoted(name) => (FSI, vec![Span::Quoted(name.replace(is_control, ""))]),
            Span::Mention { user, name } => {
                (FSI, vec![Span::Mention { user: *user, name: name.replace(is_control, "") }])
            }
            Span::Code(_) | Span::Command(_) | Span::Url(_) if !holds_right_to_left(span) => {
                (LRI, vec![span.clone()])
            }
            _ => (FSI, vec![span.clone()]),
        };
        if is_right_to_left || inside.iter().any(holds_right_to_left) {
            [mark(opener)].into_iter().chain(inside).chain([mark(PDI)]).collect()
        } else {
            inside
        }
    };
    spans.iter().flat_map(isolated).collect()
}

/// Isolates each run of Latin words, numbers and their signs, such as `5+3`, `#12` or `e3-e4 a6-a5`.
fn isolate_notation(words: &str) -> String {
    // A label that was made of a text has its marks already.
    if words.contains(is_isolate) {
        return words.into();
    }
    let is_body = |sign: char| sign.is_alphanumeric() && !is_arabic(sign);
    let (mut written, mut rest) = (String::new(), words);
    while let Some(first) = rest.find(is_body) {
        let (before, from_sign) =
            rest.split_at(rest[..first].trim_end_matches(['+', '-', '#', '≈', '/', '@']).len());
        let mut end = first - before.len();
        loop {
            let token = &from_sign[end..];
            let length = token.find(|it: char| it.is_whitespace() || is_arabic(it));
            let token = &token[..length.unwrap_or(token.len())];
            end += token.trim_end_matches(|it| !is_body(it) && it != '%').len();
            // A space leads on to the next token, and any other sign ends the run.
            match from_sign[end..].strip_prefix(' ') {
                Some(next) if next.trim_start_matches(['+', '#']).starts_with(is_body) => end += 1,
                _ => break,
            }
        }
        let run;
        (run, rest) = from_sign.split_at(end);
        written.push_str(before);
        if run.bytes().all(|it| it.is_ascii_digit()) {
            written.push_str(run);
        } else {
            written.extend([LRI].into_iter().chain(run.chars()).chain([PDI]));
        }
    }
    // Lists are joined without regard to the language, and Arabic has separators of its own.
    (written + rest).replace(", ", "، ").replace("; ", "؛ ")
}

/// Whether it is of the Arabic block, whose vowel signs and punctuation have no direction of their own.
fn is_arabic(sign: char) -> bool {
    matches!(sign, '\u{600}'..='\u{6ff}')
}

fn lines(spans: Vec<Span>) -> Vec<Vec<Span>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for span in spans {
        let Span::Words(words) = span else {
            line.push(span);
            continue;
        };
        for (index, part) in words.split('\n').enumerate() {
            lines.extend((index > 0).then(|| mem::take(&mut line)));
            line.extend((!part.is_empty()).then(|| Span::Words(part.into())));
        }
    }
    lines.push(line);
    lines
}

/// Sets a line's own direction. Some clients go by its first letter, even that of a name, and others
/// lay every line out from left to right, which only an isolate around the whole line overrules.
fn directed(mut line: Vec<Span>, is_right_to_left: bool) -> Vec<Span> {
    let plain = merged(line.clone()).plain();
    if !is_right_to_left {
        let first = plain.chars().find(|&it| it.is_alphabetic() || self::is_right_to_left(it));
        if first.is_some_and(self::is_right_to_left) && !line.iter().any(is_block) {
            line.insert(0, mark(LRM));
        }
        return line;
    }
    let is_only_words = plain.chars().all(|it| it == ' ' || is_arabic(it) && it.is_alphabetic());
    if is_only_words || line.iter().any(is_block) {
        return line;
    }
    let gap = matches!(line.last(), Some(Span::Link { .. })).then_some(mark(' '));
    [mark(RLM), mark(RLI)].into_iter().chain(line).chain(gap).chain([mark(PDI)]).collect()
}

/// Joins neighbouring words, since Telegram formats only so many pieces of a message.
fn merged(spans: Vec<Span>) -> Text {
    let mut merged = Text::default();
    for span in spans {
        match (merged.spans.last_mut(), span) {
            (Some(Span::Words(words)), Span::Words(more)) => words.push_str(&more),
            (_, span) => merged.spans.push(span),
        }
    }
    merged
}

#[cfg(test)]
pub(crate) mod tests {
    use unicode_bidi::{Level, ParagraphBidiInfo};

    use super::*;
    use crate::{
        model::{GameId, Language},
        text::say,
    };

    /// A line's characters from left to right. It is the same whether a client finds the line's
    /// direction by itself, or takes it for left to right.
    pub fn on_screen(line: &str) -> String {
        let [found, assumed] = [None, Some(Level::ltr())].map(|level| {
            let info = ParagraphBidiInfo::new(line, level);
            info.reorder_line(0..line.len()).replace(is_mark, "")
        });
        assert_eq!(found, assumed, "{line:?}");
        found
    }

    #[test]
    fn notation_keeps_its_order_after_an_arabic_word() {
        let notations = "5+3|1–0|½–½|1-0 #3|#12|+12|-0.35|≈1500|4:07|2027-03-20 19:00 +3|e3-e4 a6-a5\
            |W:Wa2,Kb3:Ba7|87%|/play";
        for notation in notations.split('|') {
            for line in [Text::words(notation), Text::code(notation), Text::quoted(notation)] {
                let text = say!(Language::Arabic, puzzle_solution, line).then(Text::words("."));
                assert_eq!(on_screen(&text.to_string()), format!(".{notation} :لحلا"));
            }
        }
    }

    #[test]
    fn a_right_to_left_name_leaves_the_colour_signs_beside_their_players() {
        for (language, [white, black]) in Language::ALL
            .into_iter()
            .flat_map(|it| [["علي", "سعد"], ["Ada", "علي"], ["علي", "7"]].map(|names| (it, names)))
        {
            let heading = say!(
                language,
                game_heading,
                game = GameId(1),
                white = Text::quoted(white),
                black = Text::quoted(black),
                rules = "plyyard",
                rated = false
            );
            let (shown, [white, black]) =
                (on_screen(&heading.to_string()), [white, black].map(on_screen));
            let expected = if language.is_right_to_left() {
                format!("{black} ⚫ · {white} ⚪ · #1 ")
            } else {
                format!("#1 · ⚪ {white} · ⚫ {black}")
            };
            assert!(shown.contains(&expected), "{shown}");
        }
    }

    #[test]
    fn a_line_that_begins_with_a_name_runs_as_its_language_does() {
        let turn = |language, name| {
            say!(language, rating_change, player = Text::quoted(name), rating = 9, change = 2)
        };
        assert_eq!(on_screen(&turn(Language::English, "علي").to_string()), "يلع: 9 (2)");
        assert!(turn(Language::English, "علي").to_string().starts_with(LRM));
        assert!(on_screen(&turn(Language::Arabic, "Ada").to_string()).ends_with("9 :Ada"));
    }

    #[test]
    fn a_result_stays_between_its_players_as_it_was_written() {
        let game = [Text::quoted("علي"), Text::words("1–0"), Text::quoted("سعد")];
        for language in Language::ALL {
            let line = Text::join(game.clone(), " ").left_to_right();
            let shown = on_screen(&say!(language, puzzle_solution, line).to_string());
            assert!(shown.contains("يلع 1–0 دعس"), "{shown}");
        }
    }

    #[test]
    fn a_name_cannot_leave_its_isolate() {
        let name = Text::quoted("\u{2069}\u{202e}علي\u{2067}");
        let text = Text::words("a ").then(name).then(Text::words(" b"));
        assert_eq!(text.to_string(), "a \u{2068}علي\u{2069} b");
    }

    #[test]
    fn a_board_in_characters_is_not_mirrored_and_its_block_stays_bare() {
        let text = Text::lines([say!(Language::Arabic, page_board), Text::code("8 . *\n7 . .")]);
        let block = Span::Code("\u{200e}8 . *\n\u{200e}7 . .".into());
        assert_eq!(text.isolated().spans(), [Span::Words("الرقعة\n".into()), block]);
    }

    #[test]
    fn latin_text_and_files_get_no_marks() {
        let said = |language| say!(language, not_your_turn, player = Text::quoted("Çağrı"));
        assert_eq!(said(Language::Turkish).to_string(), said(Language::Turkish).plain());
        assert!(!said(Language::Arabic).plain().contains(is_mark));
    }
}
