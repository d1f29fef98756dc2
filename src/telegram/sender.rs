//! Posts, edits and removes messages, within the flood limits.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    api::{Api, ApiError, Upload},
    callback,
    chats::{Chats, Destination},
    flood::{Cost, Flood},
    parts::{self, Files, Media, Part},
    wire::Keyboard,
};
use crate::{bot::Message, front_end::Cache, jobs::Executor};

/// Telegram lets a bot delete its messages for so long.
const DELETABLE: Duration = Duration::from_hours(48);
/// The outbox waits no longer in one of its slots, and comes back later.
const OUTBOX_PATIENCE: Duration = Duration::from_secs(1);
const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);

pub struct Sender {
    pub api: Api,
    pub chats: Chats,
    pub store: Executor,
    flood: Flood,
    /// By a message's last part, the parts before it, which go when it does.
    earlier_parts: Cache<Handle, Vec<Handle>>,
}

/// A message of the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    pub chat: i64,
    pub id: i64,
    /// The one who sees it, if it is ephemeral.
    pub receiver: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Urgency {
    /// One attempt, for the outbox.
    Notice,
    /// Someone is waiting, so it is tried again until then.
    Until(Instant),
}

/// Where and how a new message is sent.
pub struct Envelope {
    pub to: Destination,
    pub cost: Cost,
    pub urgency: Urgency,
    /// The one who is to see it, if it is ephemeral.
    pub receiver: Option<i64>,
    /// Further parameters of the call.
    pub extra: Value,
}

/// What a message is known to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Media,
    /// Or not known.
    Text,
}

struct Call<'a> {
    chat: i64,
    cost: Cost,
    urgency: Urgency,
    method: &'a str,
    parameters: Value,
    /// With the parameter that it is sent as.
    media: Option<(&'static str, Media<'a>)>,
}

#[derive(Deserialize)]
struct Receipt {
    message_id: i64,
    ephemeral_message_id: Option<i64>,
}

impl Sender {
    pub fn new(api: Api, chats: Chats, store: Executor, flood: Flood) -> Self {
        Self { api, chats, store, flood, earlier_parts: Cache::new(DELETABLE) }
    }

    /// Returns the part that has the buttons. It follows a group that has moved, goes to the
    /// general topic if its own is gone, and does without files where the chat takes none.
    pub async fn post(&self, envelope: &Envelope, message: &Message) -> Result<Handle, ApiError> {
        let (mut to, mut files) = (envelope.to, Files::Attached);
        loop {
            let error = match self.post_parts(to, envelope, self.parts(message, files).await).await
            {
                Ok(handle) => return Ok(handle),
                Err(error) => error,
            };
            let has_lost_topic = error.says("thread not found") || error.says("topic ");
            match error {
                ApiError::Migrated(new) if to.chat == envelope.to.chat && new != to.chat => {
                    self.chats.migrate(to.chat, new).await;
                    to.chat = new;
                }
                _ if has_lost_topic && to.topic.is_some() => to.topic = None,
                _ if files == Files::Attached && refuses_files(&error) => files = Files::Forbidden,
                _ => {
                    self.note_if_removed(to.chat, &error).await;
                    return Err(error);
                }
            }
        }
    }

    /// The update that told of it may have run out while the bot was down.
    async fn note_if_removed(&self, chat: i64, error: &ApiError) {
        let reasons = ["bot was kicked", "bot is not a member", "chat was deleted"];
        if chat < 0 && reasons.iter().any(|reason| error.says(reason)) {
            let server = self.chats.server(chat);
            self.store.call_or_log(move |bot| bot.note_membership(server, false)).await;
        }
    }

    async fn post_parts(
        &self,
        to: Destination,
        envelope: &Envelope,
        parts: Vec<Part<'_>>,
    ) -> Result<Handle, ApiError> {
        let (mut posted, mut urgency) = (Vec::new(), envelope.urgency);
        for part in &parts {
            match self.post_part(to, envelope, urgency, part).await {
                Ok(handle) => posted.push(handle),
                Err(error) => {
                    self.remove_all(posted).await;
                    return Err(error);
                }
            }
            // Giving up halfway would spend the chat's limit on the first part again and again.
            urgency = Urgency::Until(Instant::now() + Duration::from_mins(1));
        }
        let last = posted.pop().ok_or(ApiError::Undrawn)?;
        if !posted.is_empty() {
            self.earlier_parts.insert(last, posted);
        }
        Ok(last)
    }

    async fn post_part(
        &self,
        Destination { chat, topic }: Destination,
        envelope: &Envelope,
        urgency: Urgency,
        part: &Part<'_>,
    ) -> Result<Handle, ApiError> {
        let place = json!({ "chat_id": chat, "message_thread_id": topic });
        let parameters =
            merge([place, part.words(), markup(&part.keyboard), envelope.extra.clone()]);
        let method = part.media.map_or("sendMessage", |media| media.kind().0);
        let media = part.media.map(|media| (media.kind().1, media));
        let call = Call { chat, cost: envelope.cost, urgency, method, parameters, media };
        let Receipt { message_id, ephemeral_message_id } =
            serde_json::from_value(self.call(&call).await?)
                .map_err(|error| ApiError::Unanswered(error.to_string()))?;
        let id = ephemeral_message_id.unwrap_or(message_id);
        Ok(Handle { chat, id, receiver: envelope.receiver })
    }

    /// Says whether the message could be written into the old one. A photo cannot become text, nor
    /// one message two.
    pub async fn edit(
        &self,
        old: Handle,
        shape: Shape,
        message: &Message,
        urgency: Urgency,
    ) -> Result<bool, ApiError> {
        let Ok([part]) = <[Part; 1]>::try_from(self.parts(message, Files::Attached).await) else {
            return Ok(false);
        };
        let (what, words) = match part.media {
            None if shape == Shape::Media => return Ok(false),
            None => ("Text", part.words()),
            Some(media) => {
                let file = json!({ "type": media.kind().1, "media": "attach://file" });
                ("Media", json!({ "media": merge([file, part.words()]) }))
            }
        };
        let parameters = merge([words, markup(&part.keyboard)]);
        match self.change(old, what, parameters, part.media, urgency).await {
            Err(error) if error.says("no text in the message") || refuses_files(&error) => {
                Ok(false)
            }
            Err(error) => Err(error),
            Ok(()) => {
                self.remove_earlier_parts(old).await;
                Ok(true)
            }
        }
    }

    /// Keeps a photo, and writes the words and buttons of a message under it.
    pub async fn edit_caption(&self, old: Handle, message: &Message) -> Result<(), ApiError> {
        let part = self.parts(message, Files::Forbidden).await.pop().unwrap_or_default();
        let words =
            json!({ "caption": part.text.text(), "caption_entities": part.text.entities() });
        self.change(old, "Caption", merge([words, markup(&part.keyboard)]), None, Urgency::Notice)
            .await
    }

    pub async fn edit_keyboard(
        &self,
        old: Handle,
        keyboard: &Keyboard,
        urgency: Urgency,
    ) -> Result<(), ApiError> {
        self.change(old, "ReplyMarkup", markup(keyboard), None, urgency).await
    }

    /// A message that is too old to be deleted loses its buttons.
    pub async fn remove(&self, old: Handle) -> Result<(), ApiError> {
        match self.delete(old).await {
            Err(error) if error.says("can't be deleted") => {
                self.edit_keyboard(old, &Keyboard::default(), Urgency::Notice).await?;
            }
            Err(error) if !error.says("not found") => return Err(error),
            _ => {}
        }
        self.remove_earlier_parts(old).await;
        Ok(())
    }

    /// A message of words and a keyboard that the front end has made itself.
    pub async fn post_keyboard(
        &self,
        envelope: &Envelope,
        message: &Message,
        keyboard: Keyboard,
    ) -> Result<Handle, ApiError> {
        let part = self.parts(message, Files::Forbidden).await.pop().unwrap_or_default();
        self.post_parts(envelope.to, envelope, vec![Part { keyboard, ..part }]).await
    }

    async fn parts<'a>(&self, message: &'a Message, files: Files) -> Vec<Part<'a>> {
        let mut parts =
            parts::of(message, files, &|channel, message| self.chats.link(channel, message));
        if let Some(last) = parts.last_mut() {
            callback::shorten(&self.store, &mut last.keyboard).await;
        }
        parts
    }

    async fn change(
        &self,
        old: Handle,
        what: &str,
        parameters: Value,
        media: Option<Media<'_>>,
        urgency: Urgency,
    ) -> Result<(), ApiError> {
        let method = &old.method("edit", what);
        let cost = if old.receiver.is_some() { Cost::Free } else { Cost::Edit };
        let (parameters, media) =
            (merge([old.address(), parameters]), media.map(|it| ("file", it)));
        match self.call(&Call { chat: old.chat, cost, urgency, method, parameters, media }).await {
            Err(error) if !error.says("not modified") => Err(error),
            _ => Ok(()),
        }
    }

    async fn delete(&self, old: Handle) -> Result<(), ApiError> {
        let (method, parameters) = (&old.method("delete", ""), old.address());
        let (cost, urgency) = (Cost::Free, Urgency::Notice);
        self.call(&Call { chat: old.chat, cost, urgency, method, parameters, media: None })
            .await
            .map(drop)
    }

    async fn remove_earlier_parts(&self, last: Handle) {
        if let Some(earlier) = self.earlier_parts.get(&last) {
            self.earlier_parts.remove(&last);
            self.remove_all(earlier).await;
        }
    }

    /// For parts without buttons, which do no harm if they stay.
    async fn remove_all(&self, parts: Vec<Handle>) {
        for part in parts {
            drop(self.delete(part).await);
        }
    }

    /// A post whose answer was lost may have arrived, so it is not made again here.
    async fn call(&self, call: &Call<'_>) -> Result<Value, ApiError> {
        let (deadline, retries) = match call.urgency {
            Urgency::Notice => (Instant::now() + OUTBOX_PATIENCE, false),
            Urgency::Until(deadline) => (deadline, true),
        };
        let mut backoff = FIRST_BACKOFF;
        loop {
            let error = match self.attempt(call).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let may_double =
                matches!(error, ApiError::Unanswered(_)) && call.method.starts_with("send");
            let wait = error.retry_after().unwrap_or(backoff);
            let is_worth_it = error.retry_after().is_some() || (retries && error.is_transient());
            if may_double || !is_worth_it || Instant::now() + wait > deadline {
                return Err(error);
            }
            sleep(wait).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Value, ApiError> {
        let Call { chat, cost, urgency, method, ref parameters, media } = *call;
        if matches!(urgency, Urgency::Notice) && cost == Cost::Post {
            while let Err(wait) = self.flood.admit_in_bulk(Instant::now()) {
                sleep(wait).await;
            }
        }
        self.flood.admit(chat, cost, Instant::now()).map_err(ApiError::Limited)?;
        let result = match media {
            Some((field, media)) => {
                let bytes = media.bytes().await?;
                let upload = Upload { field, name: media.name(), bytes: &bytes };
                self.api.upload(method, parameters, upload).await
            }
            None => self.api.call(method, parameters).await,
        };
        if let Err(ApiError::Limited(wait)) = result {
            tracing::warn!(method, seconds = wait.as_secs(), "Telegram asks the bot to slow down");
            self.flood.block(chat, Instant::now() + wait);
        }
        result
    }
}

impl Handle {
    fn address(self) -> Value {
        match self.receiver {
            None => json!({ "chat_id": self.chat, "message_id": self.id }),
            Some(user) => json!({
                "chat_id": self.chat, "receiver_user_id": user, "ephemeral_message_id": self.id,
            }),
        }
    }

    fn method(self, verb: &str, what: &str) -> String {
        format!("{verb}{}Message{what}", if self.receiver.is_some() { "Ephemeral" } else { "" })
    }
}

fn refuses_files(error: &ApiError) -> bool {
    let is_about_rights = error.says("rights to send") || error.says("chat send");
    matches!(error, ApiError::Undrawn | ApiError::Refused { code: 413, .. }) || is_about_rights
}

/// An edit without a keyboard removes the old one.
fn markup(keyboard: &Keyboard) -> Value {
    json!({ "reply_markup": (!keyboard.inline_keyboard.is_empty()).then_some(keyboard) })
}

/// All the fields of some objects, but for those that are null.
pub fn merge(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().flat_map(|object| match object {
        Value::Object(fields) => fields,
        _ => serde_json::Map::new(),
    });
    Value::Object(fields.filter(|(_, value)| !value.is_null()).collect())
}
