//! Posts, edits and removes messages, and falls back where the bot lacks a permission.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use async_trait::async_trait;
use parking_lot::RwLock;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{AutoArchiveDuration, ChannelId, MessageFlags, MessageId, UserId},
    builder::{CreateAllowedMentions, CreateThread, EditThread},
    http::Route,
};
use tokio::time::timeout;

use super::{
    components::{CAPABILITIES, label},
    error::{ErrorCode, RestError},
    external::ExternalPlaces,
    ids::{self, snowflake},
    markdown::CommandIds,
    payload::{self, FileHandling, Payload},
    priority::CallPriority,
    rest::{Body, Call, ResponseBody, Rest},
    shard::ShardStatus,
    webhook::{InteractionToken, TOKEN_LIFETIME, WebhookMessage},
};
use crate::{
    chat::{Audience, Capabilities, ExternalCall, Message},
    front_end::{Cache, cache},
    jobs::{Address, Connection, Delivery, DeliveryError},
    model::{self, GameId, Platform, Posted},
    text::bidi,
};

const THREAD_NAME_LENGTH: usize = 100;
const NONCE_LENGTH: usize = 25;
/// Long enough to stay far from Discord's ban on refused calls, and short enough that the bot is
/// soon back once someone has granted the permission.
const DENIAL_REMEMBERED: Duration = Duration::from_mins(1);
/// A game waits for its thread this long, and then starts in the channel.
const THREAD_TIMEOUT: Duration = Duration::from_secs(2);

/// What the bot does in a channel that needs a permission.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ability {
    Post,
    Attach,
    Reply,
}

#[derive(Clone, Copy)]
enum Change<'a> {
    Replace(&'a Message),
    RemoveControls,
    Delete,
}

pub struct DiscordDelivery {
    rest: Rest,
    pub(super) shards: RwLock<Vec<Arc<ShardStatus>>>,
    /// Known once the commands are registered.
    pub(super) command_ids: OnceLock<CommandIds>,
    pub(super) webhook_messages: Cache<MessageId, WebhookMessage>,
    /// The newest token in each channel, through which the bot can post where it may not itself.
    pub(super) channel_tokens: Cache<ChannelId, Arc<InteractionToken>>,
    /// The follow-ups posted, by nonce. Discord takes no nonce for them, so repeats are caught here.
    follow_ups: Cache<String, Posted>,
    pub(super) external: ExternalPlaces,
    denied: Cache<(ChannelId, Ability), ()>,
    private_channels: Cache<UserId, ChannelId>,
}

impl DiscordDelivery {
    pub fn new(rest: Rest) -> Self {
        Self {
            rest,
            shards: RwLock::default(),
            command_ids: OnceLock::new(),
            webhook_messages: cache::expiring(TOKEN_LIFETIME),
            channel_tokens: cache::expiring(TOKEN_LIFETIME),
            follow_ups: cache::expiring(TOKEN_LIFETIME),
            external: ExternalPlaces::new(),
            denied: cache::expiring(DENIAL_REMEMBERED),
            private_channels: cache::expiring(Duration::from_hours(24)),
        }
    }

    pub fn rest(&self) -> &Rest {
        &self.rest
    }

    /// Whether the bot has this permission, which it assumes until it is told otherwise.
    fn may(&self, channel: ChannelId, ability: Ability) -> bool {
        !self.denied.contains_key(&(channel, ability))
    }

    pub(super) fn note_permission(&self, channel: ChannelId, ability: Ability, is_granted: bool) {
        if is_granted {
            self.denied.invalidate(&(channel, ability));
        } else {
            self.denied.insert((channel, ability), ());
        }
    }

    /// Sends a message, and again without its files if Discord refuses those. `wrap` turns the
    /// message's JSON into the body of the call.
    pub(super) async fn send(
        &self,
        channel: ChannelId,
        call: &Call<'_>,
        message: &Message,
        wrap: impl Fn(Value) -> Value + Sync,
    ) -> Result<ResponseBody, RestError> {
        let send = async |files| {
            let body = || {
                let Payload { json, files } = Payload::new(message, files, self.command_ids.get());
                Body { json: Some(wrap(json)), files }
            };
            self.reopening(channel, || self.rest.call_with(call, body)).await
        };
        if !self.may(channel, Ability::Attach) {
            return send(FileHandling::Forbidden).await;
        }
        match send(FileHandling::Attached).await {
            Err(error)
                if error.is(ErrorCode::MISSING_PERMISSIONS) && Payload::has_files(message) =>
            {
                let response = send(FileHandling::Forbidden).await?;
                self.note_permission(channel, Ability::Attach, false);
                Ok(response)
            }
            Err(error) if error.is_too_large() => send(FileHandling::TooLarge).await,
            result => result,
        }
    }

    /// Posts a message, unless one with this nonce has just been posted.
    pub(super) async fn post_once(
        &self,
        channel_id: ChannelId,
        message: &Message,
        nonce: &str,
        reply_to: Option<MessageId>,
        priority: CallPriority,
    ) -> Result<Posted, RestError> {
        debug_assert!(nonce.len() <= NONCE_LENGTH, "{nonce}");
        if !self.may(channel_id, Ability::Post) || self.external.contains(channel_id) {
            return Err(RestError::Denied);
        }
        let call =
            Call::new(Method::POST, Route::ChannelMessages { channel_id }).with_priority(priority);
        let call = if priority == CallPriority::Notice { call } else { call.with_retries() };
        let post = |reply_to: Option<MessageId>| {
            self.send(channel_id, &call, message, move |mut json| {
                (json["nonce"], json["enforce_nonce"]) = (nonce.into(), true.into());
                if let Some(id) = reply_to {
                    json["message_reference"] =
                        json!({ "message_id": id, "fail_if_not_exists": false });
                }
                json
            })
        };
        let mut result = post(reply_to.filter(|_| self.may(channel_id, Ability::Reply))).await;
        if result.as_ref().is_err_and(|error| error.is(ErrorCode::REPLY_NEEDS_HISTORY)) {
            self.note_permission(channel_id, Ability::Reply, false);
            result = post(None).await;
        }
        if result.as_ref().is_err_and(RestError::is_denial) {
            self.note_permission(channel_id, Ability::Post, false);
        }
        Ok(ids::posted(channel_id, result?.id()?))
    }

    /// Posts through the channel's newest interaction, which takes no permission. With `only_for`,
    /// it is that person's newest, and the message is for them alone.
    async fn follow_up(
        &self,
        channel: ChannelId,
        only_for: Option<model::UserId>,
        message: &Message,
        nonce: &str,
    ) -> Result<Posted, RestError> {
        if let Some(posted) = self.follow_ups.get(nonce) {
            return Ok(posted);
        }
        let (token, audience) = match only_for {
            Some(user) => (self.external.own_tokens.get(&(channel, user)), Audience::Caller),
            None => (self.channel_tokens.get(&channel), Audience::Everyone),
        };
        let token = token.ok_or(RestError::NoToken)?;
        let id = match self.follow_up_with(token, channel, audience, message).await {
            Err(error) if !error.is_transient() && only_for.is_none() => {
                self.channel_tokens.invalidate(&channel);
                return Err(error);
            }
            result => result?,
        };
        self.follow_ups.insert(nonce.to_owned(), ids::posted(channel, id));
        Ok(ids::posted(channel, id))
    }

    pub(super) async fn follow_up_with(
        &self,
        token: Arc<InteractionToken>,
        channel: ChannelId,
        audience: Audience,
        message: &Message,
    ) -> Result<MessageId, RestError> {
        #[derive(Deserialize)]
        struct Sent {
            id: MessageId,
            flags: Option<MessageFlags>,
        }

        if !token.take_follow_up() {
            return Err(RestError::NoToken);
        }
        let application_id = token.application_id;
        let route = Route::WebhookFollowupMessages { application_id, token: &token.secret };
        let call = Call::new(Method::POST, route).with_priority(CallPriority::Notice);
        let wrap = |json| payload::for_audience(json, audience);
        let Sent { id, flags } = self.send(channel, &call, message, wrap).await?.parse()?;
        if audience == Audience::Everyone
            && flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL))
        {
            return Err(RestError::Denied);
        }
        self.webhook_messages.insert(id, WebhookMessage { token, follow_up: Some(id) });
        Ok(id)
    }

    /// Removes a game's last ping in a channel, so that pings do not push its board out of sight.
    async fn replace_ping(&self, channel: ChannelId, game: GameId, new: MessageId) {
        let pings = &self.external.pings;
        let old = pings.remove(&(channel, game)).filter(|old| old.follow_up != Some(new));
        if let Some(new) = self.webhook_messages.get(&new) {
            pings.insert((channel, game), new);
        }
        if let Some(old) = old.filter(|old| old.token.is_live()) {
            // A ping that stays does no harm.
            drop(self.change_at(channel, old.route(), Change::Delete).await);
        }
    }

    /// Makes a call, and once more after reopening its thread if Discord has archived that.
    async fn reopening<F: Future<Output = Result<ResponseBody, RestError>>>(
        &self,
        channel: ChannelId,
        call: impl Fn() -> F,
    ) -> Result<ResponseBody, RestError> {
        match call().await {
            Err(error)
                if error.is(ErrorCode::THREAD_ARCHIVED) && !self.external.contains(channel) =>
            {
                self.rest.call(&edit_thread(channel, &EditThread::new().archived(false))).await?;
                call().await
            }
            result => result,
        }
    }

    /// Changes a message through an interaction's token if it can, or else through its channel.
    async fn change(&self, posted: Posted, change: Change<'_>) -> Result<(), RestError> {
        let channel_id = snowflake(posted.channel.number);
        let message_id = snowflake(posted.message.number);
        match self.change_by_token(posted, change).await {
            Err(RestError::NoToken) if !self.external.contains(channel_id) => {
                let route = Route::ChannelMessage { channel_id, message_id };
                self.change_at(channel_id, route, change).await
            }
            result => result,
        }
    }

    async fn change_by_token(&self, posted: Posted, change: Change<'_>) -> Result<(), RestError> {
        let message_id: MessageId = snowflake(posted.message.number);
        let webhook = self.webhook_messages.get(&message_id).filter(|it| it.token.is_live());
        let webhook = webhook.ok_or(RestError::NoToken)?;
        match self.change_at(snowflake(posted.channel.number), webhook.route(), change).await {
            Err(error) if !error.is_transient() && !error.is(ErrorCode::UNKNOWN_MESSAGE) => {
                self.webhook_messages.invalidate(&message_id);
                Err(RestError::NoToken)
            }
            result => result,
        }
    }

    async fn change_at(
        &self,
        channel: ChannelId,
        route: Route<'_>,
        change: Change<'_>,
    ) -> Result<(), RestError> {
        let call = match change {
            Change::Replace(message) => {
                let call = Call::new(Method::PATCH, route).with_priority(CallPriority::Notice);
                return self.send(channel, &call, message, |json| json).await.map(drop);
            }
            Change::RemoveControls => Call::new(Method::PATCH, route).with_json(
                json!({ "components": [], "allowed_mentions": CreateAllowedMentions::new() }),
            ),
            Change::Delete => Call::new(Method::DELETE, route),
        };
        let call = call.with_priority(CallPriority::Cleanup);
        match self.reopening(channel, || self.rest.call(&call)).await {
            Err(error) if !error.is(ErrorCode::UNKNOWN_MESSAGE) => Err(error),
            _ => Ok(()),
        }
    }

    async fn private_channel(&self, user: UserId) -> Result<ChannelId, RestError> {
        if let Some(channel) = self.private_channels.get(&user) {
            return Ok(channel);
        }
        let call = Call::new(Method::POST, Route::UserMeDmChannels)
            .with_json(json!({ "recipient_id": user }))
            .with_priority(CallPriority::Notice);
        let channel = self.rest.call(&call).await?.id()?;
        self.private_channels.insert(user, channel);
        Ok(channel)
    }
}

#[async_trait]
impl Delivery for DiscordDelivery {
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
            Address::Channel(channel) => snowflake(channel.number),
            Address::Person(user) => self.private_channel(snowflake(user.number)).await?,
        };
        if let Some(posted) = self.follow_ups.get(nonce) {
            return Ok(posted);
        }
        Ok(match self.post_once(channel, message, nonce, None, CallPriority::Notice).await {
            Err(error) if error.is_denial() => {
                self.follow_up(channel, None, message, nonce).await?
            }
            result => result?,
        })
    }

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError> {
        Ok(self.change(posted, Change::Replace(message)).await?)
    }

    async fn remove_controls(&self, posted: Posted) -> Result<(), DeliveryError> {
        Ok(self.change(posted, Change::RemoveControls).await?)
    }

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError> {
        self.change(posted, Change::Delete).await?;
        self.webhook_messages.remove::<MessageId>(&snowflake(posted.message.number));
        Ok(())
    }

    async fn send_external(
        &self,
        call: &ExternalCall,
        message: &Message,
    ) -> Result<Posted, DeliveryError> {
        match *call {
            ExternalCall::Edit { posted, .. } => {
                self.change_by_token(posted, Change::Replace(message)).await?;
                Ok(posted)
            }
            ExternalCall::FollowUp { channel, only_for, ping_of, ref nonce } => {
                let channel = snowflake(channel.number);
                let posted = self.follow_up(channel, only_for, message, nonce).await?;
                if let Some(game) = ping_of {
                    self.replace_ping(channel, game, snowflake(posted.message.number)).await;
                }
                Ok(posted)
            }
        }
    }

    async fn open_thread(&self, on: Posted, name: &str) -> Result<model::ChannelId, DeliveryError> {
        let (channel_id, message_id) = (snowflake(on.channel.number), snowflake(on.message.number));
        let thread = CreateThread::new(thread_name(name))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let call = Call::new(Method::POST, Route::ChannelMessageThreads { channel_id, message_id })
            .with_json(json!(thread))
            .with_priority(CallPriority::Notice)
            .with_retries();
        let cause = match timeout(THREAD_TIMEOUT, self.rest.call(&call)).await {
            Ok(Err(error)) if !error.is(ErrorCode::THREAD_EXISTS) => error.to_string(),
            // A thread has the id of the message that it was opened on.
            Ok(_) => return Ok(ids::channel(snowflake(on.message.number))),
            Err(_) => "Discord was too slow to open a thread".into(),
        };
        Err(DeliveryError::Permanent { cause })
    }

    async fn update_thread(
        &self,
        thread: model::ChannelId,
        name: Option<&str>,
        archived: bool,
    ) -> Result<(), DeliveryError> {
        let thread = snowflake(thread.number);
        let open = || EditThread::new().archived(false);
        if let Some(name) = name {
            let rename = edit_thread(thread, &open().name(thread_name(name)));
            match timeout(THREAD_TIMEOUT, self.rest.call(&rename)).await {
                Ok(Ok(_)) if !archived => return Ok(()),
                // The limit on renaming lasts minutes, and no game should wait for that.
                Ok(Ok(_) | Err(RestError::Limited(_))) | Err(_) => {}
                Ok(Err(error)) => return Err(error.into()),
            }
        }
        if archived {
            let archive = edit_thread(thread, &EditThread::new().archived(true));
            return match self.rest.call(&archive.with_priority(CallPriority::Cleanup)).await {
                Err(error) if !error.is(ErrorCode::THREAD_ARCHIVED) => Err(error.into()),
                _ => Ok(()),
            };
        }
        // A change of this duration counts as activity, and so gives the thread another week.
        for duration in [AutoArchiveDuration::ThreeDays, AutoArchiveDuration::OneWeek] {
            self.rest.call(&edit_thread(thread, &open().auto_archive_duration(duration))).await?;
        }
        Ok(())
    }

    /// All shards count as one connection, since uptime is kept for the platform as a whole.
    fn connection(&self) -> Option<Connection> {
        let shards = self.shards.read();
        let each = shards.iter().map(|shard| *shard.connection.lock());
        let all = each.reduce(|one, other| {
            let (one, other) = (one?, other?);
            Some(Connection {
                since: one.since.max(other.since),
                confirmed: one.confirmed.min(other.confirmed),
            })
        });
        // While Cloudflare blocks the address, events arrive but none can be answered.
        all.flatten().filter(|_| !self.rest.is_banned())
    }

    fn probe(&self) {
        self.shards.read().iter().for_each(|shard| shard.probe.notify_one());
    }
}

fn edit_thread(channel_id: ChannelId, edit: &EditThread) -> Call<'static> {
    Call::new(Method::PATCH, Route::Channel { channel_id })
        .with_json(json!(edit))
        .with_priority(CallPriority::Notice)
}

/// Cleans a thread's name. It holds the players' names, and Discord has no escaping for it.
fn thread_name(name: &str) -> String {
    let is_kept = |letter: &char| !letter.is_control() && !bidi::is_override(*letter);
    let words =
        name.split_whitespace().map(|word| word.chars().filter(is_kept).collect::<String>());
    label(&words.collect::<Vec<_>>().join(" "), THREAD_NAME_LENGTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_threads_name_has_no_control_characters_and_is_never_blank() {
        assert_eq!(thread_name("Ay\u{7}şe\u{202e}\n–\tBob\0"), "Ayşe – Bob");
        assert_eq!(thread_name("\u{1b}\u{202e}"), "–");
    }
}
