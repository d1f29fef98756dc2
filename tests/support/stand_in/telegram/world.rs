//! All that Telegram knows: people, chats, messages and the updates that wait for the bot.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    net::SocketAddr,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use serde_json::{Value, json};
use tokio::sync::{Notify, Semaphore};

use super::{Key, Message, inline::InlineQuery, message::Media};

pub const BOT: i64 = 4242;
pub const USERNAME: &str = "DamaTestBot";
pub const GROUP: i64 = -1_002_000_000_001;
/// Whom every anonymous admin writes as.
const ANONYMOUS: i64 = 1_087_968_824;

#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct World {
    pub address: SocketAddr,
    pub users: HashMap<i64, Account>,
    pub chats: HashMap<i64, Chat>,
    pub messages: Vec<Message>,
    /// Those that are not confirmed yet, with the moment at which each came.
    pub updates: VecDeque<(Instant, Value)>,
    pub next_update: i64,
    pub queries: Vec<Query>,
    /// By scope and language.
    pub commands: BTreeMap<(String, String), Vec<Value>>,
    /// By their field and language.
    pub descriptions: BTreeMap<(&'static str, String), String>,
    pub files: HashMap<String, Vec<u8>>,
    pub webhook: Option<String>,
    /// Whether the operator has set a main Mini App at `@BotFather`.
    pub has_main_web_app: bool,
    /// Whether the operator has turned inline mode on there.
    pub has_inline_mode: bool,
    pub(super) inline_queries: Vec<InlineQuery>,
    /// The kinds of update that the bot last asked for.
    pub(super) allowed_updates: Vec<Value>,
    /// While it is set, every call meets it.
    pub outage: Option<Fault>,
    /// What the next calls of a method meet.
    pub faults: HashMap<String, VecDeque<Fault>>,
    /// Whether a group takes only 20 messages and 20 edits a minute.
    pub has_flood_limits: bool,
    /// Whether it is a self-hosted server older than Bot API 10.3. It ignores the parameters that
    /// make a message ephemeral, and knows no disabled button.
    pub is_outdated: bool,
    /// The working folder of a self-hosted server run with `--local`. It serves no `/file/`, and
    /// gives each file's path on its disk instead.
    pub local_folder: Option<PathBuf>,
    /// Whether `getUpdates` returns at once with nothing, as behind some proxies.
    pub ignores_poll_timeout: bool,
    /// How often each method was called.
    pub calls: HashMap<String, usize>,
    /// Whenever the bot was told 429, whether injected or earned.
    pub times_limited: usize,
    pub violations: Vec<String>,
    /// Counts posts and edits.
    pub changes: u64,
    pub(super) polls: u64,
    pub(super) arrivals: Arc<Notify>,
    /// Closed to let the calls go on that met [`Fault::Held`] or [`Fault::HeldAnswer`].
    pub(super) gate: Arc<Semaphore>,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A proxy's error page, which quotes the URL.
    Status(u16),
    Unauthorized,
    Limited(u64),
    /// The call is carried out, and its answer does not arrive.
    LostAnswer,
    /// The call is carried out only after so many seconds.
    Slow(u64),
    /// The call is carried out only at [`World::release`].
    Held,
    /// The call is carried out, and unless it is refused, answered only at [`World::release`].
    HeldAnswer,
}

#[derive(Default)]
pub struct Account {
    pub name: String,
    pub language: Option<String>,
    pub has_started: bool,
    pub has_blocked: bool,
}

#[derive(Default)]
pub struct Chat {
    pub has_bot: bool,
    pub admins: HashSet<i64>,
    pub topics: HashSet<i64>,
    pub forbids_media: bool,
    pub migrated_to: Option<i64>,
    /// Whether Dama is the last bot to have posted. Only then is it sent a bare `/command`.
    pub spoke_last: bool,
    /// The numbers of its ordinary messages, and then of its ephemeral ones, by id less one.
    pub(super) messages: [Vec<usize>; 2],
    pub(super) blocked_until: Option<Instant>,
    /// When the latest messages were posted, and edited.
    pub(super) recent: [VecDeque<Instant>; 2],
}

/// A press.
#[derive(Clone)]
pub struct Query {
    pub user: i64,
    /// The number of the pressed message.
    pub message: usize,
    /// The world's count of changes at the press.
    pub changes: u64,
    pub is_on_ephemeral: bool,
    pub is_on_inline: bool,
    pub at: Instant,
    /// Once it is answered: the toast, which may be empty.
    pub answer: Option<String>,
}

pub(super) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

impl World {
    pub(super) fn new(address: SocketAddr) -> Self {
        let bot = Account { name: "Dama".into(), ..Account::default() };
        Self {
            address,
            users: [(BOT, bot)].into(),
            chats: [(GROUP, Chat { has_bot: true, ..Chat::default() })].into(),
            messages: Vec::new(),
            updates: VecDeque::new(),
            next_update: 500,
            queries: Vec::new(),
            commands: BTreeMap::new(),
            descriptions: BTreeMap::new(),
            files: HashMap::new(),
            webhook: None,
            has_main_web_app: false,
            has_inline_mode: false,
            inline_queries: Vec::new(),
            allowed_updates: Vec::new(),
            outage: None,
            faults: HashMap::new(),
            has_flood_limits: true,
            is_outdated: false,
            local_folder: None,
            ignores_poll_timeout: false,
            calls: HashMap::new(),
            times_limited: 0,
            violations: Vec::new(),
            changes: 0,
            polls: 0,
            arrivals: Arc::default(),
            gate: Arc::new(Semaphore::new(0)),
        }
    }

    pub(super) fn add_user(&mut self, name: &str) -> i64 {
        let id = 7_000_000_000 + self.users.len() as i64;
        let language = Some("en".into());
        self.users.insert(id, Account { name: name.into(), language, ..Account::default() });
        self.chats.insert(id, Chat { has_bot: true, ..Chat::default() });
        id
    }

    /// A group that the bot is in, without its being told.
    pub fn add_group(&mut self, id: i64) -> &mut Chat {
        self.chats.entry(id).or_insert_with(|| Chat { has_bot: true, ..Chat::default() })
    }

    pub fn inject(&mut self, method: &str, faults: impl IntoIterator<Item = Fault>) {
        self.faults.entry(method.into()).or_default().extend(faults);
    }

    /// Lets the calls go on that are being held.
    pub fn release(&mut self) {
        std::mem::replace(&mut self.gate, Arc::new(Semaphore::new(0))).close();
    }

    /// It also ends the poll that is waiting.
    pub fn set_outage(&mut self, outage: Option<Fault>) {
        self.outage = outage;
        self.arrivals.notify_waiters();
    }

    /// Someone else polls with the same token, which ends the poll that is waiting.
    pub fn poll_beside_the_bot(&mut self) {
        self.polls += 1;
        self.arrivals.notify_waiters();
    }

    pub fn count(&self, method: &str) -> usize {
        self.calls.get(method).copied().unwrap_or(0)
    }

    pub fn push_update(&mut self, kind: &str, content: Value) {
        let mut update = json!({ "update_id": self.next_update });
        update[kind] = content;
        self.next_update += 1;
        self.updates.push_back((Instant::now(), update));
        self.arrivals.notify_waiters();
    }

    /// Whether the bot has confirmed every update before the one with this id.
    pub(super) fn has_confirmed(&self, id: i64) -> bool {
        self.updates.front().is_none_or(|(_, update)| update["update_id"].as_i64() >= Some(id))
    }

    /// The group gets a new id, and its messages count from 1 again.
    pub fn migrate(&mut self, old: i64, new: i64, tells_the_bot: bool) {
        let before = self.chats.get_mut(&old).unwrap();
        before.migrated_to = Some(new);
        let admins = before.admins.clone();
        self.add_group(new).admins = admins;
        let ends = [(old, "migrate_to_chat_id", new), (new, "migrate_from_chat_id", old)];
        for (chat, field, other) in ends.into_iter().filter(|_| tells_the_bot) {
            let number = self.store(Message { chat, author: ANONYMOUS, ..Message::default() });
            let mut service = self.message_json(number);
            service.as_object_mut().unwrap().remove("text");
            service[field] = other.into();
            self.push_update("message", service);
        }
    }

    /// Gives a message its number, its id and its date.
    pub(super) fn store(&mut self, message: Message) -> usize {
        let number = self.messages.len();
        let chat = self.chats.get_mut(&message.chat).unwrap();
        let ids = &mut chat.messages[usize::from(message.only_for.is_some())];
        ids.push(number);
        chat.spoke_last |= message.author == BOT && message.only_for.is_none();
        self.changes += 1;
        let (id, changed) = (ids.len() as i64, self.changes);
        let (date, posted, keys_changed) = (now(), changed, changed);
        self.messages.push(Message { number, id, date, posted, changed, keys_changed, ..message });
        number
    }

    /// Puts an edited message in the place of the one with its number.
    pub(super) fn store_edit(&mut self, mut new: Message) {
        self.changes += 1;
        let old = &mut self.messages[new.number];
        let can_be_pressed = |key: &&Key| key.data().is_some();
        if !old.keys().filter(can_be_pressed).eq(new.keys().filter(can_be_pressed)) {
            new.keys_changed = self.changes;
        }
        *old = Message { changed: self.changes, ..new };
    }

    pub(super) fn find(&self, chat: i64, id: i64, is_ephemeral: bool) -> Option<&Message> {
        let ids = &self.chats.get(&chat)?.messages[usize::from(is_ephemeral)];
        let number = ids.get(usize::try_from(id - 1).ok()?)?;
        Some(&self.messages[*number]).filter(|message| !message.deleted)
    }

    /// The bot's messages in a chat that this person can see, oldest first.
    pub fn shown_to(&self, user: i64, chat: i64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.iter().filter(move |message| {
            let is_theirs = message.only_for.is_none_or(|reader| reader == user);
            let is_bots = message.author == BOT || message.inline_id.is_some();
            message.chat == chat && is_bots && !message.deleted && is_theirs
        })
    }

    /// The bot's newest message in a chat.
    pub fn latest_in(&self, chat: i64) -> Option<&Message> {
        let numbers = self.chats[&chat].messages[0].iter().rev();
        numbers.map(|&number| &self.messages[number]).find(|message| message.author == BOT)
    }

    /// Makes all messages so far older.
    pub fn age_messages(&mut self, time: Duration) {
        self.messages.iter_mut().for_each(|message| message.date -= time.as_secs());
    }

    pub(super) fn user_json(&self, id: i64) -> Value {
        let Some(account) = self.users.get(&id) else {
            return json!({ "id": id, "is_bot": true, "first_name": "Group" });
        };
        let mut user = json!({ "id": id, "is_bot": id == BOT, "first_name": account.name });
        if let Some(language) = &account.language {
            user["language_code"] = language.as_str().into();
        }
        if id == BOT {
            user["username"] = USERNAME.into();
        } else if account.name.chars().all(|sign| sign.is_ascii_alphabetic()) {
            user["username"] = format!("{}_tg", account.name).into();
        }
        user
    }

    pub(super) fn chat_json(id: i64) -> Value {
        let kind = match id {
            1.. => "private",
            ..-1_000_000_000_000 => "supergroup",
            _ => "group",
        };
        json!({ "id": id, "type": kind })
    }

    pub(super) fn message_json(&self, number: usize) -> Value {
        let message = &self.messages[number];
        let mut json = self.message_alone(message);
        // What a person sends as an ephemeral reply may come without the message that it answers.
        if let Some(earlier) = message.reply_to.filter(|_| message.only_for != Some(BOT)) {
            json["reply_to_message"] = self.message_alone(&self.messages[earlier]);
        } else if let Some(topic) = message.topic {
            json["reply_to_message"] = json!({
                "message_id": topic, "date": 1, "chat": json["chat"], "from": self.user_json(BOT + 1),
                "forum_topic_created": { "name": "Topic", "icon_color": 7_322_096 },
            });
        }
        json
    }

    fn message_alone(&self, message: &Message) -> Value {
        let author = if message.is_anonymous { ANONYMOUS } else { message.author };
        let mut json = json!({
            "message_id": message.id, "date": message.date,
            "chat": Self::chat_json(message.chat), "from": self.user_json(author),
        });
        if message.inline_id.is_some() {
            json["via_bot"] = self.user_json(BOT);
        }
        if message.is_anonymous {
            json["sender_chat"] = json["chat"].clone();
        }
        if let Some(reader) = message.only_for {
            (json["message_id"], json["ephemeral_message_id"]) = (0.into(), message.id.into());
            json["receiver_user"] = self.user_json(reader);
        }
        if let Some(topic) = message.topic {
            (json["message_thread_id"], json["is_topic_message"]) = (topic.into(), true.into());
        }
        let [words, entities] = match &message.media {
            None => ["text", "entities"],
            Some(media) => {
                json[&media.kind] = media_json(message.number, media);
                ["caption", "caption_entities"]
            }
        };
        if !message.text.is_empty() {
            json[words] = message.text.as_str().into();
        }
        if !message.entities.is_empty() {
            json[entities] = message.entities.clone().into();
        }
        if !message.keyboard.is_empty() {
            let rows =
                message.keyboard.iter().map(|row| row.iter().map(|key| key.0.clone()).collect());
            json["reply_markup"] = json!({ "inline_keyboard": rows.collect::<Vec<Value>>() });
        }
        json
    }
}

fn media_json(number: usize, Media { kind, name, bytes }: &Media) -> Value {
    let id = format!("file{number}");
    let mut file = json!({ "file_id": id, "file_unique_id": id, "file_size": bytes.len() });
    if kind == "document" {
        file["file_name"] = name.as_str().into();
        return file;
    }
    (file["width"], file["height"]) = (600.into(), 600.into());
    if kind == "photo" {
        return json!([file]);
    }
    file["duration"] = 1.into();
    file
}
