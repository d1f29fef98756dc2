//! Serves one platform's requests: admits each, answers it, and starts the work that follows.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use prometheus_client::metrics::{counter::Counter, gauge::Gauge, histogram::Histogram};

use super::{
    admission::Admission,
    code_replies::CodeReplies,
    delivery::Responder,
    dispatcher::Dispatcher,
    edits::{Edit, Edits},
    engine_pool::{EnginePool, Priority},
    executor::{Executor, Tasks},
    live_players::LivePlayers,
    metrics::{Counted, Metrics},
    pipeline::{Lane, Pipeline},
    recent_events::RecentEvents,
    uploads::Uploads,
};
use crate::{
    chat::{Action, Capabilities, Message, Reply, Request, Response, Showing, Step, Work},
    engine::Engine,
    model::{GameId, Platform, UserId},
};

/// What the request servers of all platforms share.
#[derive(Clone)]
pub struct Backend {
    /// Runs the requests themselves.
    pub pipeline: Pipeline,
    pub live_players: LivePlayers,
    /// Runs what follows from requests.
    pub jobs: Executor,
    pub tasks: Tasks,
    pub engines: Arc<EnginePool>,
    pub dispatcher: Dispatcher,
    pub code_replies: Arc<CodeReplies>,
}

impl Backend {
    pub async fn search<T: Send + 'static>(
        &self,
        user: UserId,
        is_first: bool,
        step: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let priority =
            if is_first { Priority::Interactive(Some(user)) } else { Priority::Background };
        let bot = self.jobs.bot().clone();
        let charged = move |engine: &mut Engine, time| {
            let began = Instant::now();
            let result = step(engine, time);
            bot.charge_engine_time(user, began.elapsed());
            result
        };
        self.engines.run(priority, charged).await
    }
}

pub struct RequestServer {
    backend: Backend,
    admission: Admission,
    /// Those in a live game have places of their own, which a flood of others cannot take.
    live_admission: Admission,
    /// A repeated event gets no answer, since that might overtake the answer to the first. The
    /// store cannot tell: it may know only the events that changed something.
    recent_events: RecentEvents,
    edits: Edits,
    uploads: Uploads,
    received: Counter,
    open: Gauge,
    turned_away: Counter,
    panics: Counter,
    lost_replies: Counter,
    response_times: Histogram,
}

impl RequestServer {
    pub fn new(backend: Backend, platform: Platform, metrics: &Metrics) -> Self {
        let counter = |name, help| metrics.counter(platform, name, help);
        Self {
            backend,
            admission: Admission::new(),
            live_admission: Admission::new(),
            recent_events: RecentEvents::default(),
            edits: Edits::default(),
            uploads: Uploads::default(),
            received: counter("requests", "Commands, presses and messages received"),
            open: metrics.gauge(platform, "open_requests", "Requests that are being answered"),
            turned_away: counter("turned_away", "Requests refused because the bot was too busy"),
            panics: counter("request_panics", "Requests that ended in a panic"),
            lost_replies: counter("lost_replies", "Replies that the platform did not take"),
            response_times: metrics.seconds(
                platform,
                "response_seconds",
                "From the arrival of a command or a press until the platform has its first answer",
            ),
        }
    }

    pub fn in_flight(&self) -> usize {
        self.admission.in_flight() + self.live_admission.in_flight()
    }

    /// Answers a request. It returns once the answer is complete; the AI and the outbox go on.
    pub async fn serve(&self, mut request: Request, responder: &mut dyn Responder) {
        let _open = Counted::new(&self.open);
        if request.event.is_some_and(|event| !self.recent_events.insert(event)) {
            return;
        }
        let (received_at, _tracked) = (Instant::now(), self.backend.tasks.token());
        self.received.inc();
        let (bot, user) = (self.backend.jobs.bot(), request.caller.id);
        let (pending, lane) = (bot.note_arrival(user), self.backend.live_players.lane_of(user));
        let admission = if lane == Lane::Live { &self.live_admission } else { &self.admission };
        request.sent_at.get_or_insert_with(|| bot.read_clock().monotonic);
        let permit = admission.admit(request.lag(bot.read_clock())).await;
        if permit.is_some() {
            self.uploads.fetch(bot, &mut request, responder).await;
        }
        let request = Arc::new(request);
        let (response, permit) = if permit.is_some() {
            (self.handle(lane, &request).await, permit)
        } else {
            self.turned_away.inc();
            let permit = admission.admit_refusal();
            if permit.is_none() && lane == Lane::Other {
                return;
            }
            (self.turn_away(&request, lane).await, permit)
        };
        if response.is_carried_out {
            responder.note_carried_out();
        }
        let Response {
            reply, is_temporary, dirty_games, wakes_ai, showing, hold, card, work, ..
        } = response;
        let edited = request.pressed().filter(|_| matches!(reply, Reply::Edit(_) | Reply::Dismiss));
        let edit = edited.map(|(message, _)| self.edits.begin(message));
        drop(pending);
        // An answer without a deadline may wait long for a rate limit, so it gives up its place first.
        let is_plain_message = matches!(request.action, Action::Say { .. });
        let permit =
            permit.filter(|_| !is_plain_message && request.place.capabilities.must_answer_commands);
        let sent = responder.respond(&reply).await;
        drop(permit);
        match &sent {
            Ok(()) if is_plain_message => {}
            Ok(()) => self.response_times.observe(received_at.elapsed().as_secs_f64()),
            Err(error) => {
                self.lost_replies.inc();
                tracing::warn!(%error, "a reply did not arrive");
            }
        }
        if let Some(showing) = showing.filter(|_| responder.was_hidden()) {
            self.replace_hidden(&request, showing, responder).await;
        }
        let mut tracked = Vec::new();
        if let (Some(showing), Reply::Post(_, message) | Reply::Edit(message)) = (showing, &reply) {
            let capabilities = request.place.capabilities;
            tracked =
                self.track_board(showing, capabilities, message, sent.is_ok(), responder).await;
        }
        drop(hold);
        // Only now, so that the AI's move cannot overtake the reply to the player's.
        if wakes_ai || !tracked.is_empty() {
            self.backend.dispatcher.wake([dirty_games, tracked].concat());
        } else {
            self.backend.dispatcher.wake_outboxes(dirty_games);
        }
        if sent.is_err() {
            return;
        }
        if let Reply::Post(_, message) | Reply::Edit(message) = &reply
            && let Some(game) = message.invitation
            && let Some(editor) = responder.editor()
        {
            self.backend.code_replies.keep(game, message.language, editor).await;
        }
        if let (Some(id), Reply::Post(_, message)) = (card, reply)
            && let Ok(posted) = responder.locate().await
        {
            self.backend
                .jobs
                .call_or_log(move |bot| bot.note_card(id, message.digest(), Some(posted)))
                .await;
        }
        if let Some(work) = work {
            self.run_deferred(&request, work, edit, responder).await;
        }
        if is_temporary && let Ok(posted) = responder.locate().await {
            self.backend.jobs.call_or_log(move |bot| bot.remove_later(posted)).await;
        }
    }

    /// Refuses a request for lack of time. It may have been a move, so its sender's clock is held.
    async fn turn_away(&self, request: &Arc<Request>, lane: Lane) -> Response {
        let response = Response::of_overload(request);
        if lane != Lane::Live || matches!(request.action, Action::Suggest { .. }) {
            return response;
        }
        let refused = request.clone();
        let held = self.backend.jobs.call_or_log(move |bot| {
            bot.hold_clocks_of(refused.caller.id, refused.lag(bot.read_clock()))
        });
        Response { dirty_games: held.await, ..response }
    }

    async fn handle(&self, lane: Lane, request: &Arc<Request>) -> Response {
        let [first, second] = [request.clone(), request.clone()];
        let response = self.backend.pipeline.run(
            lane,
            move |bot| bot.commit_request(&first),
            move |bot, unconfirmed| bot.confirm_request(&second, unconfirmed),
        );
        response.await.unwrap_or_else(|| {
            self.panics.inc();
            Response::of_failure(request)
        })
    }

    /// Writes something of use over a reply that only the caller got to see.
    async fn replace_hidden(
        &self,
        request: &Arc<Request>,
        showing: Showing,
        responder: &mut dyn Responder,
    ) {
        let (request, jobs) = (request.clone(), &self.backend.jobs);
        let response = jobs.call_or_log(move |bot| Ok(bot.handle_hidden(&request, showing))).await;
        let Some(Response { reply, dirty_games, .. }) = response else { return };
        if let Reply::Post(_, message) | Reply::Edit(message) = reply
            && let Err(error) = responder.update(&message).await
        {
            tracing::warn!(%error, "a reply did not arrive");
        }
        self.backend.dispatcher.wake_outboxes(dirty_games);
    }

    /// Records which message shows the game now, so that the next one can replace it.
    async fn track_board(
        &self,
        showing: Showing,
        capabilities: Capabilities,
        message: &Message,
        was_sent: bool,
        responder: &mut dyn Responder,
    ) -> Vec<GameId> {
        let jobs = &self.backend.jobs;
        if !was_sent {
            let pinged = message.pings.clone();
            return jobs.call_or_log(move |bot| bot.show_later(showing, &pinged)).await;
        }
        match responder.locate().await {
            Ok(posted) => {
                jobs.call_or_log(move |bot| bot.note_shown(showing, posted, capabilities)).await
            }
            Err(error) => {
                tracing::warn!(%error, "a board cannot be found, and so will not be replaced");
                jobs.call_or_log(move |bot| bot.note_answered(showing)).await
            }
        }
    }

    /// Runs a deferred answer step by step on the engine pool, and sends its progress and result.
    async fn run_deferred(
        &self,
        request: &Arc<Request>,
        mut work: Box<dyn Work>,
        edit: Option<Edit<'_>>,
        responder: &mut dyn Responder,
    ) {
        let (user, mut is_first) = (request.caller.id, true);
        let result = loop {
            let bot = self.backend.jobs.bot().clone();
            let stepped = self.backend.search(user, is_first, move |engine, time| {
                work.read(&bot);
                let step = work.step(engine, time);
                (work, step)
            });
            let progress;
            (work, progress) = match stepped.await {
                _ if edit.as_ref().is_some_and(Edit::is_superseded) => return,
                Some((work, Step::More(progress))) => (work, progress),
                Some((_, Step::Done(message))) => break message,
                Some((_, Step::Save(save))) => {
                    let asked = request.clone();
                    let saved =
                        self.backend.jobs.call(move |bot| Ok(bot.save_findings(&asked, save)));
                    break saved.await.unwrap_or_else(|_| Message::of_failure(request));
                }
                Some((_, Step::Press(id))) => {
                    let asked = request.clone();
                    let pressed = self.backend.jobs.call(move |bot| Ok(bot.press_for(&asked, &id)));
                    break pressed.await.unwrap_or_else(|_| Message::of_failure(request));
                }
                None => break Message::of_failure(request),
            };
            if let Some(progress) = progress {
                // The result replaces it, so progress that is lost does no harm.
                drop(responder.update(&progress).await);
            }
            is_first = false;
        };
        if let Err(error) = responder.update(&result).await {
            tracing::warn!(%error, "a result did not arrive");
            // Plain words may get through where a file did not, and they end the wait.
            drop(responder.update(&Message::of_failure(request)).await);
        }
    }
}
