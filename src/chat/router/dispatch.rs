//! Runs a request as one transaction. This is the one place where errors become replies.

use super::{buttons, channels, commands, messages};
use crate::{
    chat::{
        Bot,
        controls::GameControl,
        features::play::start,
        game_ui::refusals,
        protocol::{
            Action, Invocation, Message, Place, Request, Response, Save, Showing, ShowingKind, Work,
        },
        ui::{Context, Handled, HandlerError, Output},
    },
    model::{External, Language, Zone},
    service::{Caller, Committed, Session, challenges, zones},
    store::{self, StoreError, Unflushed},
    text::say,
    wording,
};

/// A request that has been carried out or refused, and whose answer waits for the disk.
pub struct Unconfirmed {
    reworded: Option<Request>,
    language: Language,
    outcome: Committed<Response, HandlerError>,
    /// The note of an event that changed nothing.
    note: Option<Committed<(), StoreError>>,
    /// What goes with the response, and what with a refusal.
    work: Option<Box<dyn Work>>,
    shown_instead: Option<Showing>,
}

impl Response {
    /// For a request that could not be handled at all.
    pub fn of_failure(request: &Request) -> Self {
        Output::NewPrivate(Message::of_failure(request)).into_response(request)
    }

    /// For a request that the bot has no time for.
    pub fn of_overload(request: &Request) -> Self {
        let language = request.language.unwrap_or_default();
        Output::Throttled(Message::new(language, say!(language, limit_overload)))
            .into_response(request)
    }
}

impl Message {
    pub fn of_failure(request: &Request) -> Self {
        let language = request.language.unwrap_or_default();
        Self::new(language, say!(language, failed_unexpectedly))
    }
}

impl Bot {
    /// Whatever the reply confirms is on disk when this returns.
    pub fn handle(&self, request: &Request) -> Response {
        self.confirm_request(request, self.commit_request(request))
    }

    /// The first half of [`Self::handle`], which does not wait for the disk. None for mere talk.
    pub fn commit_request(&self, request: &Request) -> Option<Unconfirmed> {
        let may_name_city = || self.held.of(request).is_some_and(|held| held.wants_zone);
        if messages::is_mere_talk(request) && !may_name_city() {
            return None;
        }
        let reworded = messages::reworded(request);
        let request = reworded.as_ref().unwrap_or(request);
        let mut language = request.language.unwrap_or_default();
        let (admitted, mut seems_left) = (self.admit(request), false);
        let mut work = None;
        let (mut has_changes, mut shown_instead) = (false, None);
        let caller = request.to_caller(self.read_clock());
        let resumed = admitted.then(|| self.resume(request, &caller)).flatten();
        let outcome = self.commit(|txn| {
            // A second run must not find the first one's work under way.
            (work, shown_instead, has_changes) = (None, None, false);
            if request.event.map_or(Ok(false), |event| txn.has_seen(event))? {
                return Ok(Response {
                    is_carried_out: true,
                    ..Output::Silence.into_response(request)
                });
            }
            let mut cx = Context::new(self, request, Session::new(self, &caller, txn)?);
            language = cx.language;
            seems_left = cx.txn.purge_time(request.place.server)?.is_some();
            if !admitted {
                return Err(Output::Throttled(cx.message(say!(language, limit_requests))).into());
            }
            let output = route(&mut cx, resumed.as_ref()).map_err(|error| match error {
                HandlerError::Refused(refusal) => {
                    cx.showing = None;
                    let answer = refusals::explain(&mut cx, &refusal);
                    shown_instead = cx.showing;
                    answer.map_or_else(|error| error, HandlerError::from)
                }
                error => error,
            })?;
            self.record_changes(cx.txn)?;
            has_changes = cx.txn.has_changes();
            if has_changes {
                note_request(&mut cx)?;
            }
            work = cx.work.take();
            // The outbox waits for these replies, or it would post the same board once more.
            let is_new_live_board = |it: &Showing| {
                it.kind == ShowingKind::LiveBoard && matches!(output, Output::Public(_))
            };
            let held = cx.showing.filter(|it| it.is_external || is_new_live_board(it));
            let held = held.map(|it| it.venue.game);
            Ok(Response {
                dirty_games: cx.txn.dirty_games().iter().copied().chain(held).collect(),
                is_carried_out: has_changes && !cx.refuses_move,
                wakes_ai: cx.txn.wakes_ai(),
                showing: cx.showing,
                hold: held.map(|game| self.replying.add(game)),
                card: cx.card,
                ..output.into_response(request)
            })
        });
        let is_changed = has_changes && outcome.as_ref().is_ok_and(Unflushed::is_ok);
        let note = if is_changed { None } else { self.note_unchanged(request) };
        if let Some(server) = request.place.server.filter(|_| seems_left) {
            // Installed without a bot user, the bot is on no list of members but still in use.
            let noted = self.transact(|txn| txn.note_membership(server, true));
            drop(
                noted.inspect_err(|error| tracing::error!(%error, "a server stays marked as left")),
            );
        }
        Some(Unconfirmed { reworded, language, outcome, note, work, shown_instead })
    }

    /// The second half.
    pub fn confirm_request(&self, request: &Request, unconfirmed: Option<Unconfirmed>) -> Response {
        let Some(Unconfirmed { reworded, language, outcome, note, work, shown_instead }) =
            unconfirmed
        else {
            return Output::Silence.into_response(request);
        };
        let request = reworded.as_ref().unwrap_or(request);
        let outcome = self.flush_and_publish(outcome);
        let is_lost = note.is_none() && outcome.is_err();
        if let Some(note) = if is_lost { self.note_unchanged(request) } else { note }
            && let Err(error) = self.flush_and_publish(note)
        {
            tracing::debug!(%error, "a request that changed nothing is not on record");
        }
        outcome.map_or_else(
            |error| Response {
                showing: shown_instead,
                ..answer_to(error, language).into_response(request)
            },
            |response| Response { work, ..response },
        )
    }

    /// The platform has hidden the reply to `request` from all but the caller, without warning. A
    /// challenge is of no use then, so it is withdrawn and the request is handled as a muted one.
    pub fn handle_hidden(&self, request: &Request, showing: Showing) -> Option<Response> {
        let caller = request.to_caller(self.read_clock());
        if showing.kind != ShowingKind::Challenge {
            return None;
        }
        self.act(&caller, |session| challenges::withdraw(session, showing.venue.game)).ok()?;
        let place = Place { external: Some(External::Muted), ..request.place };
        Some(self.handle(&Request { event: None, place, ..request.clone() }))
    }

    /// The held command that a press answers. The zone on the button is stored first and by itself,
    /// so that it is not asked for again if the command is refused.
    fn resume(&self, request: &Request, caller: &Caller) -> Option<Invocation> {
        if request.action.forgets_caller() {
            self.held.forget(caller.person.id);
        }
        let Action::Press { id, .. } = &request.action else { return None };
        let GameControl::Resume { ticket, answer, zone, .. } = GameControl::read(id)? else {
            return None;
        };
        if let Some(zone) = zone.as_deref().and_then(Zone::named)
            && let Err(error) = self.act(caller, |session| zones::set_own(session, Some(&zone)))
        {
            tracing::error!(?error, "a time zone was not stored");
        }
        self.held.take(request, ticket)?.answers.into_iter().nth(answer)
    }

    /// Stores what the work for `request` has found, and returns the answer.
    pub fn save_findings(&self, request: &Request, save: Save) -> Message {
        self.transact(save).unwrap_or_else(|error| {
            tracing::error!(%error, "findings could not be stored");
            let language = request.language.unwrap_or_default();
            Message::new(language, wording::failure(language, Some(&error)))
        })
    }

    /// Presses a control for the caller of `request`, whose work has ended in that.
    pub fn press_for(&self, request: &Request, id: &str) -> Message {
        let caller = request.to_caller(self.read_clock());
        let mut language = request.language.unwrap_or_default();
        let pressed = self.try_transact(|txn| {
            let mut cx = Context::new(self, request, Session::new(self, &caller, txn)?);
            language = cx.language;
            buttons::press(&mut cx, id, &[])
        });
        match pressed.unwrap_or_else(|error| answer_to(error, language)) {
            Output::Private(message) | Output::NewPrivate(message) => message,
            _ => Message::of_failure(request),
        }
    }

    /// What was refused must not be carried out when it comes again, and is possible by then. It is
    /// a transaction of its own, so that a store that takes no changes can still be read.
    fn note_unchanged(&self, request: &Request) -> Option<Committed<(), StoreError>> {
        let event = request.event.filter(|_| request.place.capabilities.repeats_requests)?;
        Some(self.commit(|txn| txn.note_event(event)))
    }

    fn admit(&self, request: &Request) -> bool {
        // Typing quickly must not use up the limit for sending what was typed.
        let is_typing = matches!(request.action, Action::Suggest { .. });
        let limit = if is_typing { &self.suggestions } else { &self.requests };
        let now = self.read_clock();
        let admitted = limit.exhausted_until(request.caller.id, now).is_none();
        if admitted {
            limit.spend(request.caller.id, now, 1.0);
        }
        admitted
    }
}

fn answer_to(error: HandlerError, language: Language) -> Output {
    match error {
        HandlerError::Answered(output) => *output,
        HandlerError::Refused(refusal) => {
            Output::NewPrivate(Message::new(language, wording::refusal(language, &refusal)))
        }
        HandlerError::Store(error) => {
            tracing::error!(%error, "a request failed");
            Output::NewPrivate(Message::new(language, wording::failure(language, Some(&error))))
        }
    }
}

fn route(cx: &mut Context, resumed: Option<&Invocation>) -> Handled {
    channels::check(cx)?;
    match &cx.request.action {
        _ if let Some(invocation) = resumed => commands::run(cx, invocation),
        Action::Command(invocation) => commands::run(cx, invocation),
        Action::Suggest { invocation, parameter } => commands::suggest(cx, invocation, parameter),
        Action::Press { id, picks, .. } => buttons::press(cx, id, picks),
        Action::Say { is_text_withheld: true, .. } => Ok(messages::withheld(cx)),
        Action::Say { text, replied_to, .. } => messages::say(cx, text, replied_to.as_ref()),
        Action::Arrive => start::arrive(cx),
    }
}

/// Joins the event, and the caller's present name and language, to a change.
fn note_request(cx: &mut Context) -> store::Result<()> {
    if let Some(event) = cx.request.event {
        cx.txn.note_event(event)?;
    }
    cx.note_caller()
}
