//! Inline mode: the results of a query, and the answer to a press on a message that one has become.

use std::{sync::Arc, time::Instant};

use async_trait::async_trait;
use serde_json::{Value, json};

use super::{
    chats,
    commands::{self, CommandLine, References},
    delivery::{CAPABILITIES, TelegramDelivery, permanent},
    entities,
    responder::{LONGEST_TOAST, PATIENCE, TelegramResponder, answer_press},
    sender::Urgency,
    wire::{InlineQuery, merge},
};
use crate::{
    chat::{
        Action, Capabilities, InlineAnswer, InlineResult, Invocation, Message, Person, Place,
        Reply, Request,
    },
    jobs::{DeliveryError, Responder},
    model::{ChannelId, External, Posted},
    text::{Text, say},
};

const PLAY: &str = "play";

pub fn place(channel: ChannelId) -> Place {
    Place {
        channel,
        server: None,
        external: Some(External::Inline),
        allows_threads: false,
        caller_manages_server: false,
        capabilities: Capabilities { busy_games_in_private: false, ..CAPABILITIES },
    }
}

/// `is_allowed` is whether the bot may play in that kind of chat.
pub async fn answer_query(
    delivery: &TelegramDelivery,
    query: &InlineQuery,
    caller: Person,
    is_allowed: bool,
) {
    let answer = if is_allowed {
        look_up(delivery, query, caller).await
    } else {
        let language = delivery.language(query.from.id, query.from.id, query.from.language()).await;
        InlineAnswer { results: Vec::new(), objection: Some(say!(language, inline_not_in_groups)) }
    };
    let article = |(id, InlineResult { title, description, message }): (usize, &InlineResult)| {
        let part = delivery.sender.inline_part(message);
        json!({
            "type": "article",
            "id": id.to_string(),
            "title": title.to_string(),
            "description": description.to_string(),
            "input_message_content": {
                "message_text": part.text.text(),
                "entities": part.text.entities(),
                "link_preview_options": { "is_disabled": true },
            },
            "reply_markup": part.keyboard,
        })
    };
    // The button above the results is the only place for a word to the one who types.
    let button = answer.objection.as_ref().map(|why| {
        json!({ "text": in_short(why), "start_parameter": commands::start_parameter("help") })
    });
    // A result names its challenger and its time, so Telegram must not show it again or to others.
    let parameters = merge([json!({
        "inline_query_id": query.id,
        "results": answer.results.iter().enumerate().map(article).collect::<Value>(),
        "cache_time": 0,
        "is_personal": true,
        "button": button,
    })]);
    if let Err(error) = delivery.api().call::<Value>("answerInlineQuery", &parameters).await {
        tracing::debug!(%error, "An inline query was not answered");
    }
}

async fn look_up(delivery: &TelegramDelivery, query: &InlineQuery, caller: Person) -> InlineAnswer {
    let (user, of_app) = (query.from.id, query.from.language());
    let line =
        CommandLine { name: PLAY.into(), rest: query.query.trim().into(), is_addressed: true };
    let read = line.invocation(delivery.language(user, user, of_app).await, &References::default());
    let unread = read.as_ref().err().map(|unread| unread.text.clone());
    let invocation = read.unwrap_or_else(|_| Invocation { name: PLAY.into(), values: Vec::new() });
    let request = Request {
        event: None,
        sent_at: None,
        language: of_app,
        place: place(ChannelId::of_private_chat(caller.id)),
        caller,
        action: Action::Command(invocation),
        inline_message: None,
    };
    let answer = delivery.sender.store.call_or_log(move |bot| bot.answer_inline(&request)).await;
    InlineAnswer { objection: answer.objection.or(unread), ..answer }
}

/// A text on one line, within the length of a toast.
fn in_short(text: &Text) -> String {
    let mut line = entities::one_line(&text.to_string());
    if entities::length(&line) > LONGEST_TOAST {
        while entities::length(&line) >= LONGEST_TOAST {
            line.pop();
        }
        line.push('…');
    }
    line
}

/// Answers a press on an inline message. An answer for the presser alone is a toast, or goes to
/// their private chat if it is more than words.
pub struct InlineResponder {
    delivery: Arc<TelegramDelivery>,
    query: String,
    message: String,
    /// It also holds the update back until the request is committed.
    private: TelegramResponder,
    has_edited: bool,
}

impl InlineResponder {
    pub fn new(
        delivery: Arc<TelegramDelivery>,
        query: String,
        message: String,
        private: TelegramResponder,
    ) -> Self {
        Self { delivery, query, message, private, has_edited: false }
    }

    /// The future borrows nothing, so it can be spawned while the answer is sent.
    pub fn acknowledge(&self, toast: Option<&Text>) -> impl Future<Output = bool> + use<> {
        let (delivery, query) = (self.delivery.clone(), self.query.clone());
        let (received, toast) = (self.private.received, toast.map(in_short));
        async move { answer_press(&delivery, &query, received, toast).await }
    }

    async fn edit(&mut self, message: &Message, drawn: Instant) -> Result<(), DeliveryError> {
        let (sender, urgency) = (&self.delivery.sender, Urgency::Until(drawn + PATIENCE));
        sender.edit_inline(&self.message, message, urgency, drawn..drawn).await?;
        self.has_edited = true;
        Ok(())
    }
}

#[async_trait]
impl Responder for InlineResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        // The time is taken before the next request can start, so that its edit counts as newer.
        let drawn = Instant::now();
        self.private.leave_batch();
        match reply {
            Reply::Edit(message) => {
                tokio::spawn(self.acknowledge(None));
                return Box::pin(self.edit(message, drawn)).await;
            }
            Reply::Post(_, message @ Message { picture: None, attachment: None, .. })
                if message.rows.is_empty() =>
            {
                self.acknowledge(Some(&message.text)).await;
            }
            Reply::Post(..) | Reply::Working(_) => {
                let (sent, language) =
                    (self.private.respond(reply).await, self.private.language().await);
                let toast = match sent {
                    Ok(()) => say!(language, inline_sent_in_private),
                    Err(_) => say!(language, telegram_not_shown),
                };
                self.acknowledge(Some(&toast)).await;
                return sent;
            }
            Reply::Dismiss | Reply::Silence | Reply::Suggest(_) => _ = self.acknowledge(None).await,
        }
        Ok(())
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        let posted = self.has_edited.then(|| chats::inline_message(&self.message));
        posted.ok_or_else(|| permanent("the inline message was not changed"))
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        if self.has_edited {
            Box::pin(self.edit(message, Instant::now())).await
        } else {
            self.private.update(message).await
        }
    }
}
