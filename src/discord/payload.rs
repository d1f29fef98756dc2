//! A message in the form in which Discord takes it.

use std::{num::NonZero, sync::LazyLock, thread};

use reqwest::Method;
use serde_json::{Value, json};
use serenity::{all::UserId, builder::CreateAllowedMentions, http::Route};
use tokio::{sync::Semaphore, task};

use super::{
    controls,
    markdown::{length, markdown, shorten},
    rest::Call,
};
use crate::{
    bot::{Attachment, Message, Picture},
    render::{self, Scene, TextStyle},
    rules::Position,
    text::{Text, say},
};

const CONTENT: usize = 2_000;
const ALT_TEXT: usize = 1_024;

/// Boards wait here to be drawn, so that a rush does not start a thread for each.
static EASELS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)));

pub struct Payload {
    /// It sets every part of a message, so as an edit it leaves nothing of the old one.
    pub json: Value,
    pub files: Vec<Attachment>,
}

impl Payload {
    pub async fn new(message: &Message) -> Self {
        let mut files = Vec::new();
        if let Some(picture) = message.picture.as_ref().filter(|picture| !picture.as_text) {
            files.extend(draw(picture).await);
        }
        let footer = if files.is_empty() { text_board(message) } else { Text::default() };
        files.extend(message.attachment.clone());
        Self::assemble(message, &footer, files)
    }

    /// For a channel in which the bot may not attach files. It says what is missing, and why.
    pub fn without_files(message: &Message) -> Self {
        let note = if message.attachment.is_some() {
            say!(message.language, discord_file_left_out)
        } else if message.picture.as_ref().is_some_and(|picture| !picture.as_text) {
            say!(message.language, discord_board_as_text)
        } else {
            Text::default()
        };
        Self::assemble(message, &Text::lines([text_board(message), note]), Vec::new())
    }

    fn assemble(message: &Message, footer: &Text, files: Vec<Attachment>) -> Self {
        let pinged = message.pings.iter().filter_map(|user| NonZero::new(user.number));
        let mut pinged: Vec<_> = pinged.map(UserId::from).collect();
        pinged.sort_unstable();
        pinged.dedup();
        let attachments = files.iter().enumerate().map(|(id, file)| {
            let description = file.description.as_ref().map(|text| shorten(text, ALT_TEXT));
            json!({ "id": id, "filename": file.name, "description": description })
        });
        let json = json!({
            "content": content(&message.text, footer, &pinged),
            "components": controls::rows(&message.rows),
            "attachments": attachments.collect::<Value>(),
            "allowed_mentions": CreateAllowedMentions::new().users(pinged).replied_user(false),
        });
        Self { json, files }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.json[key] = value.into();
        self
    }

    pub fn sent_by(self, method: Method, route: Route<'_>) -> Call<'_> {
        Call { files: self.files, ..Call::new(method, route).with_json(self.json) }
    }
}

/// Where the text is too long, it is cut, and the footer and the pings are not.
fn content(text: &Text, footer: &Text, pinged: &[UserId]) -> String {
    let footer = markdown(footer, CONTENT / 2);
    let mentions: Vec<_> = pinged.iter().map(|user| format!("<@{user}>")).collect();
    let reserved = mentions.iter().chain([&footer]).map(|part| length(part) + 1).sum();
    let text = markdown(text, CONTENT.saturating_sub(reserved));
    let lost = mentions.iter().filter(|mention| !text.contains(*mention));
    let parts = [&text].into_iter().chain(lost).chain([&footer]).filter(|part| !part.is_empty());
    parts.map(String::as_str).collect::<Vec<_>>().join("\n")
}

fn text_board(message: &Message) -> Text {
    let board = |picture: &Picture| Text::code(render::text(&picture.scene, TextStyle::Plain));
    message.picture.as_ref().map(board).unwrap_or_default()
}

/// The first board takes far longer than the rest, so it is drawn before any player waits for it.
pub async fn warm_up() {
    drop(task::spawn_blocking(|| render::png(&Scene::new(Position::START))).await);
}

async fn draw(picture: &Picture) -> Option<Attachment> {
    let scene = picture.scene.clone();
    let _easel = EASELS.acquire().await;
    let Ok(Ok(bytes)) = task::spawn_blocking(move || render::png(&scene)).await else {
        tracing::error!("A board could not be drawn, and is shown as text");
        return None;
    };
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
        let content = content(&text, &Text::code("8 . .\n7 b b"), &[UserId::new(7)]);
        assert!(length(&content) <= CONTENT);
        assert!(content.ends_with("x…\n<@7>\n```\n8 . .\n7 b b\n```"), "{content}");
    }
}
