//! Posts, edits and removes messages, within the flood limits.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::{
    api::{self, Api, ApiError, FormFile, LONG_TIMEOUT},
    callback,
    chats::{self, Chats, Destination},
    edits::{Drawn, EditQueues, QueuedEdit},
    flood::{Cost, FloodLimiter},
    links::AppEntry,
    parts::{self, FilePolicy, Media, Part},
    wire::{InlineKeyboard, MessageRef, merge},
};
use crate::{
    chat::Message,
    front_end::{Cache, cache},
    jobs::Executor,
};

/// Telegram lets a bot delete its messages only up to this age.
const DELETABLE: Duration = Duration::from_hours(48);
/// A call from the outbox waits at most this long for a limit. Then it frees its slot, and the
/// outbox tries again later.
const OUTBOX_PATIENCE: Duration = Duration::from_secs(1);

pub struct Sender {
    pub api: Api,
    pub chats: Chats,
    pub store: Executor,
    pub flood: FloodLimiter,
    /// The link to the bot's main Mini App, once Telegram has told whether there is one.
    pub main_app: OnceLock<Option<String>>,
    edits: EditQueues,
    /// For a message that was sent in parts: the earlier parts, keyed by the last. They are removed
    /// with it.
    earlier_parts: Cache<MessageRef, Vec<MessageRef>>,
}

#[derive(Clone, Copy)]
pub enum Urgency {
    /// Nobody is waiting, and the caller does any retrying.
    Notice,
    /// Someone is waiting, so the call is retried until this deadline.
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

impl Envelope {
    /// For an ordinary message.
    pub fn new(to: Destination, urgency: Urgency) -> Self {
        Self { to, cost: Cost::Post, urgency, receiver: None, extra: Value::Null }
    }
}

/// Which message is edited, and how.
#[derive(Clone)]
pub struct EditTarget {
    pub old: MessageRef,
    pub cost: Cost,
    pub urgency: Urgency,
    pub drawn: Drawn,
}

/// Whether a message has media. One that has cannot be edited into plain text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MessageKind {
    Media,
    /// Also used when the kind is not known.
    Text,
}

#[derive(Clone)]
struct Call<'a> {
    chat: i64,
    cost: Cost,
    urgency: Urgency,
    method: String,
    parameters: Value,
    /// The file to upload, and the parameter that it is sent as.
    media: Option<(&'static str, Media<'a>)>,
    /// The group must not see it, so it goes only to a server that is known to hide it.
    is_secret: bool,
    edit: Option<&'a QueuedEdit>,
}

#[derive(Deserialize)]
struct Receipt {
    message_id: i64,
    ephemeral_message_id: Option<i64>,
}

impl Sender {
    pub fn new(api: Api, chats: Chats, store: Executor, flood: FloodLimiter) -> Self {
        Self {
            api,
            chats,
            store,
            flood,
            main_app: OnceLock::new(),
            edits: EditQueues::new(),
            earlier_parts: cache::expiring(DELETABLE),
        }
    }

    /// Posts a message, and returns the part that has the buttons. It follows a group to its
    /// supergroup, uses the general topic if its own is gone, and leaves files out where the chat
    /// forbids them.
    pub async fn post(
        &self,
        envelope: &Envelope,
        message: &Message,
    ) -> Result<MessageRef, ApiError> {
        let (mut to, mut files) = (envelope.to, FilePolicy::Attached);
        loop {
            let error = match self
                .post_parts(to, envelope, self.parts(to.chat, message, files).await)
                .await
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
                _ if files == FilePolicy::Attached && refuses_files(&error) => {
                    files = FilePolicy::Forbidden;
                }
                _ => {
                    self.note_if_removed(to.chat, &error).await;
                    return Err(error);
                }
            }
        }
    }

    /// Notes that the bot is no longer in a group. The update that said so may have expired while
    /// the bot was down.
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
    ) -> Result<MessageRef, ApiError> {
        if envelope.receiver.is_some() && self.api.has_ephemeral().is_none() {
            self.probe_ephemeral(to, envelope).await?;
        }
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

    /// Whether the server keeps this ephemeral message private.
    pub async fn can_hide(&self, envelope: &Envelope) -> bool {
        if self.api.has_ephemeral().is_none() {
            drop(self.probe_ephemeral(envelope.to, envelope).await);
        }
        self.api.has_ephemeral() != Some(false)
    }

    /// Finds out whether the server hides ephemeral messages, by sending one that says nothing.
    async fn probe_ephemeral(&self, to: Destination, envelope: &Envelope) -> Result<(), ApiError> {
        let mut extra = envelope.extra.clone();
        extra["ephemeral_message_parameters"]["replace_callback_query_message"] = false.into();
        let envelope = Envelope { extra, ..*envelope };
        let probe = self.post_part(to, &envelope, envelope.urgency, &Part::default()).await?;
        self.api.set_has_ephemeral(Some(true));
        drop(self.delete(probe).await);
        Ok(())
    }

    async fn post_part(
        &self,
        Destination { chat, topic }: Destination,
        envelope: &Envelope,
        urgency: Urgency,
        part: &Part<'_>,
    ) -> Result<MessageRef, ApiError> {
        let place = json!({ "chat_id": chat, "message_thread_id": topic });
        let call = Call {
            chat,
            cost: envelope.cost,
            urgency,
            method: part.media.map_or("sendMessage", |media| media.kind().0).into(),
            parameters: merge([
                place,
                part.words(),
                markup(&part.keyboard),
                envelope.extra.clone(),
            ]),
            media: part.media.map(|media| (media.kind().1, media)),
            is_secret: envelope.receiver.is_some() && !part.is_empty(),
            edit: None,
        };
        let Receipt { message_id, ephemeral_message_id } =
            serde_json::from_value(self.call(call).await?)
                .map_err(|error| ApiError::Unanswered(error.to_string()))?;
        let receiver = envelope.receiver.filter(|_| ephemeral_message_id.is_some());
        let posted = MessageRef { chat, id: ephemeral_message_id.unwrap_or(message_id), receiver };
        if receiver == envelope.receiver {
            return Ok(posted);
        }
        tracing::error!(
            "The server at api_base is older than Bot API 10.3 and has no ephemeral messages. \
             Private answers go to private chats until it is upgraded"
        );
        self.api.set_has_ephemeral(Some(false));
        drop(self.delete(posted).await);
        Err(ApiError::NoEphemeral)
    }

    /// Says whether the message could be written into the old one. A photo cannot become text, nor
    /// one message two.
    pub async fn edit(
        &self,
        target: &EditTarget,
        kind: MessageKind,
        message: &Message,
    ) -> Result<bool, ApiError> {
        let Ok([part]) =
            <[Part; 1]>::try_from(self.parts(target.old.chat, message, FilePolicy::Attached).await)
        else {
            return Ok(false);
        };
        let (what, words) = match part.media {
            None if kind == MessageKind::Media => return Ok(false),
            None => ("Text", part.words()),
            Some(media) => {
                let file = json!({ "type": media.kind().1, "media": "attach://file" });
                ("Media", json!({ "media": merge([file, part.words()]) }))
            }
        };
        match self.edit_content(target, what, words, &part).await {
            Err(error) if error.says("no text in the message") || refuses_files(&error) => {
                Ok(false)
            }
            Err(error) => Err(error),
            Ok(()) => {
                self.remove_earlier_parts(target.old).await;
                Ok(true)
            }
        }
    }

    /// The only way to change a message that was sent in inline mode.
    pub async fn edit_inline(
        &self,
        id: &str,
        message: &Message,
        urgency: Urgency,
        drawn: Drawn,
    ) -> Result<(), ApiError> {
        // Telegram publishes no limit for these, so each message is paced as a private chat is.
        let chat = chats::inline_message(id).channel.number as i64;
        let edit = self.edits.join(MessageRef { chat, id: 0, receiver: None }, drawn);
        let mut part = self.inline_part(message);
        callback::shorten(&self.store, &mut part.keyboard).await;
        let address = json!({ "inline_message_id": id });
        let call = Call {
            chat,
            cost: Cost::Post,
            urgency,
            method: "editMessageText".into(),
            parameters: merge([address, part.words(), markup(&part.keyboard)]),
            media: None,
            is_secret: false,
            edit: Some(&edit),
        };
        self.call(call).await.map(drop)
    }

    /// A message as it can stand in any chat, with no upload.
    pub fn inline_part<'a>(&self, message: &'a Message) -> Part<'a> {
        let entry = AppEntry::Group(self.main_app.get().and_then(Option::as_deref));
        parts::of(message, FilePolicy::Forbidden, entry, &|_, _| None).pop().unwrap_or_default()
    }

    /// Keeps a photo, and writes the words and buttons of a message under it.
    pub async fn edit_caption(
        &self,
        target: &EditTarget,
        message: &Message,
    ) -> Result<(), ApiError> {
        let part = self
            .parts(target.old.chat, message, FilePolicy::Forbidden)
            .await
            .pop()
            .unwrap_or_default();
        let words =
            json!({ "caption": part.text.text(), "caption_entities": part.text.entities() });
        // The failed edit as text has just used this card's turn, so this one is not paced again.
        let target = EditTarget { cost: Cost::Edit, ..target.clone() };
        self.edit_content(&target, "Caption", words, &part).await
    }

    pub async fn edit_keyboard(
        &self,
        old: MessageRef,
        keyboard: &InlineKeyboard,
        urgency: Urgency,
    ) -> Result<(), ApiError> {
        let call =
            Call::on(old, old.method("edit", "ReplyMarkup"), markup(keyboard), Cost::Edit, urgency);
        self.call(call).await.map(drop)
    }

    /// Deletes a message, or takes its buttons away if it is too old to be deleted.
    pub async fn remove(&self, old: MessageRef) -> Result<(), ApiError> {
        match self.delete(old).await {
            Err(error) if error.says("can't be deleted") => {
                self.edit_keyboard(old, &InlineKeyboard::default(), Urgency::Notice).await?;
            }
            Err(error) if !error.says("not found") => return Err(error),
            _ => {}
        }
        self.edits.discard(old);
        self.remove_earlier_parts(old).await;
        Ok(())
    }

    /// Posts the text of a message with a keyboard that the front end has built itself.
    pub async fn post_keyboard(
        &self,
        envelope: &Envelope,
        message: &Message,
        keyboard: InlineKeyboard,
    ) -> Result<MessageRef, ApiError> {
        let part = self
            .parts(envelope.to.chat, message, FilePolicy::Forbidden)
            .await
            .pop()
            .unwrap_or_default();
        self.post_parts(envelope.to, envelope, vec![Part { keyboard, ..part }]).await
    }

    async fn parts<'a>(&self, chat: i64, message: &'a Message, files: FilePolicy) -> Vec<Part<'a>> {
        let main_app = self.main_app.get().and_then(Option::as_deref);
        let entry = if chat < 0 { AppEntry::Group(main_app) } else { AppEntry::Private };
        let mut parts =
            parts::of(message, files, entry, &|channel, message| self.chats.link(channel, message));
        if let Some(last) = parts.last_mut() {
            callback::shorten(&self.store, &mut last.keyboard).await;
        }
        parts
    }

    async fn edit_content(
        &self,
        target: &EditTarget,
        what: &str,
        words: Value,
        part: &Part<'_>,
    ) -> Result<(), ApiError> {
        let EditTarget { old, cost, urgency, drawn } = target.clone();
        let (edit, parameters) =
            (self.edits.join(old, drawn), merge([words, markup(&part.keyboard)]));
        let call = Call::on(old, old.method("edit", what), parameters, cost, urgency);
        let media = part.media.map(|media| ("file", media));
        self.call(Call { media, edit: Some(&edit), ..call }).await.map(drop)
    }

    async fn delete(&self, old: MessageRef) -> Result<(), ApiError> {
        let call =
            Call::on(old, old.method("delete", ""), Value::Null, Cost::Free, Urgency::Notice);
        self.call(call).await.map(drop)
    }

    async fn remove_earlier_parts(&self, last: MessageRef) {
        self.remove_all(self.earlier_parts.remove(&last).unwrap_or_default()).await;
    }

    /// Ignores failures, since parts without buttons do no harm if they stay.
    async fn remove_all(&self, parts: Vec<MessageRef>) {
        for part in parts {
            drop(self.delete(part).await);
        }
    }

    /// A server older than Bot API 10.3 refuses a whole message for one disabled button, so the
    /// call is then made again without those.
    async fn call(&self, mut call: Call<'_>) -> Result<Value, ApiError> {
        match self.call_with_retries(&call).await {
            Err(error) if error.says("text buttons") => {
                let rows = call.parameters["reply_markup"]["inline_keyboard"].as_array_mut();
                if let Some(rows) = rows {
                    for keys in rows.iter_mut().filter_map(Value::as_array_mut) {
                        keys.retain(|key| key["disabled"].is_null());
                    }
                    rows.retain(|keys| *keys != json!([]));
                }
                self.call_with_retries(&call).await
            }
            result => result,
        }
    }

    async fn call_with_retries(&self, call: &Call<'_>) -> Result<Value, ApiError> {
        let (deadline, retries) = match call.urgency {
            Urgency::Notice => (Instant::now() + OUTBOX_PATIENCE, false),
            Urgency::Until(deadline) => (deadline, true),
        };
        let is_worth_it = |error: &ApiError| match error {
            ApiError::Limited(_) => true,
            // A post whose answer was lost may have arrived, and would then be posted twice.
            ApiError::Unanswered(_) if call.method.starts_with("send") => false,
            _ => retries && error.is_transient(),
        };
        api::retry(Some(deadline), is_worth_it, || self.attempt_in_turn(call, deadline)).await
    }

    async fn attempt_in_turn(&self, call: &Call<'_>, deadline: Instant) -> Result<Value, ApiError> {
        let Some(edit) = call.edit else { return self.attempt(call).await };
        let turn = timeout(deadline.saturating_duration_since(Instant::now()), edit.turn()).await;
        let Some(_turn) = turn.map_err(|_| ApiError::Limited(OUTBOX_PATIENCE))? else {
            return Ok(Value::Null);
        };
        self.attempt(call).await.inspect(|_| edit.note_shown())
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Value, ApiError> {
        let Call { chat, cost, urgency, ref method, ref parameters, media, is_secret, .. } = *call;
        if is_secret && self.api.has_ephemeral() != Some(true) {
            return Err(ApiError::NoEphemeral);
        }
        if matches!(urgency, Urgency::Notice) && cost == Cost::Post {
            while let Err(wait) = self.flood.admit_in_bulk(Instant::now()) {
                sleep(wait).await;
            }
        }
        self.flood.admit(chat, cost, Instant::now()).map_err(ApiError::Limited)?;
        let result = match media {
            Some((field, media)) => {
                let bytes = media.bytes()?;
                let file = FormFile { field, name: media.name(), bytes: &bytes };
                self.api.upload(method, parameters, file).await
            }
            None => self.api.call_within(LONG_TIMEOUT, method, parameters).await,
        };
        match result {
            Err(ApiError::Limited(wait)) => {
                tracing::warn!(
                    method,
                    seconds = wait.as_secs(),
                    "Telegram asks the bot to slow down"
                );
                self.flood.block(chat, Instant::now() + wait);
                result
            }
            Err(error) if error.says("not modified") => Ok(Value::Null),
            _ => result,
        }
    }
}

impl Call<'_> {
    /// A call that changes a message. Ephemeral ones count against no limit.
    fn on(
        old: MessageRef,
        method: String,
        parameters: Value,
        cost: Cost,
        urgency: Urgency,
    ) -> Self {
        Self {
            chat: old.chat,
            cost: if old.receiver.is_some() { Cost::Free } else { cost },
            urgency,
            method,
            parameters: merge([old.address(), parameters]),
            media: None,
            is_secret: false,
            edit: None,
        }
    }
}

fn refuses_files(error: &ApiError) -> bool {
    let is_about_rights = error.says("rights to send") || error.says("chat send");
    matches!(error, ApiError::Undrawn | ApiError::Refused { code: 413, .. }) || is_about_rights
}

/// An edit without a keyboard removes the old one.
fn markup(keyboard: &InlineKeyboard) -> Value {
    json!({ "reply_markup": (!keyboard.inline_keyboard.is_empty()).then_some(keyboard) })
}
