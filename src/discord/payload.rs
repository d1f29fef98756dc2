//! A message in the form in which Discord takes it.

use std::num::NonZero;

use serde_json::{Value, json};
use serenity::{
    all::{InteractionResponseFlags, UserId},
    builder::CreateAllowedMentions,
};

use super::{
    components,
    markdown::{CommandIds, length, markdown, shorten},
};
use crate::{
    chat::{Attachment, Audience, Message, Picture},
    front_end::drawing,
    render::{self, TextStyle},
    text::{Text, say},
};

const CONTENT_LENGTH: usize = 2_000;
const ALT_TEXT_LENGTH: usize = 1_024;

/// Whether a message's files go with it, or else why not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileHandling {
    Attached,
    Forbidden,
    TooLarge,
}

pub struct Payload {
    /// It sets every part of a message, so as an edit it leaves nothing of the old one.
    pub json: Value,
    pub files: Vec<Attachment>,
}

impl Payload {
    pub fn has_files(message: &Message) -> bool {
        message.attachment.is_some() || image(message).is_some()
    }

    /// Without its files, a message says what is missing and why, and shows its board as text.
    pub fn new(message: &Message, wanted: FileHandling, commands: Option<&CommandIds>) -> Self {
        let (language, mut files) = (message.language, Vec::new());
        if let Some(picture) = image(message).filter(|_| wanted == FileHandling::Attached) {
            files.extend(draw(picture));
        }
        let board = if files.is_empty() { text_board(message) } else { Text::default() };
        files.extend(
            message.attachment.as_ref().filter(|_| wanted == FileHandling::Attached).cloned(),
        );
        let note = match wanted {
            FileHandling::Forbidden if message.attachment.is_some() => {
                say!(language, discord_file_left_out)
            }
            FileHandling::Forbidden if image(message).is_some() => {
                say!(language, discord_board_as_text)
            }
            FileHandling::TooLarge => say!(language, discord_file_too_large),
            FileHandling::Attached | FileHandling::Forbidden => Text::default(),
        };
        let pinged = message.pings.iter().filter_map(|user| NonZero::new(user.number));
        let mut pinged: Vec<_> = pinged.map(UserId::from).collect();
        pinged.sort_unstable();
        pinged.dedup();
        let attachments = files.iter().enumerate().map(|(id, file)| {
            let description = file.description.as_ref().map(|text| shorten(text, ALT_TEXT_LENGTH));
            json!({ "id": id, "filename": file.name, "description": description })
        });
        let json = json!({
            "content": content(&message.text, &Text::lines([board, note]), &pinged, commands),
            "components": components::rows(&message.rows),
            "attachments": attachments.collect::<Value>(),
            "allowed_mentions": CreateAllowedMentions::new().users(pinged).replied_user(false),
        });
        Self { json, files }
    }
}

/// Makes the JSON of a new answer ephemeral if it is for the caller.
pub fn for_audience(mut json: Value, audience: Audience) -> Value {
    if audience == Audience::Caller {
        json["flags"] = InteractionResponseFlags::EPHEMERAL.bits().into();
    }
    json
}

/// Where the text is too long, it is cut, and the footer and the pings are not.
fn content(text: &Text, footer: &Text, pinged: &[UserId], commands: Option<&CommandIds>) -> String {
    let footer = markdown(footer, CONTENT_LENGTH / 2, commands);
    let mentions: Vec<_> = pinged.iter().map(|user| format!("<@{user}>")).collect();
    let reserved = mentions.iter().chain([&footer]).map(|part| length(part) + 1).sum();
    let text = markdown(text, CONTENT_LENGTH.saturating_sub(reserved), commands);
    let lost = mentions.iter().filter(|mention| !text.contains(*mention));
    let parts = [&text].into_iter().chain(lost).chain([&footer]).filter(|part| !part.is_empty());
    parts.map(String::as_str).collect::<Vec<_>>().join("\n")
}

fn image(message: &Message) -> Option<&Picture> {
    message.picture.as_ref().filter(|picture| !picture.as_text)
}

fn text_board(message: &Message) -> Text {
    let board = |picture: &Picture| Text::code(render::text(&picture.scene, TextStyle::Plain));
    message.picture.as_ref().map(board).unwrap_or_default()
}

fn draw(picture: &Picture) -> Option<Attachment> {
    let bytes = drawing::png(&picture.scene)?;
    Some(Attachment {
        name: "board.png".into(),
        bytes,
        description: Some(picture.description.clone()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{self, Platform},
        text::Span,
    };

    #[test]
    fn too_long_a_text_keeps_its_ping_and_its_board() {
        let user = model::UserId::new(Platform::Discord, 7);
        let text =
            Text::words("x".repeat(3_000)).then(Span::Mention { user, name: "A".into() }.into());
        let content = content(&text, &Text::code("8 . .\n7 b b"), &[UserId::new(7)], None);
        assert!(length(&content) <= CONTENT_LENGTH);
        assert!(content.ends_with("x…\n<@7>\n```\n8 . .\n7 b b\n```"), "{content}");
    }
}
