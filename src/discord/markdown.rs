//! Text in Discord's Markdown, within a length.

use std::collections::HashMap;

use serenity::all::CommandId;

use crate::text::{Span, Text, bidi};

/// The id that Discord gave each command, by its name.
pub type CommandIds = HashMap<String, CommandId>;

/// Discord cannot run a command that has subcommands by itself, so this extra subcommand runs it.
pub const BARE_SUBCOMMAND: &str = "menu";

const ELLIPSIS: char = '…';

/// The length as Discord may count it, in which an emoji is two.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Plain text of at most `most` characters. A longer one loses its middle, since the end of a route
/// tells as much as its start.
pub fn shorten(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let tail_room = (most - 1) / 3;
    let head = fitting(text.chars(), most - 1 - tail_room);
    let tail = fitting(text.chars().rev(), tail_room);
    head.into_iter().chain([ELLIPSIS]).chain(tail.into_iter().rev()).collect()
}

fn fitting(letters: impl Iterator<Item = char>, room: usize) -> Vec<char> {
    let mut used = 0;
    letters
        .take_while(|letter| {
            used += letter.len_utf16();
            used <= room
        })
        .collect()
}

/// The text in at most `room` characters. A cut never leaves markup open.
pub fn markdown(text: &Text, room: usize, commands: Option<&CommandIds>) -> String {
    let mut writer =
        Writer { written: String::new(), room: room.saturating_sub(1), full: false, commands };
    writer.text(&text.isolated(), false);
    if writer.full {
        writer.written.push(ELLIPSIS);
    }
    writer.written
}

struct Writer<'a> {
    written: String,
    room: usize,
    full: bool,
    commands: Option<&'a CommandIds>,
}

impl Writer<'_> {
    fn text(&mut self, text: &Text, in_strong: bool) {
        for span in text.spans() {
            match span {
                Span::Words(words) => {
                    for letter in words.chars() {
                        self.letter(letter, "\\*_~`|".contains(letter));
                    }
                }
                Span::Quoted(written) => self.quoted(written),
                Span::Code(code) => self.code(code),
                Span::Command(name) => self.command(name),
                Span::Strong(text) if in_strong || text.is_empty() => self.text(text, true),
                Span::Strong(text) => self.between("**", "**", |writer| writer.text(text, true)),
                Span::LeftToRight(text) => self.text(text, in_strong),
                Span::Mention { user, .. } => self.whole(&format!("<@{}>", user.number)),
                // The brackets keep Discord from adding a preview.
                Span::Url(url) => self.whole(&format!("<{}>", url.replace('>', "%3E"))),
                Span::Time(time) | Span::Countdown(time) => {
                    self.whole(&format!("<t:{}:R>", time.seconds()));
                }
                Span::Link { channel, message: None, .. } => {
                    self.whole(&format!("<#{}>", channel.number));
                }
                Span::Link { server, channel, message: Some(message) } => {
                    let server = server.map_or("@me".into(), |server| server.number.to_string());
                    let (channel, message) = (channel.number, message.number);
                    self.whole(&format!(
                        "https://discord.com/channels/{server}/{channel}/{message}"
                    ));
                }
            }
        }
    }

    fn command(&mut self, name: &str) {
        let registered = self.commands.and_then(|ids| {
            ids.get_key_value(&format!("{name} {BARE_SUBCOMMAND}")).or(ids.get_key_value(name))
        });
        match registered {
            Some((name, id)) => self.whole(&format!("</{name}:{id}>")),
            None => self.code(&format!("/{name}")),
        }
    }

    /// Writes a user's text. All punctuation is escaped, which also covers markup that Discord adds later.
    fn quoted(&mut self, written: &str) {
        for letter in written.chars().filter(|letter| !bidi::is_control(*letter)) {
            match letter {
                // A backslash changes how a mention looks, but does not stop it from pinging.
                '@' => self.whole("\\@\u{200b}"),
                _ if letter.is_control() || letter.is_whitespace() => self.whole(" "),
                _ => self.letter(letter, letter.is_ascii_punctuation()),
            }
        }
    }

    fn code(&mut self, code: &str) {
        if code.trim().is_empty() {
            return;
        }
        let (open, close) = if code.contains('\n') { ("```\n", "\n```") } else { ("`", "`") };
        self.between(open, close, |writer| {
            for letter in code.trim_end_matches('\n').chars() {
                match letter {
                    // Nothing can be escaped in code, so a look-alike stands in.
                    '`' => writer.whole("ˋ"),
                    '@' => writer.whole("@\u{200b}"),
                    _ if bidi::is_control(letter) => {}
                    _ => writer.letter(letter, false),
                }
            }
        });
    }

    fn between(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        let before = self.written.len();
        if self.take(open.len() + close.len()) {
            self.written.push_str(open);
            inside(self);
            if self.written.len() == before + open.len() {
                self.written.truncate(before);
            } else {
                self.written.push_str(close);
            }
        }
    }

    fn letter(&mut self, letter: char, escaped: bool) {
        if self.take(letter.len_utf16() + usize::from(escaped)) {
            self.written.extend(escaped.then_some('\\').into_iter().chain([letter]));
        }
    }

    fn whole(&mut self, piece: &str) {
        if self.take(length(piece)) {
            self.written.push_str(piece);
        }
    }

    fn take(&mut self, length: usize) -> bool {
        self.full |= length > self.room;
        self.room = self.room.saturating_sub(length);
        !self.full
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_formats_links_or_pings() {
        for (name, shown) in [
            ("**Ayşe**", r"\*\*Ayşe\*\*"),
            ("@everyone", "\\@\u{200b}everyone"),
            ("<@1>", "\\<\\@\u{200b}1\\>"),
            ("[a](https://b.c)", r"\[a\]\(https\:\/\/b\.c\)"),
            ("a\n# b\u{202e}", r"a \# b"),
            ("a\\", r"a\\"),
        ] {
            assert_eq!(markdown(&Text::quoted(name), 100, None), shown);
        }
    }

    #[test]
    fn typed_text_cannot_leave_its_code_span() {
        assert_eq!(markdown(&Text::code("a` **b"), 100, None), "`aˋ **b`");
    }

    #[test]
    fn a_command_is_clickable_once_its_id_is_known() {
        let (play, ids) = (Span::Command("play".into()).into(), [("play".into(), 7.into())].into());
        assert_eq!(markdown(&play, 100, Some(&ids)), "</play:7>");
        assert_eq!(markdown(&play, 100, None), "`/play`");
        assert_eq!(markdown(&Text::from(Span::Command("as".into())), 100, Some(&ids)), "`/as`");
    }

    #[test]
    fn strong_text_within_strong_text_stays_strong() {
        let text = Text::words("a ").then(Text::words("b").strong()).strong();
        assert_eq!(markdown(&text, 100, None), "**a b**");
    }

    #[test]
    fn a_cut_keeps_to_its_room_and_closes_its_markup() {
        let text = Text::words("go 🙂 ").then(Text::code("a1xa3xa5").strong());
        assert_eq!(markdown(&text, 17, None), "go 🙂 **`a1xa`**…");
        for room in 1..30 {
            let cut = markdown(&text, room, None);
            assert!(length(&cut) <= room, "{cut}");
            assert!([0, 2].contains(&cut.matches('`').count()), "{cut}");
            assert!([0, 2].contains(&cut.matches("**").count()), "{cut}");
        }
    }

    #[test]
    fn a_long_route_keeps_both_its_ends() {
        assert_eq!(shorten("a1xa3xa5xa7xc7", 10), "a1xa3x…xc7");
        assert_eq!(shorten("a1xa3", 5), "a1xa3");
    }
}
