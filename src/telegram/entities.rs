//! Text as Telegram takes it: plain, with entities beside it, so that nothing needs escaping.

use std::mem;

use serde_json::{Value, json};

use crate::{
    model::{ChannelId, MessageId, UserId},
    text::{Span, Text, bidi},
};

/// Telegram drops the entities of a message beyond this number.
const MOST_ENTITIES: usize = 100;

/// Finds the address of a channel, or of a message in it.
pub type Links<'a> = &'a (dyn Fn(ChannelId, Option<MessageId>) -> Option<String> + Sync);

#[derive(Clone, Default)]
pub struct Formatted(Vec<Run>);

#[derive(Clone)]
struct Run {
    text: String,
    is_bold: bool,
    /// The entity that covers it, without offset and length.
    entity: Option<Value>,
    /// Its entity is kept first if there are too many. Without it a name could become a link, or
    /// fail to ping.
    needs_entity: bool,
}

/// In UTF-16 units, which is never less than Telegram counts.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A name or a label, without what would break the line or turn the text around.
pub fn one_line(written: &str) -> String {
    let plain = |sign: char| if sign.is_control() || sign.is_whitespace() { ' ' } else { sign };
    written.chars().filter(|&sign| !bidi::is_override(sign)).map(plain).collect()
}

/// Telegram picks out links, @names, #tags, $tags, /commands and phone numbers, except within code.
fn may_become_a_link(name: &str) -> bool {
    let leads_on = |(at, _): (usize, &str)| name[at + 1..].starts_with(|it: char| it != ' ');
    name.match_indices(['@', '#', '$', '/', '.', ':', '+']).any(leads_on)
}

impl Formatted {
    /// Every mention notifies on Telegram, so only the `pinged` are mentioned. Others are just
    /// named.
    pub fn new(text: &Text, pinged: &[UserId], links: Links) -> Self {
        let mut formatted = Self::default();
        formatted.add(&text.isolated(), false, pinged, links);
        formatted.trimmed()
    }

    fn add(&mut self, text: &Text, is_bold: bool, pinged: &[UserId], links: Links) {
        let kind = |name: &str| Some(json!({ "type": name }));
        for span in text.spans() {
            let plain = || Text::from(span.clone()).plain();
            let (text, entity, needs_entity) = match span {
                Span::Strong(inner) => {
                    self.add(inner, true, pinged, links);
                    continue;
                }
                Span::LeftToRight(inner) => {
                    self.add(inner, is_bold, pinged, links);
                    continue;
                }
                Span::Words(_) | Span::Command(_) | Span::Url(_) => (plain(), None, false),
                Span::Mention { user, name } if pinged.contains(user) => {
                    let name = Some(one_line(name)).filter(|name| !name.trim().is_empty());
                    let name = name.unwrap_or_else(|| "–".into());
                    let user = json!({ "id": user.number, "is_bot": false, "first_name": name });
                    (name, Some(json!({ "type": "text_mention", "user": user })), true)
                }
                Span::Quoted(name) | Span::Mention { name, .. } => {
                    let name = one_line(name);
                    let entity = kind("code").filter(|_| may_become_a_link(&name));
                    (name, entity, true)
                }
                Span::Code(code) => {
                    let text = code.replace(bidi::is_control, "");
                    (text, kind(if code.contains('\n') { "pre" } else { "code" }), false)
                }
                Span::Time(time) | Span::Countdown(time) => {
                    let time = time.seconds();
                    let entity =
                        json!({ "type": "date_time", "unix_time": time, "date_time_format": "r" });
                    (plain(), Some(entity), false)
                }
                &Span::Link { channel, message, .. } => match links(channel, message) {
                    Some(url) => {
                        ("↗".into(), Some(json!({ "type": "text_link", "url": url })), true)
                    }
                    None => continue,
                },
            };
            // Code cannot lie within another entity.
            let is_code =
                entity.as_ref().is_some_and(|it| it["type"] == "code" || it["type"] == "pre");
            self.0.push(Run { text, is_bold: is_bold && !is_code, entity, needs_entity });
        }
    }

    /// Trims white space as Telegram would, so that no entity reaches past the end.
    fn trimmed(mut self) -> Self {
        let is_written = |run: &Run| !run.text.trim().is_empty();
        self.0.truncate(self.0.iter().rposition(is_written).map_or(0, |last| last + 1));
        self.0.drain(..self.0.iter().position(is_written).unwrap_or(0));
        if let Some(first) = self.0.first_mut() {
            first.text = first.text.trim_start().into();
        }
        if let Some(last) = self.0.last_mut() {
            last.text.truncate(last.text.trim_end().len());
        }
        self
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|run| run.text.as_str()).collect()
    }

    pub fn length(&self) -> usize {
        self.0.iter().map(|run| length(&run.text)).sum()
    }

    pub fn entities(&self) -> Vec<Value> {
        let (mut entities, mut offset) = (Vec::new(), 0);
        for run in self.0.iter().filter(|run| !run.text.is_empty()) {
            let bold = run.is_bold.then(|| (json!({ "type": "bold" }), false));
            let own = run.entity.clone().map(|entity| (entity, run.needs_entity));
            for (mut entity, is_needed) in bold.into_iter().chain(own) {
                (entity["offset"], entity["length"]) = (offset.into(), length(&run.text).into());
                entities.push((is_needed, offset, entity));
            }
            offset += length(&run.text);
        }
        entities.sort_by_key(|&(is_needed, ..)| !is_needed);
        entities.truncate(MOST_ENTITIES);
        entities.sort_by_key(|&(_, offset, _)| offset);
        entities.into_iter().map(|(.., entity)| entity).collect()
    }

    /// Pieces of at most `room`, which end with a line where they can, and else with a word.
    pub fn split(mut self, room: usize) -> Vec<Self> {
        let mut pieces = Vec::new();
        while self.length() > room {
            let text = self.text();
            let mut used = 0;
            let over = text.char_indices().find(|(_, sign)| {
                used += sign.len_utf16();
                used > room
            });
            let head = &text[..over.map_or(text.len(), |(at, _)| at)];
            let end = head.rfind('\n').or_else(|| head.rfind(' ')).unwrap_or(head.len());
            let rest = self.split_off(end).trimmed();
            pieces.push(mem::replace(&mut self, rest).trimmed());
        }
        pieces.push(self);
        pieces
    }

    fn split_off(&mut self, mut byte: usize) -> Self {
        let mut rest = self.clone();
        for (head, tail) in self.0.iter_mut().zip(&mut rest.0) {
            let here = byte.min(head.text.len());
            tail.text = head.text.split_off(here);
            byte -= here;
        }
        rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Platform;

    /// Each entity's type, and the text that it covers.
    fn covered(formatted: &Formatted) -> Vec<String> {
        let units: Vec<_> = formatted.text().encode_utf16().collect();
        let show = |entity: &Value| {
            let [at, length] =
                ["offset", "length"].map(|key| entity[key].as_u64().unwrap() as usize);
            let text = String::from_utf16(&units[at..at + length]).unwrap();
            format!("{} {text}", entity["type"].as_str().unwrap())
        };
        formatted.entities().iter().map(show).collect()
    }

    fn format(text: &Text, pinged: &[UserId]) -> Formatted {
        Formatted::new(text, pinged, &|_, _| None)
    }

    #[test]
    fn a_name_never_formats_links_or_pings() {
        for name in ["@everyone", "t.me/x", "/resign", "#tag", "+905551234567"] {
            let text = Text::words("🙂 ").then(Text::quoted(name)).strong();
            assert_eq!(covered(&format(&text, &[])), ["bold 🙂 ".into(), format!("code {name}")]);
        }
        let harmless = format(&Text::quoted("<b>A.\nŞ*\u{202e}"), &[]);
        assert_eq!((harmless.text().as_str(), harmless.entities().len()), ("<b>A. Ş*", 0));
    }

    #[test]
    fn only_who_is_pinged_is_mentioned_even_among_too_many_entities() {
        let [ada, bob] = [1, 2].map(|number| UserId::new(Platform::Telegram, number));
        let mention = |user, name: &str| Text::from(Span::Mention { user, name: name.into() });
        let moves = (0..150).map(Text::code);
        let text = Text::join(moves.chain([mention(ada, "Ada"), mention(bob, "Bob")]), " ");
        let entities = covered(&format(&text, &[ada]));
        assert_eq!((entities.len(), entities[99].as_str()), (MOST_ENTITIES, "text_mention Ada"));
    }

    #[test]
    fn a_long_text_is_split_and_loses_nothing() {
        let text = Text::words("one 🙂\ntwo three ").then(Text::code("a1xa3xa5xa7xc7"));
        let pieces = format(&text, &[]).split(10);
        let texts: Vec<_> = pieces.iter().map(Formatted::text).collect();
        assert_eq!(texts, ["one 🙂", "two three", "a1xa3xa5xa", "7xc7"]);
        assert_eq!(covered(&pieces[3]), ["code 7xc7"]);
    }
}
