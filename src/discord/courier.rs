//! Posts, edits and removes messages, and finds a way where the first one is closed.

use std::{num::NonZero, sync::Arc};

use async_trait::async_trait;
use reqwest::Method;
use serde_json::json;
use serenity::{
    all::{AutoArchiveDuration, ChannelId, MessageId, UserId},
    builder::{CreateThread, EditThread},
    http::Route,
};

use super::{
    Rest,
    controls::{CAPABILITIES, label},
    error::{Code, RestError},
    gateway::Connection,
    incoming,
    interaction::Ticket,
    payload::Payload,
    recent::Recent,
    rest::{Answer, Call},
};
use crate::{
    bot::{Capabilities, Message},
    jobs::{Address, Delivery, DeliveryError},
    model::{self, Platform, Posted},
};

const THREAD_NAME: usize = 100;
const NONCE: usize = 25;

pub struct Courier {
    pub(super) rest: Rest,
    pub(super) connection: Connection,
    /// Messages that answered an interaction. Its token reaches them without a rate limit, and
    /// without access to their channel.
    pub(super) tickets: Recent<MessageId, Arc<Ticket>>,
    pub(super) may_attach: Recent<ChannelId, bool>,
    private_channels: Recent<UserId, ChannelId>,
}

impl Courier {
    pub fn new(rest: Rest) -> Self {
        let (connection, tickets, may_attach, private_channels) = Default::default();
        Self { rest, connection, tickets, may_attach, private_channels }
    }

    pub fn rest(&self) -> &Rest {
        &self.rest
    }

    /// Sends a message by the call that `send` makes of it: with its files, or else without.
    pub(super) async fn show<'a>(
        &self,
        channel: ChannelId,
        message: &Message,
        send: impl Fn(Payload) -> Call<'a>,
    ) -> Result<Answer, RestError> {
        if self.may_attach.get(&channel) == Some(false) {
            return self.call_in(channel, &send(Payload::without_files(message))).await;
        }
        let call = send(Payload::new(message).await);
        match self.call_in(channel, &call).await {
            Err(error) if error.is(Code::MISSING_PERMISSIONS) && !call.files.is_empty() => {
                let answer = self.call_in(channel, &send(Payload::without_files(message))).await?;
                self.may_attach.insert(channel, false);
                Ok(answer)
            }
            result => result,
        }
    }

    /// Makes a call, and reopens its thread if Discord has archived that.
    async fn call_in(&self, channel_id: ChannelId, call: &Call<'_>) -> Result<Answer, RestError> {
        match self.rest.call(call).await {
            Err(error) if error.is(Code::THREAD_ARCHIVED) => {
                let reopen = Call::new(Method::PATCH, Route::Channel { channel_id })
                    .with_json(json!(EditThread::new().archived(false)));
                self.rest.call(&reopen).await?;
                self.rest.call(call).await
            }
            result => result,
        }
    }

    /// Acts on a message through its ticket, or else through its channel.
    async fn reach(&self, posted: Posted, change: Option<&Message>) -> Result<(), RestError> {
        let (channel_id, message_id) = (id(posted.channel.number), id(posted.message.number));
        if let Some(ticket) = self.tickets.get(&message_id) {
            match self.change(channel_id, ticket.original(), change).await {
                Err(error) if !error.may_pass() && !error.is(Code::UNKNOWN_MESSAGE) => {
                    self.tickets.remove(&message_id);
                }
                result => return result,
            }
        }
        self.change(channel_id, Route::ChannelMessage { channel_id, message_id }, change).await
    }

    /// Makes the message at `route` the given one, or deletes it.
    async fn change(
        &self,
        channel: ChannelId,
        route: Route<'_>,
        to: Option<&Message>,
    ) -> Result<(), RestError> {
        match to {
            Some(message) => {
                self.show(channel, message, |edit| edit.sent_by(Method::PATCH, route)).await?
            }
            None => self.call_in(channel, &Call::new(Method::DELETE, route)).await?,
        };
        Ok(())
    }

    async fn private_channel(&self, user: UserId) -> Result<ChannelId, RestError> {
        if let Some(channel) = self.private_channels.get(&user) {
            return Ok(channel);
        }
        let call = Call::new(Method::POST, Route::UserMeDmChannels)
            .with_json(json!({ "recipient_id": user }));
        let channel = self.rest.call(&call).await?.id()?;
        self.private_channels.insert(user, channel);
        Ok(channel)
    }
}

#[async_trait]
impl Delivery for Courier {
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    async fn post(
        &self,
        to: Address,
        message: &Message,
        nonce: &str,
    ) -> Result<Posted, DeliveryError> {
        let channel = match to {
            Address::Channel(channel) => id(channel.number),
            Address::Person(user) => self.private_channel(id(user.number)).await?,
        };
        let answer =
            self.show(channel, message, |payload| post_once(payload, channel, nonce)).await?;
        Ok(incoming::posted(channel, answer.id()?))
    }

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError> {
        Ok(self.reach(posted, Some(message)).await?)
    }

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError> {
        match self.reach(posted, None).await {
            Err(error) if !error.is(Code::UNKNOWN_MESSAGE) => Err(error.into()),
            _ => {
                self.tickets.remove(&id(posted.message.number));
                Ok(())
            }
        }
    }

    async fn open_thread(&self, on: Posted, name: &str) -> Result<model::ChannelId, DeliveryError> {
        let (channel_id, message_id) = (id(on.channel.number), id(on.message.number));
        let thread = CreateThread::new(label(name, THREAD_NAME))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let call = Call::new(Method::POST, Route::ChannelMessageThreads { channel_id, message_id })
            .with_json(json!(thread));
        let thread = match self.rest.call(&call).await {
            // A thread has the id of the message that it was opened on.
            Err(error) if error.is(Code::THREAD_EXISTS) => id(on.message.number),
            answer => answer?.id()?,
        };
        Ok(incoming::channel(thread))
    }

    fn is_connected(&self) -> bool {
        self.connection.is_up()
    }
}

/// Posts a message, unless one with this nonce has just been posted.
pub fn post_once(payload: Payload, channel_id: ChannelId, nonce: &str) -> Call<'static> {
    debug_assert!(nonce.len() <= NONCE, "{nonce}");
    let payload = payload.with("nonce", nonce).with("enforce_nonce", true);
    payload.sent_by(Method::POST, Route::ChannelMessages { channel_id })
}

/// Serenity's form of a stored id. No id of Discord's is 0, so that becomes one that names nothing.
fn id<Id: From<NonZero<u64>>>(number: u64) -> Id {
    NonZero::new(number).unwrap_or(NonZero::<u64>::MIN).into()
}
