//! What is done about each event from the gateway.

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::Method;
use serenity::{
    all::{
        Context, Event, GuildId, Interaction, Message, RawEventHandler, Ready, UnknownEvent, UserId,
    },
    http::Route,
};
use tokio::sync::SetOnce;
use tokio_util::task::TaskTracker;

use super::{
    Courier, application, commands, incoming, interaction::InteractionResponder,
    mention::MentionResponder, rest::Call, servers::Servers,
};
use crate::{
    bot::{self, Audience, Reply, Request},
    jobs::{Responder, Service},
    model::Platform,
    text::say,
};

pub struct Handler {
    service: Service,
    courier: Arc<Courier>,
    servers: Servers,
    /// The requests being served. Once it is closed, no more are taken.
    in_hand: TaskTracker,
    /// The bot's own account. Events are handled at once, so one can overtake the one that tells it.
    me: SetOnce<UserId>,
}

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.interaction(event.interaction).await,
            Event::MessageCreate(event) => self.message(&event.message).await,
            Event::Ready(event) => self.ready(event.ready).await,
            Event::Resumed(_) => tracing::info!("Resumed the session with Discord"),
            Event::GuildCreate(event) => self.entered(event.guild.id).await,
            // A server that is unavailable has an outage, and the bot is still in it.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.servers.remove(event.guild.id);
                self.service.left(incoming::server(event.guild.id)).await;
            }
            Event::Unknown(event) => self.unreadable(event).await,
            _ => {}
        }
    }
}

impl Handler {
    pub fn new(
        service: Service,
        courier: Arc<Courier>,
        servers: Servers,
        in_hand: TaskTracker,
    ) -> Self {
        Self { service, courier, servers, in_hand, me: SetOnce::new() }
    }

    async fn ready(&self, ready: Ready) {
        let first = self.me.set(ready.user.id).is_ok();
        let shard = ready.shard.map_or(0, |shard| shard.id.0);
        tracing::info!(
            name = ready.user.name,
            shard,
            servers = ready.guilds.len(),
            "Connected to Discord"
        );
        let servers = ready.guilds.iter().map(|server| server.id);
        if let Some(all) = ready.shard.and_then(|shard| self.servers.listed(shard, servers)) {
            self.service
                .servers_are(Platform::Discord, all.into_iter().map(incoming::server))
                .await;
        }
        if first {
            let link = application::invite_link(ready.application.id);
            tracing::info!("Invite the bot to a server with {link}");
            commands::register(&self.courier.rest, ready.application.id).await;
        }
    }

    /// The bot has been added to a server, or is told again that it is in one.
    async fn entered(&self, guild_id: GuildId) {
        if self.servers.allows(guild_id.get()) {
            if self.servers.add(guild_id) {
                self.service.joined(incoming::server(guild_id)).await;
            }
            return;
        }
        let server = guild_id.get();
        tracing::warn!(server, "Leaving a server that is not in allowed_servers");
        let leave = Call::new(Method::DELETE, Route::UserMeGuild { guild_id }).insistent();
        if let Err(error) = self.courier.rest.call(&leave).await {
            tracing::warn!(server, %error, "The server could not be left, and is ignored");
        }
    }

    /// Serenity passes on, without a word, an event whose form it does not know.
    async fn unreadable(&self, event: UnknownEvent) {
        match event.kind.as_str() {
            "GUILD_CREATE" => {
                if let Ok(server) = serde_json::from_value(event.value["id"].clone()) {
                    self.entered(server).await;
                }
            }
            kind @ ("READY" | "INTERACTION_CREATE" | "MESSAGE_CREATE") => {
                tracing::warn!(kind, "An event from Discord could not be read");
            }
            _ => {}
        }
    }

    async fn interaction(&self, interaction: Interaction) {
        let Some(asked) = incoming::interaction(interaction, *self.me.wait().await) else { return };
        self.courier.may_attach.insert(asked.channel, asked.may_attach);
        let mut responder = InteractionResponder::new(
            self.courier.clone(),
            asked.ticket,
            asked.channel,
            asked.occasion,
        );
        if self.is_welcome(&asked.request) {
            return self.serve(asked.request, &mut responder).await;
        }
        let language = asked.request.language.unwrap_or_default();
        let refusal = bot::Message::new(language, say!(language, discord_private_bot));
        if let Err(error) = responder.respond(&Reply::Post(Audience::Caller, refusal)).await {
            tracing::debug!(%error, "A refusal was not delivered");
        }
    }

    async fn message(&self, message: &Message) {
        let request = incoming::message(message, *self.me.wait().await);
        let Some(request) = request.filter(|request| self.is_welcome(request)) else { return };
        let courier = self.courier.clone();
        self.serve(request, &mut MentionResponder::new(courier, message.channel_id, message.id))
            .await;
    }

    async fn serve(&self, request: Request, responder: &mut impl Responder) {
        let _in_hand = self.in_hand.token();
        if !self.in_hand.is_closed() {
            self.service.serve(request, responder).await;
        }
    }

    fn is_welcome(&self, request: &Request) -> bool {
        request.place.server.is_none_or(|server| self.servers.allows(server.number))
    }
}
