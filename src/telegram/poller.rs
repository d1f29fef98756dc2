//! Fetches updates by long polling.
//!
//! Asking for the next batch makes Telegram discard the last, so the next poll waits until every
//! update is committed, though not for the answers. Chats are served in parallel, and the updates
//! of each chat in order.

use std::{
    collections::HashSet,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBackoff};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    sync::oneshot,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::task::TaskTracker;

use super::{
    api::{ApiError, BACKOFF},
    chats, commands,
    delivery::TelegramDelivery,
    description,
    handler::UpdateHandler,
    order::AnswerOrder,
    responder::Intake,
    wire::{ChatMessage, Me, Update, merge},
};
use crate::{
    chat::PlatformLinks,
    front_end::drawing,
    jobs::{Connection, Delivery, Runner},
    model::Platform,
};

const KINDS: [&str; 5] =
    ["message", "edited_message", "callback_query", "inline_query", "my_chat_member"];
/// No game is lost on time until a poll has ended, so polls are short. Telegram raises a shorter
/// timeout to this one.
const LONG_POLL: Duration = Duration::from_secs(3);
/// The most updates that Telegram gives at once. More may be waiting behind a batch of this size.
const FULL_BATCH: usize = 100;
const MARGIN: Duration = Duration::from_secs(4);
/// Nothing is fetched while a batch is served, so one that takes longer counts as an outage.
const LONGEST_BATCH: Duration = Duration::from_secs(2);
/// A poll that brings nothing new takes at least this long, even if the server answers at once.
const SHORTEST_POLL: Duration = Duration::from_millis(200);
/// After a week of silence ids may begin anew, and an old offset could discard new updates.
const OFFSET_LIFETIME: Duration = Duration::from_hours(24);
/// A fault that lasts is logged again at this interval.
const LOG_INTERVAL: Duration = Duration::from_mins(1);

pub struct Poller {
    delivery: Arc<TelegramDelivery>,
    runner: Runner,
    allowed_groups: HashSet<i64>,
    order: AnswerOrder,
    in_flight: TaskTracker,
}

/// What has been going wrong since the last poll that worked.
struct Failures {
    backoff: ExponentialBackoff,
    last_logged: Option<(String, Instant)>,
}

impl Poller {
    /// With no `allowed_groups`, every group is allowed.
    pub fn new(
        delivery: Arc<TelegramDelivery>,
        runner: Runner,
        allowed_groups: HashSet<i64>,
    ) -> Self {
        Self {
            delivery,
            runner,
            allowed_groups,
            order: AnswerOrder::new(),
            in_flight: TaskTracker::new(),
        }
    }

    /// Serves updates. It returns only if the token is rejected and Telegram is the only platform
    /// (`is_alone`). Otherwise it keeps trying.
    pub async fn run(&self, mut me: Option<Me>, is_alone: bool) -> ApiError {
        drawing::warm_up();
        let (api, mut failures) = (self.delivery.api(), Failures::new());
        // Dropping the set cancels the registration of commands when the bot stops.
        let (mut handler, mut registration) = (None, JoinSet::new());
        let mut offset: Option<(i64, Instant)> = None;
        let mut last_answer = Instant::now();
        loop {
            let result = match (&handler, me.take()) {
                (None, None) => api.me().await.map(|found| me = Some(found)),
                (None, Some(me)) => {
                    let delivery = self.delivery.clone();
                    registration.spawn(async move {
                        commands::register(delivery.api()).await;
                        description::set(delivery.api()).await;
                    });
                    handler = Some(self.start_handler(me));
                    Ok(())
                }
                (Some(handler), _) => {
                    offset.take_if(|(_, since)| since.elapsed() > OFFSET_LIFETIME);
                    let last = self
                        .poll(handler, offset.map(|(offset, _)| offset), &mut last_answer)
                        .await;
                    last.map(|last| offset = last.map(|id| (id + 1, Instant::now())).or(offset))
                }
            };
            match result {
                Ok(()) => failures = Failures::new(),
                Err(error @ ApiError::TokenRejected) if is_alone => return error,
                Err(error) => self.recover(&error, &mut failures).await,
            }
        }
    }

    fn start_handler(&self, me: Me) -> Arc<UpdateHandler> {
        tracing::info!("Play on Telegram at {}", me.link());
        let bot = self.delivery.sender.store.bot();
        bot.set_start_link(me.start_link());
        bot.set_ticket_secret(self.delivery.api().token().expose());
        let share = Some("https://t.me/share/url".into());
        self.runner
            .set_links(Platform::Telegram, PlatformLinks { share, ..PlatformLinks::default() });
        self.delivery.sender.main_app.get_or_init(|| me.app_link());
        let (delivery, runner) = (self.delivery.clone(), self.runner.clone());
        Arc::new(UpdateHandler::new(delivery, runner, me, self.allowed_groups.clone()))
    }

    /// Serves one batch, and returns the id of its last update.
    async fn poll(
        &self,
        handler: &Arc<UpdateHandler>,
        offset: Option<i64>,
        last_answer: &mut Instant,
    ) -> Result<Option<i64>, ApiError> {
        // After an outage the poll does not wait for updates, so that the connection is confirmed
        // at once.
        let wait = self.delivery.connection().map_or(Duration::ZERO, |_| LONG_POLL);
        let asked = Instant::now();
        let parameters = merge([
            json!({ "offset": offset, "timeout": wait.as_secs(), "allowed_updates": KINDS }),
        ]);
        let batch: Vec<Value> =
            self.delivery.api().call_within(wait + MARGIN, "getUpdates", &parameters).await?;
        // Updates may have waited at Telegram for as long as the bot was not polling.
        let gap = asked.duration_since(*last_answer).min(LONGEST_BATCH);
        *last_answer = Instant::now();
        let received = last_answer.checked_sub(gap).unwrap_or(asked);
        let mut serving =
            pin!(self.serve(handler, batch.iter().filter_map(read).collect(), received));
        // The bot counts as connected only after a batch that was served promptly, so that nobody
        // loses on time while their move is waiting.
        if timeout(LONGEST_BATCH, &mut serving).await.is_err() {
            self.lose_connection();
            tracing::warn!("A slow update holds up polling, and the clocks stand meanwhile");
            serving.await;
        } else if batch.len() < FULL_BATCH {
            let mut connection = self.delivery.connection.lock();
            let connection = connection.get_or_insert_with(|| {
                tracing::info!("Connected to Telegram");
                Connection::new()
            });
            // An answer may have been slow to arrive, so it confirms the connection only up to when
            // Telegram sent it.
            connection.confirmed =
                if batch.is_empty() { Instant::now().min(asked + wait) } else { asked };
        }
        let last = batch.iter().rev().find_map(|update| update["update_id"].as_i64());
        if !wait.is_zero() && last.is_none_or(|id| Some(id + 1) == offset) {
            sleep(SHORTEST_POLL.saturating_sub(asked.elapsed())).await;
        }
        Ok(last)
    }

    async fn serve(&self, handler: &Arc<UpdateHandler>, updates: Vec<Update>, received: Instant) {
        let chats = &self.delivery.sender.chats;
        for update in &updates {
            if let Some((old, new)) = update.message.as_ref().and_then(ChatMessage::migration) {
                chats.migrate(old, new).await;
            }
        }
        let mut by_chat: FxHashMap<i64, Vec<_>> = FxHashMap::default();
        for update in updates {
            let (chat, user) = source(&update);
            let turn = self.order.join(chat, user);
            by_chat.entry(chats.origin(chat)).or_default().push((update, turn));
        }
        let mut committing = JoinSet::new();
        for updates in by_chat.into_values() {
            let (handler, in_flight) = (handler.clone(), self.in_flight.clone());
            committing.spawn(async move {
                for (update, turn) in updates {
                    let ((committed, is_committed), handler) =
                        (oneshot::channel(), handler.clone());
                    let intake = Intake { received, committed, turn };
                    in_flight.spawn(async move { Box::pin(handler.handle(update, intake)).await });
                    drop(is_committed.await);
                }
            });
        }
        while committing.join_next().await.is_some() {}
    }

    fn lose_connection(&self) {
        self.delivery.connection.lock().take();
        self.runner.connection_lost(self.delivery.platform());
    }

    async fn recover(&self, error: &ApiError, failures: &mut Failures) {
        self.lose_connection();
        // The server that comes back may be of another version.
        self.delivery.api().set_has_ephemeral(None);
        let cause = error.to_string();
        let is_new = (failures.last_logged.as_ref())
            .is_none_or(|(last, since)| *last != cause || since.elapsed() > LOG_INTERVAL);
        if error.says("webhook") {
            tracing::warn!("A webhook is set, which keeps updates from the bot; deleting it");
            let deleted = self.delivery.api().call::<Value>("deleteWebhook", &json!({})).await;
            drop(deleted.inspect_err(|error| tracing::error!(%error, "The webhook stays")));
        } else if is_new {
            if matches!(error, ApiError::Refused { code: 409, .. }) {
                tracing::error!(
                    cause,
                    "Another poller is using this Telegram token; stop one of the two"
                );
            } else {
                tracing::error!(cause, "Cannot connect to Telegram; will try again");
            }
            failures.last_logged = Some((cause, Instant::now()));
        }
        sleep(error.retry_after().max(failures.backoff.next()).unwrap_or_default()).await;
    }

    /// Waits for the requests in flight. Call it once [`Self::run`] has been dropped.
    pub async fn finish_requests(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }
}

impl Failures {
    fn new() -> Self {
        Self { backoff: BACKOFF.build(), last_logged: None }
    }
}

/// Skips an update that is unknown or unreadable, without logging what people wrote in it.
fn read(update: &Value) -> Option<Update> {
    let id = update["update_id"].as_i64();
    let kind = update.as_object()?.keys().find(|key| *key != "update_id").map(String::as_str);
    if !kind.is_some_and(|kind| KINDS.contains(&kind)) {
        tracing::info!(id, kind, "Skipped an update of an unknown kind");
        return None;
    }
    let read = Update::deserialize(update).ok();
    if read.is_none() {
        tracing::warn!(id, kind, "Skipped an update from Telegram that could not be read");
    }
    read
}

/// The chat and the person that an update comes from.
fn source(update: &Update) -> (i64, i64) {
    match (
        update.message.as_ref().or(update.edited_message.as_ref()),
        &update.callback_query,
        &update.my_chat_member,
    ) {
        (Some(message), ..) => (message.chat.id, message.from.as_ref().map_or(0, |from| from.id)),
        (_, Some(query), _) => {
            let inline = query.inline_message_id.as_deref().map(chats::inline_message);
            let chat = query.message.as_ref().map(|it| it.chat.id);
            (chat.or(inline.map(|it| it.channel.number as i64)).unwrap_or(0), query.from.id)
        }
        (.., change) => (change.as_ref().map_or(0, |change| change.chat.id), 0),
    }
}
