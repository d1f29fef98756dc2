//! One request, from its arrival to the last thing that its answer sets going.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use rustc_hash::FxHashSet;
use tokio::{sync::SemaphorePermit, time::timeout};

use super::{Responder, Service, queue::Lane};
use crate::{
    bot::{Action, Message, Reply, Request, Response, Showing, Step, Work},
    model::{EventId, GameId},
};

const EVENTS_REMEMBERED: usize = 10_000;
/// How many requests may be between their turn and their answer's arrival. It bounds memory, and
/// is enough for 1,000 a second where a reply takes 0.4 s.
pub(super) const ANSWERS_AT_ONCE: usize = 400;
/// Discord takes a reply for three seconds, and a refusal in time is better than a late answer.
const LONGEST_WAIT_FOR_TURN: Duration = Duration::from_secs(1);

/// The store knows the events that changed something. This knows all recent ones, so that a second
/// delivery gets no answer at all, which might overtake the first one's.
#[derive(Default)]
pub(super) struct RecentEvents {
    order: VecDeque<EventId>,
    known: FxHashSet<EventId>,
}

impl RecentEvents {
    fn is_new(&mut self, event: EventId) -> bool {
        if !self.known.insert(event) {
            return false;
        }
        self.order.push_back(event);
        if self.order.len() > EVENTS_REMEMBERED {
            self.order.pop_front().map(|oldest| self.known.remove(&oldest));
        }
        true
    }
}

impl Service {
    /// Answers a request. It returns once the answer is complete; the AI and the outbox go on.
    pub async fn serve(&self, request: Request, responder: &mut dyn Responder) {
        if request.event.is_some_and(|event| !self.0.recent_events.lock().is_new(event)) {
            return;
        }
        let _in_hand = self.0.tasks.token();
        self.0.counters.requests.add();
        let request = Arc::new(request);
        let (Response { reply, is_temporary, mut dirty_games, showing, work }, turn) =
            self.answer(&request).await;
        let arrived = responder.respond(&reply).await.inspect_err(|error| {
            self.0.counters.lost_replies.add();
            tracing::warn!(%error, "a reply did not arrive");
        });
        drop(turn);
        if let (Some(showing), Reply::Post(_, message) | Reply::Edit(message)) = (showing, &reply) {
            dirty_games.extend(self.track(showing, message, arrived.is_ok(), responder).await);
        }
        // Only now, so that the AI's move cannot overtake the reply to the player's.
        self.wake(dirty_games);
        if arrived.is_err() {
            return;
        }
        if let Some(work) = work {
            self.finish(&request, work, responder).await;
        }
        if is_temporary && let Ok(posted) = responder.locate().await {
            self.try_to(move |bot| bot.remove_later(posted)).await;
        }
    }

    /// The answer, and the turn to keep until it has been sent.
    async fn answer(&self, request: &Arc<Request>) -> (Response, Option<SemaphorePermit<'_>>) {
        let Ok(turn) = timeout(LONGEST_WAIT_FOR_TURN, self.0.answers.acquire()).await else {
            self.0.counters.turned_away.add();
            return (Response::of_overload(request), None);
        };
        let handled = request.clone();
        let answered = self.call_in_turn(&self.0.requests, move |bot| Ok(bot.handle(&handled)));
        let answer = answered.await.unwrap_or_else(|_| {
            self.0.counters.panics.add();
            Response::of_failure(request)
        });
        // An answer to a plain message may wait long for the platform's rate limit.
        (answer, turn.ok().filter(|_| !matches!(request.action, Action::Say { .. })))
    }

    /// Notes which message shows the game now, so that the next one can replace it.
    async fn track(
        &self,
        showing: Showing,
        message: &Message,
        arrived: bool,
        responder: &mut dyn Responder,
    ) -> Vec<GameId> {
        if !arrived {
            let pinged = message.pings.clone();
            return self.try_to(move |bot| bot.show_later(showing.game, &pinged)).await;
        }
        match responder.locate().await {
            Ok(posted) => self.try_to(move |bot| bot.note_shown(showing, posted, None)).await,
            Err(error) => {
                tracing::warn!(%error, "a board cannot be found, and so will not be replaced");
                Vec::new()
            }
        }
    }

    async fn finish(
        &self,
        request: &Request,
        mut work: Box<dyn Work>,
        responder: &mut dyn Responder,
    ) {
        let user = request.caller.id;
        let mut lane = Lane::Turn(Some(user));
        let last = loop {
            let bot = self.0.bot.clone();
            let stepped = self.0.pool.run(lane, move |engine, time| {
                let began = Instant::now();
                let step = work.step(engine, time);
                bot.charge_engine_time(user, began.elapsed());
                (work, step)
            });
            let progress;
            (work, progress) = match stepped.await {
                Some((work, Step::More(progress))) => (work, progress),
                Some((_, Step::Done(message))) => break message,
                None => break Message::of_failure(request),
            };
            if let Some(progress) = progress {
                // Progress that does not arrive is overtaken by the result.
                drop(responder.update(&progress).await);
            }
            lane = Lane::Background;
        };
        if let Err(error) = responder.update(&last).await {
            tracing::warn!(%error, "a result did not arrive");
        }
    }
}
