//! What a front end implements: answering a request, and sending messages outside any request.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use prometheus_client::metrics::counter::Counter;

use super::metrics::Metrics;
use crate::{
    chat::{Capabilities, ExternalCall, Message, Reply},
    model::{ChannelId, Platform, Posted, UserId},
};

pub(super) const LONGEST_BACKOFF: Duration = Duration::from_mins(1);

/// Answers one request.
#[async_trait]
pub trait Responder: Send {
    /// Is told before the first answer if the request has changed something.
    fn note_carried_out(&mut self) {}

    /// Gives the first answer. It is called once.
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError>;

    /// Whether the platform has shown the caller alone an answer that was meant for everyone.
    fn was_hidden(&self) -> bool {
        false
    }

    /// The message that the answer posted or edited.
    async fn locate(&mut self) -> Result<Posted, DeliveryError>;

    /// Replaces the answer, or fills in one that was [`Reply::Working`].
    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError>;

    /// A way to change the answer after the request is done, if the platform has one.
    fn editor(&self) -> Option<Box<dyn ReplyEditor>> {
        None
    }

    /// The bytes of a file that came with the request. It may stop reading once they are more than
    /// [`Upload::MAX_BYTES`](crate::chat::Upload::MAX_BYTES).
    async fn fetch(&mut self, _source: &str) -> Result<Vec<u8>, DeliveryError> {
        Err(DeliveryError::Permanent { cause: "such a request has no files".into() })
    }

    /// How long [`Self::fetch`] may take. The default leaves time to answer within three seconds.
    fn time_to_fetch(&self) -> Duration {
        Duration::from_millis(1_500)
    }
}

/// Changes an answer that has been given, even one that only its caller sees.
#[async_trait]
pub trait ReplyEditor: Send + Sync {
    async fn edit(&self, message: &Message) -> Result<(), DeliveryError>;
}

/// Sends messages outside any request. A call makes one attempt, in bounded time, and the outbox
/// does the retrying.
#[async_trait]
pub trait Delivery: Send + Sync {
    fn platform(&self) -> Platform;

    /// What the platform can do in any channel, for messages that answer no request.
    fn capabilities(&self) -> Capabilities;

    /// Posts a message. One with the `nonce` of a recent one is not posted again; that one is returned.
    async fn post(
        &self,
        to: Address,
        message: &Message,
        nonce: &str,
    ) -> Result<Posted, DeliveryError>;

    async fn edit(&self, posted: Posted, message: &Message) -> Result<(), DeliveryError>;

    /// Takes a message's buttons and menus away, and leaves the rest.
    async fn remove_controls(&self, posted: Posted) -> Result<(), DeliveryError>;

    async fn remove(&self, posted: Posted) -> Result<(), DeliveryError>;

    /// Edits or posts a message in a place that the bot is no member of, and returns it.
    async fn send_external(
        &self,
        _call: &ExternalCall,
        _message: &Message,
    ) -> Result<Posted, DeliveryError> {
        Err(DeliveryError::Permanent { cause: "the platform has no external places".into() })
    }

    /// Opens a thread on a message, or returns the one that it has. No game should wait for a
    /// thread, so every failure is permanent.
    async fn open_thread(&self, on: Posted, name: &str) -> Result<ChannelId, DeliveryError>;

    /// Archives a thread, or else opens it and restarts its idle time. A new name is dropped if
    /// the platform will not take it soon. A platform without threads has nothing to do.
    async fn update_thread(
        &self,
        _thread: ChannelId,
        _name: Option<&str>,
        _archived: bool,
    ) -> Result<(), DeliveryError> {
        Ok(())
    }

    /// None while players cannot reach the bot, and their clocks then stand still. The default
    /// is for a front end with no network between it and its players.
    fn connection(&self) -> Option<Connection> {
        Some(Connection::local())
    }

    /// Asks for the connection to be confirmed soon, where that does not happen by itself.
    fn probe(&self) {}

    /// The longest wait between two attempts, unless the platform asks for more.
    fn longest_backoff(&self) -> Duration {
        LONGEST_BACKOFF
    }
}

/// An unbroken connection on which a platform passes on what players send.
#[derive(Clone, Copy)]
pub struct Connection {
    /// When it was made. A new value shows an outage, however short that was.
    pub since: Instant,
    /// All that players sent until this moment has arrived. It may have died in silence since.
    pub confirmed: Instant,
}

impl Connection {
    /// One with no network in it, which cannot break.
    pub fn local() -> Self {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self { since: *START, confirmed: Instant::now() }
    }

    pub fn new() -> Self {
        let now = Instant::now();
        Self { since: now, confirmed: now }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Channel(ChannelId),
    /// The private conversation with this person.
    Person(UserId),
}

/// Why something was not delivered. No cause holds a token or a URL.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DeliveryError {
    /// It may work later, and the platform may have said when.
    #[error("{cause}")]
    Transient { cause: String, retry_after: Option<Duration> },
    /// Trying again cannot help: the place is gone, locked or closed to the bot.
    #[error("{cause}")]
    Permanent { cause: String },
}

/// Counts how one platform's deliveries end.
#[derive(Clone)]
pub(super) struct DeliveryCounters {
    delivered: Counter,
    retried: Counter,
    undeliverable: Counter,
}

impl DeliveryCounters {
    pub fn new(metrics: &Metrics, platform: Platform) -> Self {
        let counter = |name, help| metrics.counter(platform, name, help);
        Self {
            delivered: counter("deliveries", "Later posts, edits and removals that worked"),
            retried: counter("delivery_retries", "Deliveries that failed for now"),
            undeliverable: counter("undeliverable", "Deliveries that failed for good"),
        }
    }

    /// A permanent failure becomes None, so that only what is worth retrying stays an error.
    pub fn record<T>(&self, result: Result<T, DeliveryError>) -> Result<Option<T>, DeliveryError> {
        match result {
            Ok(value) => {
                self.delivered.inc();
                Ok(Some(value))
            }
            Err(DeliveryError::Permanent { cause }) => {
                self.undeliverable.inc();
                tracing::info!(cause, "a delivery was refused");
                Ok(None)
            }
            Err(transient) => {
                self.retried.inc();
                Err(transient)
            }
        }
    }
}
