//! Inline mode: queries, their results, and the messages that those become.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{
    Message, User, World,
    methods::Uploads,
    rules::{self, Outcome, list, refusal, require},
};

const TO_ANSWER: Duration = Duration::from_secs(10);
/// A result can be sent to any chat, so its keys follow the rules of a group.
const ANY_CHAT: i64 = -1;

pub(super) struct InlineQuery {
    user: i64,
    text: String,
    at: Instant,
    answer: Option<InlineAnswer>,
}

#[derive(Clone, Debug)]
pub struct InlineAnswer {
    pub articles: Vec<Article>,
    /// The label of the button above them.
    pub button: Option<String>,
    cache_time: Duration,
    is_personal: bool,
}

#[derive(Clone, Debug)]
pub struct Article {
    pub title: String,
    pub message: Message,
}

impl World {
    /// A chat between people, or a group that the bot is not in. Its id is never told to the bot.
    pub fn add_foreign_chat(&mut self, is_group: bool) -> i64 {
        let number = 9_000_000_000 + self.chats.len() as i64;
        let id = if is_group { -number } else { number };
        self.add_group(id).has_bot = false;
        id
    }

    pub(super) fn answer_inline(&mut self, json: &Value) -> Outcome {
        let results = list(&json["results"]);
        require(json["results"].is_array() && results.len() <= 50, "RESULTS_TOO_MUCH")?;
        let ids: HashSet<_> = results.iter().filter_map(|it| it["id"].as_str()).collect();
        require(ids.len() == results.len(), "RESULT_ID_DUPLICATE")?;
        require(ids.iter().all(|id| (1..=64).contains(&id.len())), "RESULT_ID_INVALID")?;
        let button = json["button"]["text"].as_str().map(str::to_owned);
        let parameter = json["button"]["start_parameter"].as_str().unwrap_or_default();
        let is_plain =
            parameter.bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it));
        require(
            button.is_none() || (is_plain && (1..=64).contains(&parameter.len())),
            "START_PARAM_INVALID",
        )?;
        let answer = InlineAnswer {
            articles: results.iter().map(article).collect::<Outcome<_>>()?,
            button,
            cache_time: Duration::from_secs(json["cache_time"].as_u64().unwrap_or(300)),
            is_personal: json["is_personal"] == true,
        };
        let number = json["inline_query_id"].as_str().and_then(|id| id.parse::<usize>().ok());
        let query = number.and_then(|number| self.inline_queries.get_mut(number));
        let query = query.filter(|it| it.answer.is_none() && it.at.elapsed() < TO_ANSWER);
        let too_old =
            "Bad Request: query is too old and response timeout expired or query ID is invalid";
        query.ok_or_else(|| refusal(400, too_old))?.answer = Some(answer);
        Ok(true.into())
    }

    pub(super) fn edit_inline(&mut self, method: &str, json: &Value, uploads: &Uploads) -> Outcome {
        require(uploads.is_empty(), "an inline message takes no upload")?;
        require(
            method == "editMessageText" && json["chat_id"].is_null(),
            "no such call on an inline message",
        )?;
        let id = json["inline_message_id"].as_str();
        let old = self.messages.iter().find(|it| it.inline_id.as_deref() == id && !it.deleted);
        let old = old.ok_or_else(|| refusal(400, "Bad Request: MESSAGE_ID_INVALID"))?.clone();
        let (text, entities) = rules::words(json, false)?;
        let keyboard = rules::keyboard(ANY_CHAT, &json["reply_markup"])?;
        if (&text, &entities, &keyboard) == (&old.text, &old.entities, &old.keyboard) {
            return Err(refusal(400, "Bad Request: message is not modified"));
        }
        self.store_edit(Message { text, entities, keyboard, ..old });
        Ok(true.into())
    }
}

fn article(json: &Value) -> Outcome<Article> {
    require(json["type"] == "article", "the stand-in knows only articles")?;
    let title = json["title"].as_str().unwrap_or_default().to_owned();
    require(!title.is_empty(), "ARTICLE_TITLE_EMPTY")?;
    let mut content = json["input_message_content"].clone();
    content["text"] = content["message_text"].take();
    let (text, entities) = rules::words(&content, false)?;
    let keyboard = rules::keyboard(ANY_CHAT, &json["reply_markup"])?;
    Ok(Article { title, message: Message { text, entities, keyboard, ..Message::default() } })
}

impl User {
    /// Types the bot's name and this text, and returns what is offered.
    #[track_caller]
    pub fn query(&self, text: &str) -> InlineAnswer {
        self.telegram.wait_until("the bot to ask for inline queries", |world| {
            world.has_inline_mode && world.allowed_updates.contains(&"inline_query".into())
        });
        let number = self.telegram.change(|world| {
            let is_cached = |earlier: &InlineQuery| {
                earlier.answer.as_ref().is_some_and(|it| {
                    let is_for_them = !it.is_personal || earlier.user == self.id;
                    earlier.text == text && earlier.at.elapsed() < it.cache_time && is_for_them
                })
            };
            if let Some(cached) = world.inline_queries.iter().rposition(is_cached) {
                return cached;
            }
            let number = world.inline_queries.len();
            let query = InlineQuery { user: self.id, text: text.into(), at: Instant::now(), answer: None };
            world.inline_queries.push(query);
            let chat_type = if self.chat == self.id { "sender".into() } else { World::chat_json(self.chat)["type"].take() };
            let query = json!({
                "id": number.to_string(), "from": world.user_json(self.id), "query": text, "offset": "",
                "chat_type": chat_type,
            });
            world.push_update("inline_query", query);
            number
        });
        self.telegram
            .wait_for("inline results", |world| world.inline_queries[number].answer.clone())
    }

    /// Picks a result. The bot is told of the message only in a chat that it is in.
    pub fn send_inline(&self, article: &Article) -> Message {
        self.telegram.change(|world| {
            // A real one can hold its sender's id too.
            let inline_id = Some(format!("inline-{}-{}", self.id, world.messages.len()));
            let message =
                Message { chat: self.chat, author: self.id, inline_id, ..article.message.clone() };
            let number = world.store(message);
            if world.chats[&self.chat].has_bot {
                world.push_update("message", world.message_json(number));
            }
            world.messages[number].clone()
        })
    }

    /// Sends the first result for this text.
    #[track_caller]
    pub fn challenge_inline(&self, text: &str) -> Message {
        self.send_inline(&self.query(text).articles[0])
    }
}
