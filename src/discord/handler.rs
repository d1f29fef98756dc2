//! Acts on each event from the gateway.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use serde::de::DeserializeOwned;
use serenity::{
    all::{
        ApplicationId, Event, Guild, GuildId, Interaction, Message, Ready, Role, UnknownEvent,
        UserId,
    },
    http::Route,
};
use tokio::{sync::SetOnce, time::timeout};
use tokio_util::task::TaskTracker;

use super::{
    application::{self, Application},
    clock_offset::ClockOffset,
    commands,
    delivery::DiscordDelivery,
    ids,
    incoming::EventReader,
    responders::{InteractionResponder, MessageResponder},
    rest::Call,
    servers::Servers,
};
use crate::{
    chat::{self, Audience, PlatformLinks, Reply, Request},
    jobs::{Responder, Runner},
    model::Platform,
    text::say,
};

/// The first requests wait this long for the commands' ids, without which none is clickable.
const REGISTRATION_WAIT: Duration = Duration::from_secs(1);

pub struct EventHandler {
    runner: Runner,
    delivery: Arc<DiscordDelivery>,
    servers: Servers,
    clock_offset: ClockOffset,
    /// The requests being served. Once it is closed, no more are taken.
    in_flight: TaskTracker,
    /// The bot's own account. Events are handled concurrently, so they wait for this.
    me: SetOnce<UserId>,
}

impl EventHandler {
    pub fn new(runner: Runner, delivery: Arc<DiscordDelivery>, servers: Servers) -> Arc<Self> {
        runner.set_channels(Platform::Discord, servers.channels.clone());
        let (clock_offset, in_flight, me) = Default::default();
        Arc::new(Self { runner, delivery, servers, clock_offset, in_flight, me })
    }

    pub fn handle(self: &Arc<Self>, event: Event) {
        // Not in a task, which could run after a request that must find a channel closed.
        self.servers.channels.note(&event);
        let handler = self.clone();
        // Each kind is spawned apart, so that a request's task is no larger than it needs to be.
        match event {
            Event::InteractionCreate(event) => {
                tokio::spawn(async move { handler.interaction(event.interaction).await })
            }
            Event::MessageCreate(event) => {
                tokio::spawn(async move { handler.message(&event.message).await })
            }
            other => tokio::spawn(handler.lifecycle(other)),
        };
    }

    pub async fn finish_requests(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    /// Handles the events that are about the session and the servers, and are no requests.
    async fn lifecycle(self: Arc<Self>, event: Event) {
        match event {
            Event::Ready(event) => self.ready(event.ready).await,
            Event::Resumed(_) => tracing::info!("Resumed the session with Discord"),
            Event::GuildCreate(event) => {
                event.guild.roles.values().for_each(|role| self.note_role(event.guild.id, role));
                self.joined(event.guild.id).await;
            }
            Event::GuildRoleCreate(event) => self.note_role(event.role.guild_id, &event.role),
            // A server that is unavailable has an outage, and the bot is still in it.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.servers.remove(event.guild.id);
                self.runner.left(ids::server(event.guild.id)).await;
            }
            Event::Unknown(event) => self.unreadable(event).await,
            _ => {}
        }
    }

    async fn ready(self: Arc<Self>, ready: Ready) {
        let shard = ready.shard.map_or(0, |shard| shard.id.0);
        let (name, servers) = (&ready.user.name, ready.guilds.len());
        tracing::info!(name, shard, servers, "Connected to Discord");
        let servers = ready.guilds.iter().map(|server| server.id);
        if let Some(all) = ready.shard.and_then(|shard| self.servers.listed(shard, servers)) {
            self.runner.servers_are(Platform::Discord, all.into_iter().map(ids::server)).await;
        }
        if shard == 0 && !self.me.initialized() {
            let link = application::invite_link(ready.application.id);
            tracing::info!("Invite the bot to a server with {link}");
            let registration =
                tokio::spawn(self.clone().set_up(ready.application.id, ready.user.id));
            drop(timeout(REGISTRATION_WAIT, registration).await);
            let _ = self.me.set(ready.user.id);
        }
    }

    /// Reads the settings in the developer portal, and registers the commands to suit them.
    async fn set_up(self: Arc<Self>, id: ApplicationId, me: UserId) {
        let application = Application::fetch(self.delivery.rest()).await;
        let application = application
            .inspect_err(|error| tracing::warn!(%error, "The portal's settings could not be read"))
            .ok();
        let policy = application.as_ref().and_then(|it| it.privacy_policy_url.clone());
        if let Some(url) = policy.filter(|url| !url.is_empty()) {
            self.runner.set_privacy_policy(Platform::Discord, url);
        }
        let is_public =
            self.servers.allows_all() && application.as_ref().is_none_or(|it| it.bot_public);
        let for_users = application.map(|it| it.allows_user_install());
        if for_users == Some(true) {
            self.runner.set_install_link(application::install_link(id));
        }
        let install = match for_users {
            Some(true) => application::install_link(id),
            _ => application::invite_link(id),
        };
        let (profile, install) =
            (format!("https://discord.com/users/{me}"), is_public.then_some(install));
        self.runner.set_links(
            Platform::Discord,
            PlatformLinks { profile: Some(profile), install, share: None },
        );
        if let Some(ids) = commands::register(self.delivery.rest(), id, for_users).await {
            self.delivery.command_ids.get_or_init(|| ids);
        }
    }

    /// Notes the role that Discord made for the bot. It has the bot's name, so people mention it by mistake.
    fn note_role(&self, server: GuildId, role: &Role) {
        if let Some(bot) = role.tags.bot_id
            && self.me.get().is_none_or(|me| *me == bot)
        {
            self.servers.add_bot_role(server, bot, role.id);
        }
    }

    /// The bot has been added to a server, or is told again that it is in one.
    async fn joined(&self, guild_id: GuildId) {
        if self.servers.allows(guild_id.get()) {
            if self.servers.add(guild_id) {
                self.runner.joined(ids::server(guild_id)).await;
            }
            return;
        }
        let server = guild_id.get();
        tracing::warn!(server, "Leaving a server that is not in allowed_servers");
        let leave = Call::new(Method::DELETE, Route::UserMeGuild { guild_id }).with_retries();
        if let Err(error) = self.delivery.rest().call(&leave).await {
            tracing::warn!(server, %error, "The server could not be left, and is ignored");
        }
    }

    /// Serenity drops the error of an event that it cannot parse, so it is parsed again for the log.
    async fn unreadable(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        fn cause<T: DeserializeOwned>(value: &serde_json::Value) -> Option<String> {
            T::deserialize(value).err().map(|error| error.to_string())
        }

        let cause = match kind.as_str() {
            "READY" => cause::<Ready>(&value),
            "GUILD_CREATE" => cause::<Guild>(&value),
            "INTERACTION_CREATE" => cause::<Interaction>(&value),
            "MESSAGE_CREATE" => cause::<Message>(&value),
            _ => return,
        };
        tracing::warn!(kind, cause, "An event from Discord could not be read");
        if kind == "GUILD_CREATE"
            && let Ok(server) = serde_json::from_value(value["id"].clone())
        {
            self.joined(server).await;
        }
    }

    /// The reader for the interaction or message with this id.
    async fn reader(&self, id: u64) -> EventReader<'_> {
        let sent_at = self.clock_offset.to_local(ids::made_at(id), self.runner.now());
        EventReader { me: *self.me.wait().await, servers: &self.servers, sent_at }
    }

    async fn interaction(&self, interaction: Interaction) {
        let reader = self.reader(interaction.id().get()).await;
        let Some(incoming) = reader.interaction(interaction) else { return };
        let (request, channel) = (incoming.request, incoming.channel);
        for (ability, is_granted) in incoming.abilities {
            self.delivery.note_permission(channel, ability, is_granted);
        }
        self.delivery.external.note(channel, request.place.external.is_some());
        let mut responder = InteractionResponder::new(
            self.delivery.clone(),
            incoming.token,
            channel,
            incoming.kind,
            &request,
        );
        if incoming.is_allowed {
            return self.serve(request, &mut responder).await;
        }
        let language = request.language.unwrap_or_default();
        let refusal = chat::Message::new(language, say!(language, discord_private_bot));
        if let Err(error) = responder.respond(&Reply::Post(Audience::Caller, refusal)).await {
            tracing::debug!(%error, "A refusal was not delivered");
        }
    }

    async fn message(&self, message: &Message) {
        let reader = self.reader(message.id.get()).await;
        if message.author.id != reader.me {
            self.runner.note_talk(ids::posted(message.channel_id, message.id));
        }
        let request = reader.message(message);
        let Some(request) = request.filter(|request| self.is_allowed(request)) else { return };
        self.serve(request, &mut MessageResponder::new(self.delivery.clone(), message)).await;
    }

    async fn serve(&self, request: Request, responder: &mut impl Responder) {
        let _in_flight = self.in_flight.token();
        if !self.in_flight.is_closed() {
            self.runner.serve(request, responder).await;
        }
    }

    fn is_allowed(&self, request: &Request) -> bool {
        request.place.server.is_none_or(|server| self.servers.allows(server.number))
    }
}
