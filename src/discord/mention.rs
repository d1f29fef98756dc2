//! Answers a plain message: one that mentions the bot, or a private one.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::json;
use serenity::all::{ChannelId, MessageId};

use super::{
    Courier,
    courier::post_once,
    error::{Code, RestError},
    incoming,
    payload::Payload,
    rest::Answer,
};
use crate::{
    bot::{Message, Reply},
    jobs::{Delivery, DeliveryError, Responder},
    model::Posted,
};

pub struct MentionResponder {
    courier: Arc<Courier>,
    channel: ChannelId,
    asked_in: MessageId,
    answer: Option<Posted>,
}

impl MentionResponder {
    pub fn new(courier: Arc<Courier>, channel: ChannelId, asked_in: MessageId) -> Self {
        Self { courier, channel, asked_in, answer: None }
    }

    async fn post(&self, message: &Message, as_reply: bool) -> Result<Answer, RestError> {
        let nonce = format!("re{}", self.asked_in);
        let send = |mut payload: Payload| {
            if as_reply {
                let reference = json!({ "message_id": self.asked_in, "fail_if_not_exists": false });
                payload = payload.with("message_reference", reference);
            }
            post_once(payload, self.channel, &nonce).insistent()
        };
        self.courier.show(self.channel, message, send).await
    }
}

#[async_trait]
impl Responder for MentionResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        match reply {
            Reply::Post(_, message) | Reply::Edit(message) => self.update(message).await,
            Reply::Suggest(_) | Reply::Working(_) | Reply::Silence => Ok(()),
        }
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        self.answer.ok_or_else(|| DeliveryError::Permanent { cause: "nothing was posted".into() })
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        if let Some(answer) = self.answer {
            return self.courier.edit(answer, message).await;
        }
        let answer = match self.post(message, true).await {
            Err(error) if error.is(Code::REPLY_NEEDS_HISTORY) => self.post(message, false).await,
            result => result,
        };
        self.answer = Some(incoming::posted(self.channel, answer?.id()?));
        Ok(())
    }
}
