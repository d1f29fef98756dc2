//! The few of Telegram's objects that the bot reads, with only the fields that it needs.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use crate::model::Language;

/// The bot's own account.
#[derive(Clone, Deserialize)]
pub struct Me {
    pub id: i64,
    pub username: String,
    pub can_join_groups: Option<bool>,
    /// Whether privacy mode is off.
    #[serde(default)]
    pub can_read_all_group_messages: bool,
    #[serde(default)]
    pub has_main_web_app: bool,
    #[serde(default)]
    pub supports_inline_queries: bool,
}

impl Me {
    pub fn link(&self) -> String {
        format!("https://t.me/{}", self.username)
    }

    /// Opens the private chat, and sends `/start` with whatever is appended to this.
    pub fn start_link(&self) -> String {
        format!("{}?start=", self.link())
    }

    /// Opens the bot's main Mini App from any chat, if its operator has set one.
    pub fn app_link(&self) -> Option<String> {
        self.has_main_web_app.then(|| format!("{}?startapp", self.link()))
    }
}

#[derive(Deserialize)]
pub struct Update {
    #[serde(rename = "update_id")]
    pub id: i64,
    pub message: Option<ChatMessage>,
    pub edited_message: Option<ChatMessage>,
    pub callback_query: Option<CallbackQuery>,
    pub inline_query: Option<InlineQuery>,
    pub my_chat_member: Option<MembershipChange>,
}

#[derive(Deserialize)]
pub struct ChatMessage {
    /// 0 for an ephemeral message.
    #[serde(rename = "message_id")]
    pub id: i64,
    #[serde(rename = "ephemeral_message_id")]
    pub ephemeral_id: Option<i64>,
    /// 0 for the stub of a message that the bot can no longer read.
    pub date: u64,
    pub chat: ChatInfo,
    pub from: Option<User>,
    /// Set for an anonymous admin or a channel. `from` is then a placeholder account.
    pub sender_chat: Option<ChatInfo>,
    #[serde(rename = "message_thread_id")]
    thread: Option<i64>,
    #[serde(default, rename = "is_topic_message")]
    is_in_topic: bool,
    #[serde(rename = "reply_to_message")]
    reply_to: Option<Box<Self>>,
    pub text: Option<String>,
    pub caption: Option<String>,
    pub document: Option<Document>,
    #[serde(default)]
    pub entities: Vec<Entity>,
    pub reply_markup: Option<InlineKeyboard>,
    /// The bot whose inline result it is.
    pub via_bot: Option<User>,
    pub forward_origin: Option<IgnoredAny>,
    forum_topic_created: Option<IgnoredAny>,
    migrate_to_chat_id: Option<i64>,
    migrate_from_chat_id: Option<i64>,
}

impl ChatMessage {
    /// The forum topic. Replies outside forums also have a thread id, which is ignored.
    pub fn topic(&self) -> Option<i64> {
        self.thread.filter(|_| self.is_in_topic && self.chat.is_group())
    }

    /// The message that this one replies to. Telegram marks every message in a topic as a reply to
    /// the topic's first, which is ignored.
    pub fn replied_to(&self) -> Option<&Self> {
        self.reply_to.as_deref().filter(|earlier| earlier.forum_topic_created.is_none())
    }

    /// The old and the new id, if it tells that a group has become a supergroup.
    pub fn migration(&self) -> Option<(i64, i64)> {
        let left = self.migrate_to_chat_id.map(|new| (self.chat.id, new));
        left.or(self.migrate_from_chat_id.map(|old| (old, self.chat.id)))
    }

    /// Who wrote it, unless they are anonymous.
    pub fn author(&self) -> Option<&User> {
        self.from.as_ref().filter(|_| self.sender_chat.is_none())
    }

    pub fn keys(&self) -> impl Iterator<Item = &InlineKey> {
        self.reply_markup.iter().flat_map(|keyboard| keyboard.inline_keyboard.iter().flatten())
    }
}

#[derive(Clone, Deserialize)]
pub struct ChatInfo {
    pub id: i64,
    #[serde(rename = "type")]
    kind: String,
}

impl ChatInfo {
    pub fn is_private(&self) -> bool {
        self.kind == "private"
    }

    pub fn is_group(&self) -> bool {
        ["group", "supergroup"].contains(&self.kind.as_str())
    }
}

#[derive(Deserialize)]
pub struct User {
    pub id: i64,
    pub is_bot: bool,
    pub first_name: String,
    pub last_name: Option<String>,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

impl User {
    pub fn language(&self) -> Option<Language> {
        Language::from_locale(self.language_code.as_ref()?)
    }
}

#[derive(Deserialize)]
pub struct Document {
    #[serde(rename = "file_id")]
    pub id: String,
    #[serde(rename = "file_name")]
    pub name: Option<String>,
    #[serde(rename = "file_size")]
    pub size: Option<u64>,
}

/// Its offset and length count UTF-16 units.
#[derive(Deserialize)]
pub struct Entity {
    pub offset: usize,
    pub length: usize,
    /// Set for a `text_mention`.
    pub user: Option<User>,
}

#[derive(Deserialize)]
pub struct CallbackQuery {
    pub id: String,
    pub from: User,
    pub message: Option<ChatMessage>,
    /// It stands in place of `message` for a message that was sent in inline mode.
    pub inline_message_id: Option<String>,
    pub data: Option<String>,
}

#[derive(Deserialize)]
pub struct InlineQuery {
    pub id: String,
    pub from: User,
    pub query: String,
    chat_type: Option<String>,
}

impl InlineQuery {
    pub fn is_in_private_chat(&self) -> bool {
        // A secret chat has no type.
        self.chat_type.as_deref().is_none_or(|kind| ["sender", "private"].contains(&kind))
    }
}

#[derive(Deserialize)]
pub struct MembershipChange {
    pub chat: ChatInfo,
    pub from: User,
    pub old_chat_member: Member,
    pub new_chat_member: Member,
}

#[derive(Deserialize)]
pub struct Member {
    status: String,
    pub user: User,
    /// Set only for a restricted member.
    #[serde(rename = "is_member")]
    is_in_chat: Option<bool>,
}

impl Member {
    pub fn is_present(&self) -> bool {
        self.is_in_chat.unwrap_or(!["left", "kicked"].contains(&self.status.as_str()))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct InlineKeyboard {
    pub inline_keyboard: Vec<Vec<InlineKey>>,
}

/// A button under a message.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct InlineKey {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callback_data: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub web_app: Option<WebApp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<Disabled>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub switch_inline_query_chosen_chat: Option<Value>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Disabled {}

#[derive(Clone, Serialize, Deserialize)]
pub struct WebApp {
    pub url: String,
}

/// A message of the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageRef {
    pub chat: i64,
    pub id: i64,
    /// The one who sees it, if it is ephemeral.
    pub receiver: Option<i64>,
}

impl MessageRef {
    /// The parameters that name it in a call.
    pub fn address(self) -> Value {
        match self.receiver {
            None => json!({ "chat_id": self.chat, "message_id": self.id }),
            Some(user) => json!({
                "chat_id": self.chat, "receiver_user_id": user, "ephemeral_message_id": self.id,
            }),
        }
    }

    /// Such as `editMessageText`. Ephemeral messages have methods of their own.
    pub fn method(self, verb: &str, what: &str) -> String {
        format!("{verb}{}Message{what}", if self.receiver.is_some() { "Ephemeral" } else { "" })
    }
}

/// All the fields of some objects, but for those that are null.
pub fn merge(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().flat_map(|object| match object {
        Value::Object(fields) => fields,
        _ => serde_json::Map::new(),
    });
    Value::Object(fields.filter(|(_, value)| !value.is_null()).collect())
}
