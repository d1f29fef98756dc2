//! A message as Telegram keeps it, and as a person reads it.

use std::fmt;

use axum::body::Bytes;
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Message {
    /// Its place among all messages of all chats.
    pub number: usize,
    pub chat: i64,
    /// Within its chat. Ephemeral messages count apart.
    pub id: i64,
    pub topic: Option<i64>,
    pub author: i64,
    /// Beside its author, the one reader of an ephemeral message.
    pub only_for: Option<i64>,
    pub date: u64,
    /// Or the caption.
    pub text: String,
    pub entities: Vec<Value>,
    pub keyboard: Vec<Vec<Key>>,
    pub media: Option<Media>,
    /// The number of the message that it answers.
    pub reply_to: Option<usize>,
    pub is_anonymous: bool,
    pub is_silent: bool,
    /// Set if its author sent it as one of the bot's inline results.
    pub inline_id: Option<String>,
    /// The world's count of changes when it was posted.
    pub posted: u64,
    /// That count when it was last posted or edited.
    pub changed: u64,
    /// That count when it was posted, or last given other keys to press.
    pub keys_changed: u64,
    pub deleted: bool,
}

#[derive(Clone, PartialEq)]
pub struct Media {
    /// `photo`, `animation` or `document`.
    pub kind: String,
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key(pub Value);

impl Key {
    pub fn label(&self) -> &str {
        self.0["text"].as_str().unwrap()
    }

    pub fn data(&self) -> Option<&str> {
        self.0["callback_data"].as_str()
    }

    pub fn url(&self) -> Option<&str> {
        self.0["url"].as_str()
    }

    /// The address of the Mini App that it opens.
    pub fn app(&self) -> Option<&str> {
        self.0["web_app"]["url"].as_str()
    }

    pub fn style(&self) -> Option<&str> {
        self.0["style"].as_str()
    }
}

impl Message {
    pub fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    #[track_caller]
    pub fn must_say(&self, words: &str) -> &Self {
        assert!(self.says(words), "{words:?} is not in:\n{self:?}");
        self
    }

    pub fn has(&self, kind: &str) -> bool {
        self.media.as_ref().is_some_and(|media| media.kind == kind)
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.keyboard.iter().flatten()
    }

    /// The key with this label, or else the first whose label holds it.
    pub fn key(&self, label: &str) -> Option<&Key> {
        let keys = self.keys().filter(|key| key.data().is_some() && key.label().contains(label));
        keys.min_by_key(|key| key.label() != label)
    }

    /// What the app sends when the message's link to the bot's private chat is followed.
    #[track_caller]
    pub fn start_command(&self) -> String {
        let mut links = self.keys().filter_map(Key::url).chain([&*self.text]);
        let Some((_, rest)) = links.find_map(|link| link.split_once("?start=")) else {
            panic!("no link to the private chat is in:\n{self:?}")
        };
        format!("/start {}", rest.split_whitespace().next().unwrap())
    }

    pub fn offers(&self, label: &str) -> bool {
        self.key(label).is_some()
    }

    /// What the entities of one type cover.
    pub fn covered_by(&self, kind: &str) -> Vec<String> {
        let units: Vec<_> = self.text.encode_utf16().collect();
        let covered = |entity: &Value| {
            let [at, length] =
                ["offset", "length"].map(|key| entity[key].as_u64().unwrap() as usize);
            String::from_utf16_lossy(&units[at..at + length])
        };
        self.entities.iter().filter(|entity| entity["type"] == kind).map(covered).collect()
    }

    /// In a group it takes a mention.
    pub fn notifies(&self, user: i64) -> bool {
        let is_mentioned = self.entities.iter().any(|entity| entity["user"]["id"] == user);
        !self.is_silent && (self.chat == user || is_mentioned)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chat {}, from {}", self.chat, self.author)?;
        self.only_for.map_or(Ok(()), |reader| write!(f, ", only for {reader}"))?;
        write!(f, "{}:\n{}", if self.deleted { ", deleted" } else { "" }, self.text)?;
        self.media.iter().try_for_each(|media| write!(f, "\n  <{} {}>", media.kind, media.name))?;
        self.keyboard.iter().try_for_each(|row| {
            write!(f, "\n  [{}]", row.iter().map(Key::label).collect::<Vec<_>>().join("] ["))
        })
    }
}
