//! Answers a slash command, a press or a request for suggestions.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, ChannelId, InteractionId, InteractionResponseFlags, MessageId},
    http::Route,
};

use super::{
    Courier, controls,
    error::{Code, RestError},
    incoming,
    payload::Payload,
    rest::Call,
};
use crate::{
    bot::{Audience, Message, Reply},
    jobs::{DeliveryError, Responder},
    model::Posted,
};

/// The right to answer an interaction, and to change that answer for a quarter of an hour.
pub struct Ticket {
    pub application_id: ApplicationId,
    pub interaction_id: InteractionId,
    pub token: String,
}

impl Ticket {
    /// The way to the message that the answer posted or edited.
    pub fn original(&self) -> Route<'_> {
        let application_id = self.application_id;
        Route::WebhookOriginalInteractionResponse { application_id, token: &self.token }
    }

    fn respond(&self, kind: Response, data: Option<Value>) -> Call<'_> {
        let route =
            Route::InteractionResponse { interaction_id: self.interaction_id, token: &self.token };
        let mut json = json!({ "type": kind as u8 });
        if let Some(data) = data {
            json["data"] = data;
        }
        Call::new(Method::POST, route).with_json(json).insistent()
    }

    fn respond_with(&self, kind: Response, payload: Payload) -> Call<'_> {
        Call { files: payload.files, ..self.respond(kind, Some(payload.json)) }
    }
}

/// Discord's kinds of first response.
#[derive(Clone, Copy)]
enum Response {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Clone, Copy)]
pub enum Occasion {
    Command,
    Typing,
    Press(MessageId),
}

pub struct InteractionResponder {
    courier: Arc<Courier>,
    ticket: Arc<Ticket>,
    channel: ChannelId,
    occasion: Occasion,
    /// The message that the answer posted or edited, once it is known.
    message: Option<MessageId>,
}

impl InteractionResponder {
    pub fn new(
        courier: Arc<Courier>,
        ticket: Ticket,
        channel: ChannelId,
        occasion: Occasion,
    ) -> Self {
        Self { courier, ticket: Arc::new(ticket), channel, occasion, message: None }
    }

    async fn send(&self, reply: &Reply) -> Result<(), RestError> {
        let (Self { courier, ticket, channel, .. }, rest) = (self, &self.courier.rest);
        let post = |audience, message| {
            courier.show(*channel, message, move |payload| {
                ticket.respond_with(Response::Message, payload.with("flags", flags(audience)))
            })
        };
        match (self.occasion, reply) {
            (Occasion::Typing, reply) => {
                let suggested =
                    if let Reply::Suggest(list) = reply { list.as_slice() } else { &[] };
                let data = json!(controls::suggestions(suggested));
                rest.call(&ticket.respond(Response::Suggestions, Some(data))).await?
            }
            (_, Reply::Post(audience, message)) => post(*audience, message).await?,
            (_, Reply::Working(audience)) => {
                let data = json!({ "flags": flags(*audience) });
                rest.call(&ticket.respond(Response::DeferredMessage, Some(data))).await?
            }
            (Occasion::Press(_), Reply::Edit(message)) => {
                let update = |payload| ticket.respond_with(Response::Update, payload);
                courier.show(*channel, message, update).await?
            }
            (Occasion::Press(_), Reply::Silence | Reply::Suggest(_)) => {
                rest.call(&ticket.respond(Response::DeferredUpdate, None)).await?
            }
            (Occasion::Command, Reply::Edit(message)) => post(Audience::Caller, message).await?,
            (Occasion::Command, Reply::Silence | Reply::Suggest(_)) => return Ok(()),
        };
        Ok(())
    }

    fn found(&mut self, message: MessageId) -> MessageId {
        self.courier.tickets.insert(message, self.ticket.clone());
        *self.message.insert(message)
    }
}

#[async_trait]
impl Responder for InteractionResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        match self.send(reply).await {
            // An attempt that seemed to fail had arrived after all.
            Err(error) if error.is(Code::ALREADY_ACKNOWLEDGED) => {}
            result => result?,
        }
        if let (Occasion::Press(pressed), Reply::Edit(_) | Reply::Silence) = (self.occasion, reply)
        {
            self.found(pressed);
        }
        Ok(())
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        let message = if let Some(known) = self.message {
            known
        } else {
            let call = Call::new(Method::GET, self.ticket.original()).insistent();
            let message = self.courier.rest.call(&call).await?.id()?;
            self.found(message)
        };
        Ok(incoming::posted(self.channel, message))
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        let edit =
            |payload: Payload| payload.sent_by(Method::PATCH, self.ticket.original()).insistent();
        let edited = self.courier.show(self.channel, message, edit).await?.id()?;
        self.found(edited);
        Ok(())
    }
}

fn flags(audience: Audience) -> u64 {
    match audience {
        Audience::Everyone => 0,
        Audience::Caller => InteractionResponseFlags::EPHEMERAL.bits(),
    }
}
