//! A message as Discord keeps it, and as a player reads it.

use std::fmt;

use axum::body::Bytes;
use serde_json::Value;

use super::{Id, Player, wire};

#[derive(Clone, Default)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub content: String,
    /// As they were sent.
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    /// The one reader of an ephemeral message.
    pub only_for: Option<Id>,
    /// Who was really notified. Only a new message does that, never an edit or a deferred reply.
    pub notified: Vec<Id>,
    pub reply_to: Option<Id>,
    /// A reply whose author has turned its ping off.
    pub is_quiet: bool,
    /// The interaction whose response or follow-up it is.
    pub interaction: Option<Id>,
    /// It says that the bot is thinking, and has yet to be filled in.
    pub loading: bool,
    pub edits: u32,
    pub deleted: bool,
}

#[derive(Clone)]
pub struct File {
    pub id: Id,
    pub name: String,
    /// The alt text.
    pub description: Option<String>,
    pub bytes: Bytes,
}

/// A button, or one choice of a menu.
#[derive(Clone, Debug)]
pub struct Control {
    pub id: String,
    pub label: String,
    /// A button's. 3 is green and 4 is red.
    pub style: Option<u64>,
    /// A choice's.
    pub value: Option<String>,
    pub enabled: bool,
}

impl Message {
    pub fn says(&self, words: &str) -> bool {
        self.content.contains(words)
    }

    /// Fails the test unless the content has these words.
    #[track_caller]
    pub fn must_say(&self, words: &str) -> &Self {
        assert!(self.says(words), "{words:?} is not in:\n{self:?}");
        self
    }

    pub fn is_private(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn notifies(&self, player: &Player) -> bool {
        self.notified.contains(&player.id)
    }

    /// The file whose name ends in this way.
    pub fn file(&self, ending: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name.ends_with(ending))
    }

    pub fn has_board(&self) -> bool {
        self.file(".png").is_some()
    }

    /// What stands between backticks: moves, commands and positions.
    pub fn code_spans(&self) -> impl Iterator<Item = &str> {
        self.content.split('`').skip(1).step_by(2).filter(|code| !code.is_empty())
    }

    /// The names of the commands that can be clicked in it.
    pub fn clickable_commands(&self) -> Vec<&str> {
        wire::command_mentions(&self.content).map(|(name, _)| name).collect()
    }

    fn components(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| wire::list(&row["components"]))
    }

    /// The addresses of its link buttons.
    pub fn links(&self) -> Vec<&str> {
        self.components().filter_map(|component| component["url"].as_str()).collect()
    }

    /// A link button is none, since a click on it sends the bot nothing.
    pub fn controls(&self) -> Vec<Control> {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let components = self.components().filter(|component| component["url"].is_null());
        let controls = components.flat_map(|component| {
            let faces = component["options"]
                .as_array()
                .map_or(std::slice::from_ref(component), Vec::as_slice);
            faces.iter().map(move |face| Control {
                id: text(&component["custom_id"]).unwrap_or_default(),
                label: text(&face["label"]).unwrap_or_default(),
                style: face["style"].as_u64(),
                value: text(&face["value"]),
                enabled: component["disabled"] != true,
            })
        });
        controls.collect()
    }

    /// The enabled control with this label, or else the first whose label holds it.
    pub fn control(&self, label: &str) -> Option<Control> {
        let enabled = self.controls().into_iter().filter(|control| control.enabled);
        enabled
            .filter(|control| control.label.contains(label))
            .min_by_key(|control| control.label != label)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.control(label).is_some()
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|control| control.label).collect()
    }

    /// Takes a send or an edit. As in Discord, what it leaves out stays as it was, and new files are
    /// added to the old ones unless it lists those to keep.
    pub(super) fn apply(&mut self, json: &Value, mut uploads: Vec<File>) {
        if let Some(content) = json["content"].as_str() {
            content.trim().clone_into(&mut self.content);
        }
        if let Some(rows) = json["components"].as_array() {
            self.rows.clone_from(rows);
        }
        if let Some(listed) = json["attachments"].as_array() {
            self.files
                .retain(|file| listed.iter().any(|kept| wire::id(&kept["id"]) == Some(file.id)));
        }
        self.files.append(&mut uploads);
        self.loading = false;
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.content)?;
        for file in &self.files {
            write!(f, "\n  <{}, {} bytes>", file.name, file.bytes.len())?;
        }
        let labels = self.labels();
        if labels.is_empty() { Ok(()) } else { write!(f, "\n  [{}]", labels.join("] [")) }
    }
}
