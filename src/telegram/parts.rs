//! Splits one of the bot's messages into Telegram's. Most need one, but a text that is too long for
//! a caption follows its photo.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::{
    api::ApiError,
    board::{self, BoardKeyboard},
    entities::{Formatted, Links},
    keyboard,
    links::{self, AppEntry},
    wire::InlineKeyboard,
};
use crate::{
    chat::{Attachment, Message, Row},
    front_end::drawing,
    render::{self, Scene, TextStyle},
    text::{Span, Text, say},
};

const LONGEST_TEXT: usize = 4_096;
const LONGEST_CAPTION: usize = 1_024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FilePolicy {
    Attached,
    /// The chat takes none, so a board is shown as text.
    Forbidden,
}

#[derive(Clone, Copy)]
pub enum Media<'a> {
    Board(&'a Scene),
    File(&'a Attachment),
}

#[derive(Default)]
pub struct Part<'a> {
    pub media: Option<Media<'a>>,
    pub text: Formatted,
    pub keyboard: InlineKeyboard,
}

/// Returns at least one part. The last has the buttons.
pub fn of<'a>(
    message: &'a Message,
    files: FilePolicy,
    entry: AppEntry,
    links: Links,
) -> Vec<Part<'a>> {
    let (language, mut media) = (message.language, Vec::new());
    let (board, mut paragraphs) = (BoardKeyboard::of(message), vec![message.text.clone()]);
    match &message.picture {
        Some(_) if board.is_some() => paragraphs.push(board::legend(language)),
        Some(picture) if picture.as_text || files == FilePolicy::Forbidden => {
            paragraphs.push(Text::code(render::text(&picture.scene, TextStyle::Plain)));
        }
        picture => media.extend(picture.as_ref().map(|picture| Media::Board(&picture.scene))),
    }
    match &message.attachment {
        Some(_) if files == FilePolicy::Forbidden => {
            paragraphs.push(say!(language, telegram_file_left_out));
        }
        file => media.extend(file.as_ref().map(Media::File)),
    }
    paragraphs.extend(links_without_a_key(message));
    let text = Formatted::new(&Text::lines(paragraphs), &message.pings, links);
    let mut parts: Vec<_> =
        media.into_iter().map(|media| Part { media: Some(media), ..Part::default() }).collect();
    match parts.last_mut() {
        Some(last) if text.length() <= LONGEST_CAPTION => last.text = text,
        _ => {
            parts.extend(
                text.split(LONGEST_TEXT).into_iter().map(|text| Part { text, ..Part::default() }),
            );
        }
    }
    if let Some(last) = parts.last_mut() {
        last.keyboard = if let Some(board) = board {
            board.keyboard(language, entry)
        } else {
            let offer = message.keyboard_offer.clone().map(|it| Row::Buttons(vec![it]));
            let rows: Vec<_> = message.rows.iter().cloned().chain(offer).collect();
            keyboard::of(language, entry, Vec::new(), &rows)
        };
    }
    parts
}

/// The addresses that Telegram would not take on a key, which go into the text instead.
fn links_without_a_key(message: &Message) -> impl Iterator<Item = Text> {
    let rows = message.rows.iter();
    let buttons = rows.flat_map(|row| if let Row::Buttons(it) = row { &it[..] } else { &[] });
    let urls = buttons.filter_map(|button| button.url.clone());
    urls.filter(|url| !links::fits_key(url)).map(|url| Span::Url(url).into())
}

impl Part<'_> {
    pub fn is_empty(&self) -> bool {
        self.media.is_none() && self.text.length() == 0 && self.keyboard.inline_keyboard.is_empty()
    }

    /// The parameters for its text, which is a caption if there is media.
    pub fn words(&self) -> Value {
        let (text, entities) = (self.text.text(), self.text.entities());
        if self.media.is_some() {
            return json!({ "caption": text, "caption_entities": entities });
        }
        let text = if text.is_empty() { "…".into() } else { text };
        json!({ "text": text, "entities": entities, "link_preview_options": { "is_disabled": true } })
    }
}

impl<'a> Media<'a> {
    /// The method that sends it, and what Telegram calls it.
    pub fn kind(self) -> (&'static str, &'static str) {
        match self.name().rsplit('.').next() {
            Some("png") => ("sendPhoto", "photo"),
            Some("gif") => ("sendAnimation", "animation"),
            _ => ("sendDocument", "document"),
        }
    }

    pub fn is_photo(self) -> bool {
        self.kind().1 == "photo"
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Board(_) => "board.png",
            Self::File(file) => &file.name,
        }
    }

    pub fn bytes(self) -> Result<Cow<'a, [u8]>, ApiError> {
        match self {
            Self::Board(scene) => drawing::png(scene).map(Cow::Owned),
            Self::File(file) => Some(Cow::Borrowed(&file.bytes[..])),
        }
        .ok_or(ApiError::Undrawn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::{Button, Picture},
        model::Language,
        rules::Position,
    };

    #[test]
    fn a_text_too_long_for_a_caption_follows_its_photo_with_the_buttons() {
        let shapes = |length: usize| {
            let (scene, description) = (Scene::new(Position::START), String::new());
            let message = Message::new(Language::English, Text::words("x".repeat(length)))
                .with_picture(Picture { scene, description, as_text: false, as_keyboard: false })
                .with_buttons([Button::new("id", "Next")]);
            let shape = |part: &Part| {
                (part.media.is_some(), part.text.length(), part.keyboard.inline_keyboard.len())
            };
            of(&message, FilePolicy::Attached, AppEntry::Private, &|_, _| None)
                .iter()
                .map(shape)
                .collect::<Vec<_>>()
        };
        assert_eq!(shapes(1_024), [(true, 1_024, 1)]);
        assert_eq!(shapes(1_025), [(true, 0, 0), (false, 1_025, 1)]);
        assert_eq!(shapes(5_000), [(true, 0, 0), (false, 4_096, 0), (false, 904, 1)]);
    }
}
