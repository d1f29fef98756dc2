//! What an interaction's token lets the bot do after its first response.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use serenity::{
    all::{ApplicationId, InteractionId, MessageId},
    http::Route,
};

/// A token lasts 15 minutes; the rest is a margin.
pub const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

/// The right to answer an interaction, and to change that answer for a quarter of an hour.
pub struct InteractionToken {
    pub application_id: ApplicationId,
    pub interaction_id: InteractionId,
    pub secret: String,
    pub received: Instant,
    pub follow_ups_left: AtomicU32,
}

impl InteractionToken {
    /// Counts a follow-up, if the token can make one more.
    pub fn take_follow_up(&self) -> bool {
        let less = |left: u32| left.checked_sub(1);
        self.is_live()
            && self.follow_ups_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, less).is_ok()
    }

    pub fn is_live(&self) -> bool {
        self.received.elapsed() < TOKEN_LIFETIME
    }
}

/// A message that can be changed through an interaction's token. Such calls need no access to the
/// channel, and count against neither its rate limit nor the global one.
#[derive(Clone)]
pub struct WebhookMessage {
    pub token: Arc<InteractionToken>,
    /// None is the message that the first response posted or edited.
    pub follow_up: Option<MessageId>,
}

impl WebhookMessage {
    pub fn route(&self) -> Route<'_> {
        let (application_id, token) = (self.token.application_id, self.token.secret.as_str());
        match self.follow_up {
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token, message_id },
        }
    }
}
