//! The methods of the Bot API, but for `getUpdates`.

use std::{
    collections::HashMap,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{
    BOT, Message, TOKEN, World,
    message::Media,
    rules::{self, Outcome, Refusal, list, refusal, require},
    world::now,
};

const TO_ANSWER: Duration = Duration::from_secs(15);
const DELETABLE: Duration = Duration::from_hours(48);

pub type Uploads = HashMap<String, Media>;

impl World {
    pub(super) fn call(&mut self, method: &str, json: &Value, uploads: &Uploads) -> Outcome {
        let mut keys = list(&json["reply_markup"]["inline_keyboard"]).iter().flat_map(list);
        match method {
            _ if self.is_outdated && method.contains("Ephemeral") => {
                Err(refusal(404, "Not Found: method not found"))
            }
            _ if self.is_outdated && keys.any(|key| !key["disabled"].is_null()) => Err(refusal(
                400,
                "Bad Request: can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard",
            )),
            "getMe" => {
                let mut me = self.user_json(BOT);
                me["has_main_web_app"] = self.has_main_web_app.into();
                me["supports_inline_queries"] = self.has_inline_mode.into();
                Ok(me)
            }
            "getWebhookInfo" => Ok(json!({
                "url": self.webhook.as_deref().unwrap_or_default(),
                "has_custom_certificate": false, "pending_update_count": self.updates.len(),
            })),
            "deleteWebhook" => {
                require(json["drop_pending_updates"] != true, "updates would be lost")?;
                self.webhook = None;
                Ok(true.into())
            }
            "setMyCommands" => {
                rules::commands(list(&json["commands"]))?;
                let [scope, language] = [&json["scope"]["type"], &json["language_code"]]
                    .map(|it| it.as_str().unwrap_or_default().to_owned());
                self.commands.insert((scope, language), list(&json["commands"]).into());
                Ok(true.into())
            }
            "getMyDescription" => Ok(self.description(json, "description")),
            "getMyShortDescription" => Ok(self.description(json, "short_description")),
            "setMyDescription" => self.describe(json, "description", 512),
            "setMyShortDescription" => self.describe(json, "short_description", 120),
            "getChatAdministrators" => {
                let chat = self.enter(json)?;
                let owner = |&id| json!({ "status": "creator", "user": self.user_json(id), "is_anonymous": false });
                Ok(self.chats[&chat].admins.iter().map(owner).collect())
            }
            "leaveChat" => {
                let chat = self.enter(json)?;
                self.chats.get_mut(&chat).unwrap().has_bot = false;
                Ok(true.into())
            }
            "getFile" => {
                let id = json["file_id"].as_str().unwrap_or_default();
                require(self.files.contains_key(id), "invalid file_id")?;
                let mut path = Path::new("documents").join(id);
                if let Some(folder) = &self.local_folder {
                    path = folder.join(TOKEN).join(path);
                    fs::create_dir_all(path.parent().unwrap()).unwrap();
                    fs::write(&path, &self.files[id]).unwrap();
                }
                Ok(json!({ "file_id": id, "file_unique_id": id, "file_path": path }))
            }
            "answerCallbackQuery" => self.answer(json),
            "answerInlineQuery" => self.answer_inline(json),
            _ if !json["inline_message_id"].is_null() => self.edit_inline(method, json, uploads),
            "sendMessage" => self.send(json, None),
            "sendPhoto" | "sendAnimation" | "sendDocument" => {
                let kind = method["send".len()..].to_lowercase();
                self.send(json, Some(rules::media(&kind, uploads.get(&kind))?))
            }
            "deleteMessage" | "deleteEphemeralMessage" => {
                self.delete(json, method.contains("Ephemeral"))
            }
            _ => match method.strip_prefix("edit").and_then(|rest| rest.split_once("Message")) {
                Some((kind @ ("" | "Ephemeral"), what)) => {
                    self.edit(json, !kind.is_empty(), what, uploads)
                }
                _ => Err(Refusal { is_violation: true, ..refusal(404, "Not Found") }),
            },
        }
    }

    fn description(&self, json: &Value, field: &'static str) -> Value {
        let language = json["language_code"].as_str().unwrap_or_default().to_owned();
        json!({ field: self.descriptions.get(&(field, language)).cloned().unwrap_or_default() })
    }

    fn describe(&mut self, json: &Value, field: &'static str, longest: usize) -> Outcome<Value> {
        let [text, language] =
            [field, "language_code"].map(|it| json[it].as_str().unwrap_or_default());
        require(text.chars().count() <= longest, "the description is too long")?;
        self.descriptions.insert((field, language.into()), text.into());
        Ok(true.into())
    }

    /// The chat of a call, if the bot may act in it.
    fn enter(&self, json: &Value) -> Outcome<i64> {
        let id = json["chat_id"].as_i64().unwrap_or(0);
        let chat =
            self.chats.get(&id).ok_or_else(|| refusal(400, "Bad Request: chat not found"))?;
        if let Some(new) = chat.migrated_to {
            let moved = refusal(400, "Bad Request: group chat was upgraded to a supergroup chat");
            return Err(Refusal {
                parameters: Some(json!({ "migrate_to_chat_id": new })),
                ..moved
            });
        }
        if let Some(wait) =
            chat.blocked_until.and_then(|it| it.checked_duration_since(Instant::now()))
        {
            // A call that was on its way when the 429 came is not the bot's fault.
            let is_violation = wait.subsec_millis() < 500;
            return Err(Refusal { is_violation, ..limited(wait.as_secs() + 1) });
        }
        let forbidden = |why| Err(refusal(403, &format!("Forbidden: {why}")));
        match self.users.get(&id) {
            Some(user) if user.has_blocked => forbidden("bot was blocked by the user"),
            Some(user) if !user.has_started => {
                forbidden("bot can't initiate conversation with a user")
            }
            None if !chat.has_bot => forbidden("bot was kicked from the supergroup chat"),
            _ => Ok(id),
        }
    }

    /// A bot that knows the limit does not run into it.
    fn count_towards_flood(&mut self, chat: i64, is_edit: bool) -> Outcome<()> {
        if chat > 0 || !self.has_flood_limits {
            return Ok(());
        }
        let recent = &mut self.chats.get_mut(&chat).unwrap().recent[usize::from(is_edit)];
        recent.retain(|at| at.elapsed() < Duration::from_mins(1));
        if recent.len() >= 20 {
            return Err(Refusal {
                is_violation: true,
                ..limited(60 - recent[0].elapsed().as_secs())
            });
        }
        recent.push_back(Instant::now());
        Ok(())
    }

    fn answer(&mut self, json: &Value) -> Outcome {
        let toast = json["text"].as_str().unwrap_or_default();
        require(toast.chars().count() <= 200, "MESSAGE_TOO_LONG")?;
        let number = self.open_query(&json["callback_query_id"])?;
        self.queries[number].answer = Some(toast.into());
        Ok(true.into())
    }

    fn open_query(&self, id: &Value) -> Outcome<usize> {
        let is_open = |&number: &usize| {
            self.queries
                .get(number)
                .is_some_and(|it| it.answer.is_none() && it.at.elapsed() < TO_ANSWER)
        };
        id.as_str().and_then(|id| id.parse().ok()).filter(is_open).ok_or_else(|| {
            refusal(
                400,
                "Bad Request: query is too old and response timeout expired or query ID is invalid",
            )
        })
    }

    /// A bot that is no admin needs a fresh press or ephemeral message of the receiver's.
    fn receiver(&self, chat: i64, json: &Value) -> Outcome<Option<i64>> {
        if self.is_outdated {
            return Ok(None);
        }
        let (private, reply) = (&json["ephemeral_message_parameters"], &json["reply_parameters"]);
        let answered = reply["ephemeral_message_id"].as_i64();
        let Some(receiver) = private["receiver_user_id"].as_i64() else {
            return require(answered.is_none(), "a reply to an ephemeral message must be one")
                .map(|()| None);
        };
        require(chat < 0, "ephemeral messages are for groups")?;
        if let Some(id) = answered {
            let asked = self.find(chat, id, true).filter(|asked| asked.author == receiver);
            require(asked.is_some(), "that is not the receiver's message")?;
            if now() - asked.unwrap().date > TO_ANSWER.as_secs() {
                return Err(refusal(400, "Bad Request: message to be replied not found"));
            }
        } else {
            require(!private["callback_query_id"].is_null(), "the bot is no admin")?;
            let query = &self.queries[self.open_query(&private["callback_query_id"])?];
            require(!query.is_on_inline, "an inline message has no ephemeral answers")?;
            require(query.user == receiver, "that is not the receiver's press")?;
            let replaces = private["replace_callback_query_message"] == true;
            require(
                !(replaces && query.is_on_ephemeral),
                "an ephemeral message cannot be replaced",
            )?;
        }
        Ok(Some(receiver))
    }

    fn send(&mut self, json: &Value, media: Option<Media>) -> Outcome {
        let chat = self.enter(json)?;
        let (text, entities) = rules::words(json, media.is_some())?;
        let keyboard = rules::keyboard(chat, &json["reply_markup"])?;
        let (topic, only_for) = (json["message_thread_id"].as_i64(), self.receiver(chat, json)?);
        if topic.is_some_and(|topic| !self.chats[&chat].topics.contains(&topic)) {
            return Err(refusal(400, "Bad Request: message thread not found"));
        }
        if media.is_some() && self.chats[&chat].forbids_media {
            return Err(refusal(400, "Bad Request: not enough rights to send photos to the chat"));
        }
        if only_for.is_none() {
            self.count_towards_flood(chat, false)?;
        }
        let answered = json["reply_parameters"]["message_id"].as_i64();
        let number = self.store(Message {
            reply_to: answered.and_then(|id| Some(self.find(chat, id, false)?.number)),
            is_silent: json["disable_notification"] == true,
            author: BOT,
            chat,
            topic,
            only_for,
            text,
            entities,
            keyboard,
            media,
            ..Message::default()
        });
        Ok(self.message_json(number))
    }

    /// The message that a call names, which must be the bot's own.
    fn own_message(&self, json: &Value, is_ephemeral: bool, verb: &str) -> Outcome<Message> {
        let chat = self.enter(json)?;
        let id = json[if is_ephemeral { "ephemeral_message_id" } else { "message_id" }].as_i64();
        require(id.is_some_and(|id| id > 0), "message identifier is not specified")?;
        let found = self.find(chat, id.unwrap(), is_ephemeral);
        let found = found
            .ok_or_else(|| refusal(400, &format!("Bad Request: message to {verb} not found")))?;
        require(found.author == BOT, "that is someone else's message")?;
        require(found.only_for == json["receiver_user_id"].as_i64(), "that is not its receiver")?;
        Ok(found.clone())
    }

    fn edit(&mut self, json: &Value, is_ephemeral: bool, what: &str, uploads: &Uploads) -> Outcome {
        let old = self.own_message(json, is_ephemeral, "edit")?;
        let mut new =
            Message { keyboard: rules::keyboard(old.chat, &json["reply_markup"])?, ..old.clone() };
        match (what, old.media.is_some()) {
            ("Text", true) => {
                return Err(refusal(400, "Bad Request: there is no text in the message to edit"));
            }
            ("Caption", false) => {
                return Err(refusal(
                    400,
                    "Bad Request: there is no caption in the message to edit",
                ));
            }
            ("Text" | "Caption", has_media) => {
                (new.text, new.entities) = rules::words(json, has_media)?;
            }
            ("Media", _) if self.chats[&old.chat].forbids_media => {
                return Err(refusal(400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN"));
            }
            ("Media", _) => {
                let media = &json["media"];
                let name = media["media"].as_str().and_then(|name| name.strip_prefix("attach://"));
                let upload = name.and_then(|name| uploads.get(name));
                new.media = Some(rules::media(media["type"].as_str().unwrap_or_default(), upload)?);
                (new.text, new.entities) = rules::words(media, true)?;
            }
            _ => require(what == "ReplyMarkup", "no such method")?,
        }
        if (&new.text, &new.entities, &new.keyboard, &new.media)
            == (&old.text, &old.entities, &old.keyboard, &old.media)
        {
            return Err(refusal(
                400,
                "Bad Request: message is not modified: specified new message content and reply markup are exactly the same",
            ));
        }
        if !is_ephemeral {
            self.count_towards_flood(old.chat, true)?;
        }
        self.store_edit(new);
        Ok(if is_ephemeral { true.into() } else { self.message_json(old.number) })
    }

    fn delete(&mut self, json: &Value, is_ephemeral: bool) -> Outcome {
        let old = self.own_message(json, is_ephemeral, "delete")?;
        if now() - old.date > DELETABLE.as_secs() {
            return Err(refusal(400, "Bad Request: message can't be deleted for everyone"));
        }
        // A long run need not keep every board.
        self.messages[old.number] = Message { deleted: true, media: None, ..old };
        Ok(true.into())
    }
}

pub fn limited(seconds: u64) -> Refusal {
    let refusal = refusal(429, &format!("Too Many Requests: retry after {seconds}"));
    Refusal { parameters: Some(json!({ "retry_after": seconds })), ..refusal }
}
