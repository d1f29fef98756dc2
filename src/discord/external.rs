//! Places that someone has brought the bot to by their own install. The bot can make no call on such
//! a channel, and has only the tokens of recent interactions.

use std::sync::Arc;

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelId, InteractionContext,
    Permissions,
};

use super::webhook::{InteractionToken, TOKEN_LIFETIME, WebhookMessage};
use crate::{
    front_end::{Cache, cache},
    model::{External, GameId, UserId},
};

/// How many follow-ups a token makes there.
pub const FOLLOW_UPS: u32 = 5;

/// What is known of such places. It lasts as long as a token does.
pub struct ExternalPlaces {
    channels: Cache<ChannelId, ()>,
    /// Each person's newest token in each channel, for a message that is for them alone.
    pub own_tokens: Cache<(ChannelId, UserId), Arc<InteractionToken>>,
    /// Each game's last ping in each channel.
    pub pings: Cache<(ChannelId, GameId), WebhookMessage>,
}

impl ExternalPlaces {
    pub fn new() -> Self {
        Self {
            channels: cache::expiring(TOKEN_LIFETIME),
            own_tokens: cache::expiring(TOKEN_LIFETIME),
            pings: cache::expiring(TOKEN_LIFETIME),
        }
    }

    pub fn note(&self, channel: ChannelId, is_external: bool) {
        if is_external {
            self.channels.insert(channel, ());
        } else {
            self.channels.invalidate(&channel);
        }
    }

    pub fn contains(&self, channel: ChannelId) -> bool {
        self.channels.contains_key(&channel)
    }
}

/// None where the bot is present. `member` has the caller's permissions, on a server.
pub fn kind_of_place(
    AuthorizingIntegrationOwners(owners): &AuthorizingIntegrationOwners,
    context: Option<InteractionContext>,
    member: Option<Permissions>,
) -> Option<External> {
    let is_by_user = |it: &AuthorizingIntegrationOwner| {
        matches!(it, AuthorizingIntegrationOwner::UserInstall(_))
    };
    let has_only_user_install = !owners.is_empty() && owners.iter().all(is_by_user);
    match context {
        Some(InteractionContext::PrivateChannel) => Some(External::Shared),
        _ if !has_only_user_install => None,
        Some(InteractionContext::BotDm) => Some(External::Private),
        _ if member.is_some_and(|held| !held.administrator() && !held.use_external_apps()) => {
            Some(External::Muted)
        }
        _ => Some(External::Shared),
    }
}
