//! Answers a request: an interaction through its token, and a plain message in its channel.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{ChannelId, MessageId},
    http::Route,
};

use super::{
    components,
    delivery::DiscordDelivery,
    error::{ErrorCode, RestError},
    ids,
    payload::for_audience,
    priority::CallPriority,
    rest::{Call, Object, ResponseBody},
    webhook::{InteractionToken, WebhookMessage},
};
use crate::{
    chat::{Action, Audience, Control, Message, Reply, Request},
    jobs::{Delivery, DeliveryError, ReplyEditor, Responder},
    model::{External, Posted, UserId},
};

#[derive(Clone, Copy)]
pub enum InteractionKind {
    Command,
    Autocomplete,
    Press(MessageId),
}

/// Discord's kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

impl Callback {
    fn with(self, data: Value) -> Value {
        let mut json = json!({ "type": self as u8 });
        json["data"] = data;
        json
    }
}

#[derive(Clone)]
pub struct InteractionResponder {
    delivery: Arc<DiscordDelivery>,
    original: WebhookMessage,
    channel: ChannelId,
    kind: InteractionKind,
    /// The message that the first response posted or edited, once it is known.
    message: Option<MessageId>,
    caller: UserId,
    external: Option<External>,
    /// The press is on a game's public message in an external place.
    is_on_external_board: bool,
    was_hidden: bool,
}

impl InteractionResponder {
    pub fn new(
        delivery: Arc<DiscordDelivery>,
        token: InteractionToken,
        channel: ChannelId,
        kind: InteractionKind,
        request: &Request,
    ) -> Self {
        let original = WebhookMessage { token: Arc::new(token), follow_up: None };
        let (caller, external) = (request.caller.id, request.place.external);
        let is_on_board = matches!(&request.action, Action::Press { id, audience: Audience::Everyone, .. }
            if Control::read(id).is_some_and(|control| control.game().is_some()));
        Self {
            delivery,
            original,
            channel,
            kind,
            message: None,
            caller,
            external,
            is_on_external_board: is_on_board && external.is_some(),
            was_hidden: false,
        }
    }

    /// Sends a private answer as a follow-up. As the first response it would take the token's right
    /// to edit the pressed board, which whatever the answer leads to has to change.
    async fn answer_beside_board(&mut self, message: &Message) -> Result<(), DeliveryError> {
        self.respond(&Reply::Silence).await?;
        let token = self.original.token.clone();
        let id =
            self.delivery.follow_up_with(token, self.channel, Audience::Caller, message).await?;
        (self.original.follow_up, self.message) = (Some(id), Some(id));
        Ok(())
    }

    /// Lets the outbox post through this interaction.
    fn offer_token(&self) {
        let token = &self.original.token;
        if self.external == Some(External::Muted) {
            self.delivery.external.own_tokens.insert((self.channel, self.caller), token.clone());
        } else if !self.was_hidden {
            self.delivery.channel_tokens.insert(self.channel, token.clone());
        }
    }

    /// Sends the first response, and returns what Discord tells of the message that it posted.
    async fn call_back(&self, reply: &Reply) -> Result<Option<Receipt>, RestError> {
        let InteractionToken { interaction_id, secret, .. } = &*self.original.token;
        let route = Route::InteractionResponse { interaction_id: *interaction_id, token: secret };
        let call = || Call::new(Method::POST, route).with_retries();
        let posting = || call().with_query("?with_response=true");
        let (delivery, rest) = (&self.delivery, self.delivery.rest());
        let post = async |audience, message| {
            let wrap = |json| Callback::Message.with(for_audience(json, audience));
            delivery.send(self.channel, &posting(), message, wrap).await
        };
        let response = match (self.kind, reply) {
            (InteractionKind::Autocomplete, reply) => {
                let list = if let Reply::Suggest(list) = reply { list.as_slice() } else { &[] };
                let json = Callback::Suggestions.with(json!(components::suggestions(list)));
                rest.call(&call().with_json(json)).await?
            }
            (_, Reply::Post(audience, message)) => post(*audience, message).await?,
            (_, Reply::Working(audience)) => {
                let json = Callback::DeferredMessage.with(for_audience(json!({}), *audience));
                rest.call(&posting().with_json(json)).await?
            }
            (InteractionKind::Press(_), Reply::Edit(message)) => {
                let wrap = |json| Callback::Update.with(json);
                delivery.send(self.channel, &call(), message, wrap).await?
            }
            (InteractionKind::Press(_), Reply::Dismiss | Reply::Silence | Reply::Suggest(_)) => {
                let json = json!({ "type": Callback::DeferredUpdate as u8 });
                rest.call(&call().with_json(json)).await?
            }
            (InteractionKind::Command, Reply::Edit(message)) => {
                post(Audience::Caller, message).await?
            }
            (InteractionKind::Command, Reply::Dismiss | Reply::Silence | Reply::Suggest(_)) => {
                return Ok(None);
            }
        };
        Ok(posted_message(&response))
    }

    async fn delete_original(&self) -> Result<(), RestError> {
        let call = Call::new(Method::DELETE, self.original.route()).with_retries();
        match self.delivery.rest().call(&call).await {
            Err(error) if !error.is(ErrorCode::UNKNOWN_MESSAGE) => Err(error),
            _ => Ok(()),
        }
    }

    /// Lets later edits of the message go through this interaction's token.
    fn remember(&mut self, message: MessageId) -> MessageId {
        self.delivery.webhook_messages.insert(message, self.original.clone());
        *self.message.insert(message)
    }
}

#[async_trait]
impl Responder for InteractionResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        if let Reply::Post(Audience::Caller, message) = reply
            && self.is_on_external_board
            && !message.rows.is_empty()
        {
            return self.answer_beside_board(message).await;
        }
        let receipt = match self.call_back(reply).await {
            // An attempt that seemed to fail had arrived after all.
            Err(error) if error.is(ErrorCode::ALREADY_ACKNOWLEDGED) => None,
            result => result?,
        };
        let posted = receipt.map(|it| it.message);
        self.was_hidden = matches!(reply, Reply::Post(Audience::Everyone, _))
            && receipt.is_some_and(|it| it.is_ephemeral);
        match (self.kind, reply) {
            (InteractionKind::Press(pressed), Reply::Edit(_) | Reply::Silence) => {
                self.remember(pressed);
            }
            (InteractionKind::Press(_), Reply::Dismiss) => self.delete_original().await?,
            // These leave no message, so their token cannot post a follow-up.
            (InteractionKind::Autocomplete, _)
            | (InteractionKind::Command, Reply::Dismiss | Reply::Silence | Reply::Suggest(_)) => {
                return Ok(());
            }
            // A follow-up would fill in the deferred response, so this token is not offered for one.
            (_, Reply::Working(_)) => {
                self.message = posted;
                return Ok(());
            }
            // Most replies are never edited, so their token is kept only if `locate` is called.
            _ => self.message = posted,
        }
        self.offer_token();
        Ok(())
    }

    fn was_hidden(&self) -> bool {
        self.was_hidden && self.external.is_some()
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        let message = if let Some(known) = self.message {
            known
        } else {
            let call = Call::new(Method::GET, self.original.route()).with_retries();
            self.delivery.rest().call(&call).await?.id()?
        };
        Ok(ids::posted(self.channel, self.remember(message)))
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        let call = Call::new(Method::PATCH, self.original.route()).with_retries();
        let edited = self.delivery.send(self.channel, &call, message, |json| json).await?.id()?;
        self.remember(edited);
        Ok(())
    }

    fn editor(&self) -> Option<Box<dyn ReplyEditor>> {
        Some(Box::new(self.clone()))
    }

    async fn fetch(&mut self, source: &str) -> Result<Vec<u8>, DeliveryError> {
        Ok(self.delivery.rest().download(source).await?)
    }
}

#[async_trait]
impl ReplyEditor for InteractionResponder {
    async fn edit(&self, message: &Message) -> Result<(), DeliveryError> {
        if !self.original.token.is_live() {
            return Err(DeliveryError::Permanent { cause: "the token has run out".into() });
        }
        self.clone().update(message).await
    }
}

#[derive(Clone, Copy)]
struct Receipt {
    message: MessageId,
    is_ephemeral: bool,
}

/// Reads the answer to a callback that was made `with_response`.
fn posted_message(response: &ResponseBody) -> Option<Receipt> {
    #[derive(Deserialize)]
    struct CallbackResponse {
        interaction: Interaction,
        resource: Option<Resource>,
    }
    #[derive(Deserialize)]
    struct Interaction {
        response_message_id: Option<MessageId>,
        response_message_ephemeral: Option<bool>,
    }
    #[derive(Deserialize)]
    struct Resource {
        message: Option<Object<MessageId>>,
    }

    let CallbackResponse { interaction, resource } = response.parse().ok()?;
    let message = interaction.response_message_id.or_else(|| Some(resource?.message?.id))?;
    Some(Receipt { message, is_ephemeral: interaction.response_message_ephemeral == Some(true) })
}

/// Answers a message that mentions the bot, or a private one.
#[derive(Clone)]
pub struct MessageResponder {
    delivery: Arc<DiscordDelivery>,
    channel: ChannelId,
    is_on_server: bool,
    question: MessageId,
    answer: Option<Posted>,
}

impl MessageResponder {
    pub fn new(delivery: Arc<DiscordDelivery>, question: &serenity::all::Message) -> Self {
        let (channel, is_on_server) = (question.channel_id, question.guild_id.is_some());
        Self { delivery, channel, is_on_server, question: question.id, answer: None }
    }

    async fn post(&mut self, audience: Audience, message: &Message) -> Result<(), DeliveryError> {
        let is_refusal = audience == Audience::Caller && self.is_on_server;
        let priority = if is_refusal { CallPriority::Refusal } else { CallPriority::Reply };
        let (nonce, reply_to) = (format!("re{}", self.question), Some(self.question));
        let posted = self.delivery.post_once(self.channel, message, &nonce, reply_to, priority);
        self.answer = Some(posted.await?);
        Ok(())
    }
}

#[async_trait]
impl Responder for MessageResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        match reply {
            Reply::Post(audience, message) => self.post(*audience, message).await,
            Reply::Edit(message) => self.update(message).await,
            Reply::Suggest(_) | Reply::Working(_) | Reply::Dismiss | Reply::Silence => Ok(()),
        }
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        self.answer.ok_or_else(|| DeliveryError::Permanent { cause: "nothing was posted".into() })
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        match self.answer {
            Some(answer) => self.delivery.edit(answer, message).await,
            None => self.post(Audience::Everyone, message).await,
        }
    }

    fn editor(&self) -> Option<Box<dyn ReplyEditor>> {
        self.answer.map(|_| Box::new(self.clone()) as _)
    }
}

#[async_trait]
impl ReplyEditor for MessageResponder {
    async fn edit(&self, message: &Message) -> Result<(), DeliveryError> {
        self.clone().update(message).await
    }
}
