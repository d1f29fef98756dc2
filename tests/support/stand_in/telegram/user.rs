//! A person at Telegram's app, who types, taps and reads.

use std::time::Instant;

use serde_json::{Value, json};

use super::{BOT, Handle, Key, Message, Query, USERNAME, World, message::Media, world::now};

/// A person, looking at one chat.
#[derive(Clone)]
pub struct User {
    pub id: i64,
    pub chat: i64,
    pub topic: Option<i64>,
    /// They write in the group's name.
    pub is_anonymous: bool,
    /// Their app does not know yet which commands are ephemeral.
    pub has_old_commands: bool,
    /// They type commands out, where the app's menu would add the bot's name.
    pub types_bare_commands: bool,
    pub(super) telegram: Handle,
}

impl User {
    pub(super) fn new(telegram: Handle, id: i64) -> Self {
        Self {
            id,
            chat: id,
            topic: None,
            is_anonymous: false,
            has_old_commands: false,
            types_bare_commands: false,
            telegram,
        }
    }

    pub fn in_group(&self, chat: i64) -> Self {
        Self { chat, topic: None, ..self.clone() }
    }

    pub fn in_private(&self) -> Self {
        self.in_group(self.id)
    }

    pub fn in_topic(&self, topic: i64) -> Self {
        self.telegram.world().add_group(self.chat).topics.insert(topic);
        Self { topic: Some(topic), ..self.clone() }
    }

    pub fn speaking(self, language: Option<&str>) -> Self {
        self.telegram.world().users.get_mut(&self.id).unwrap().language = language.map(Into::into);
        self
    }

    pub fn promoted(self) -> Self {
        self.telegram.world().add_group(self.chat).admins.insert(self.id);
        self
    }

    /// Adds the bot to this group or kicks it; in private, unblocks or blocks it.
    pub fn admit_bot(&self, is_welcome: bool) {
        let mut world = self.telegram.world();
        match world.users.get_mut(&self.chat) {
            Some(account) => account.has_blocked = !is_welcome,
            None => world.add_group(self.chat).has_bot = is_welcome,
        }
        let bot = world.user_json(BOT);
        let [new, old] = [is_welcome, !is_welcome].map(|is_in| {
            if is_in {
                json!({ "status": "member", "user": bot })
            } else {
                json!({ "status": "kicked", "user": bot, "until_date": 0 })
            }
        });
        let change = json!({
            "chat": World::chat_json(self.chat), "from": world.user_json(self.id), "date": now(),
            "old_chat_member": old, "new_chat_member": new,
        });
        world.push_update("my_chat_member", change);
    }

    /// Writes this, and returns the bot's answer.
    #[track_caller]
    pub fn say(&self, text: &str) -> Message {
        self.answer_after(self.write(text).changed)
    }

    #[track_caller]
    pub fn reply(&self, to: &Message, text: &str) -> Message {
        self.answer_after(self.write_reply(Some(to), text).changed)
    }

    /// Waits for nothing.
    pub fn write(&self, text: &str) -> Message {
        self.write_reply(None, text)
    }

    pub fn write_reply(&self, to: Option<&Message>, text: &str) -> Message {
        self.publish(Message { reply_to: to.map(|it| it.number), ..Message::default() }, text)
    }

    /// Changes a message of theirs. A reaction to it is reported in the same way, with its old text.
    /// Returns the world's count of changes before that.
    pub fn edit(&self, message: &Message, text: &str) -> u64 {
        let mut world = self.telegram.world();
        world.messages[message.number].text = text.into();
        let mut edited = world.message_json(message.number);
        edited["edit_date"] = now().into();
        world.push_update("edited_message", edited);
        world.changes
    }

    pub fn send_document(&self, name: &str, bytes: &[u8], caption: &str) -> Message {
        let media =
            Media { kind: "document".into(), name: name.into(), bytes: bytes.to_vec().into() };
        self.publish(Message { media: Some(media), ..Message::default() }, caption)
    }

    /// In a group the app adds the bot's name to a command, and the bot gets only what is meant for it.
    fn publish(&self, draft: Message, text: &str) -> Message {
        self.telegram.change(|world| {
            let word = text.split(' ').next().unwrap();
            let command = word.strip_prefix('/').filter(|_| self.chat < 0);
            let text = match command {
                Some(name) if !name.contains('@') && !self.types_bare_commands => {
                    text.replacen(word, &format!("{word}@{USERNAME}"), 1)
                }
                _ => text.to_owned(),
            };
            let mut known = world.commands.values().flatten();
            let is_listed =
                known.any(|it| it["command"].as_str() == command && it["is_ephemeral"] == true);
            let answers_ephemeral =
                draft.reply_to.is_some_and(|it| world.messages[it].only_for.is_some());
            let is_ephemeral = answers_ephemeral
                || (is_listed
                    && !self.has_old_commands
                    && !self.is_anonymous
                    && !world.is_outdated);
            let length = text.split(' ').next().unwrap().encode_utf16().count();
            let entity = json!({ "type": "bot_command", "offset": 0, "length": length });
            let number = world.store(Message {
                chat: self.chat,
                topic: self.topic,
                author: self.id,
                is_anonymous: self.is_anonymous,
                only_for: is_ephemeral.then_some(BOT),
                entities: Vec::from_iter(text.starts_with('/').then_some(entity)),
                text,
                ..draft
            });
            let message = world.messages[number].clone();
            world.files.extend(
                message.media.iter().map(|it| (format!("file{number}"), it.bytes.to_vec())),
            );
            world.users.get_mut(&self.id).unwrap().has_started |= self.chat > 0;
            let answers_bot = message.reply_to.is_some_and(|it| world.messages[it].author == BOT);
            let is_bare = command.is_some_and(|name| !name.contains('@'));
            let is_for_bot = answers_bot
                || is_ephemeral
                || (command.is_some() && message.says(&format!("@{USERNAME}")))
                || (is_bare && world.chats[&self.chat].spoke_last);
            if self.chat > 0 || (is_for_bot && world.chats[&self.chat].has_bot) {
                world.push_update("message", world.message_json(number));
            }
            message
        })
    }

    /// Presses a button, and returns the message that is posted or changed.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Message {
        self.press_key(message, key(message, label))
    }

    #[track_caller]
    pub fn press_key(&self, message: &Message, key: &Key) -> Message {
        self.answer_to(self.send_press(message, key))
    }

    /// Presses the green button.
    #[track_caller]
    pub fn accept(&self, message: &Message) -> Message {
        self.press_of_style(message, "success")
    }

    /// Presses the red button.
    #[track_caller]
    pub fn confirm(&self, message: &Message) -> Message {
        self.press_of_style(message, "danger")
    }

    #[track_caller]
    fn press_of_style(&self, message: &Message, style: &str) -> Message {
        let Some(key) = message.keys().find(|key| key.style() == Some(style)) else {
            panic!("no button of the style {style} is on:\n{message:?}")
        };
        self.press_key(message, key)
    }

    /// Presses a button, and returns the toast, which may be empty.
    #[track_caller]
    pub fn toast(&self, message: &Message, key: &Key) -> String {
        self.toast_to(self.send_press(message, key))
    }

    #[track_caller]
    pub fn toast_to(&self, query: usize) -> String {
        self.telegram
            .wait_for("a press to be answered", |world| world.queries[query].answer.clone())
    }

    /// The key may be gone from the message by now. Returns the query's number.
    pub fn send_press(&self, message: &Message, key: &Key) -> usize {
        assert!(
            message.only_for.is_none_or(|reader| reader == self.id),
            "that is another's message"
        );
        let mut world = self.telegram.world();
        let shown: Value = if world.messages[message.number].deleted && message.only_for.is_none() {
            json!({ "chat": World::chat_json(message.chat), "message_id": message.id, "date": 0 })
        } else {
            world.message_json(message.number)
        };
        let (number, is_on_ephemeral) = (world.queries.len(), message.only_for.is_some());
        let changes = world.changes;
        world.queries.push(Query {
            user: self.id,
            message: message.number,
            changes,
            is_on_ephemeral,
            is_on_inline: message.inline_id.is_some(),
            at: Instant::now(),
            answer: None,
        });
        let mut query = json!({
            "id": number.to_string(), "from": world.user_json(self.id),
            "chat_instance": message.chat.to_string(), "data": key.data().unwrap(),
        });
        match &message.inline_id {
            Some(id) => query["inline_message_id"] = id.as_str().into(),
            None => query["message"] = shown,
        }
        world.push_update("callback_query", query);
        number
    }

    /// The first message that the bot has posted here since the world's count of changes.
    ///
    /// Telegram does not tell what a message answers. So if an earlier step makes the outbox post
    /// here, a test has to read that post before it asks for an answer.
    #[track_caller]
    pub fn answer_after(&self, changes: u64) -> Message {
        // So that even a post which is mistaken for the answer comes after the request is stored.
        let sent = self.telegram.world().next_update;
        self.telegram.wait_for("an answer", |world| {
            self.first_post(world, changes).filter(|_| world.has_confirmed(sent)).cloned()
        })
    }

    /// The answer to a press: the pressed message once it has other keys, or else a new post. Other
    /// edits are the outbox's, which may redraw a board at any moment.
    #[track_caller]
    pub fn answer_to(&self, query: usize) -> Message {
        self.telegram.wait_for("the answer to a press", |world| {
            let Query { message, changes, .. } = world.queries[query];
            let pressed = &world.messages[message];
            let edited = (pressed.keys_changed > changes && !pressed.deleted).then_some(pressed);
            edited.or_else(|| self.first_post(world, changes)).cloned()
        })
    }

    /// A bare "…" only holds the place of a message.
    fn first_post<'a>(&self, world: &'a World, since: u64) -> Option<&'a Message> {
        let mut shown = world.shown_to(self.id, self.chat);
        shown.find(|it| it.posted > since && it.author == BOT && it.text != "…")
    }

    /// Waits until such a message of the bot's is in this chat, and returns the newest.
    #[track_caller]
    pub fn sees(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.telegram.wait_for(what, |world| {
            world.shown_to(self.id, self.chat).rfind(|it| fits(it)).cloned()
        })
    }

    #[track_caller]
    pub fn reads(&self, words: &str) -> Message {
        self.sees(&format!("{words:?}"), |message| message.says(words))
    }

    /// The bot's messages that are in this chat now, oldest first.
    pub fn screen(&self) -> Vec<Message> {
        self.telegram.world().shown_to(self.id, self.chat).cloned().collect()
    }
}

#[track_caller]
fn key<'a>(message: &'a Message, label: &str) -> &'a Key {
    let Some(key) = message.key(label) else { panic!("{label:?} is not on:\n{message:?}") };
    key
}
