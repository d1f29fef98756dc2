//! Runs a request as one transaction. This is the one place where errors become replies.

use super::{
    Action, Audience, Bot, COMMANDS, Context, Halt, Handled, Invocation, Message, Reply, Request,
    Showing, Suggestion, Work, features, game::find,
};
use crate::{
    model::{GameId, Language},
    notation,
    store::{self, StoreError},
    text::{Text, say},
};

/// A reply, and what is to be done once it has been sent.
pub struct Response {
    pub reply: Reply,
    /// The games whose outbox or AI has something to do.
    pub dirty_games: Vec<GameId>,
    /// The reply is the public message of this game.
    pub showing: Option<Showing>,
    pub work: Option<Box<dyn Work>>,
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self { reply, dirty_games: Vec::new(), showing: None, work: None }
    }
}

impl Response {
    /// For a request that could not be handled at all.
    pub fn of_failure(request: &Request) -> Self {
        refusal(request, Message::of_failure(request))
    }

    /// For a request that the bot has no time for.
    pub fn of_overload(request: &Request) -> Self {
        if request.is_said_on_server() {
            return Reply::Silence.into();
        }
        let language = request.language.unwrap_or_default();
        refusal(request, Message::new(language, say!(language, limit_overload)))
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
        if is_chatter(request) {
            return Reply::Silence.into();
        }
        let mut language = request.language.unwrap_or_default();
        let admitted = self.admit(request);
        let result = self.store.transact(self.now(), |txn| {
            if request.event.map_or(Ok(false), |event| txn.has_seen(event))? {
                return Ok(Reply::Silence.into());
            }
            let mut cx = Context::new(self, request, txn)?;
            language = cx.language;
            if !admitted {
                return Err(too_fast(&cx));
            }
            let reply = route(&mut cx)?;
            if cx.txn.has_changes() {
                note_request(&mut cx)?;
            }
            Ok(Response {
                reply,
                dirty_games: cx.txn.dirty_games().to_vec(),
                showing: cx.showing,
                work: cx.work,
            })
        });
        result.unwrap_or_else(|halt| match halt {
            Halt::Refused(message) => refusal(request, *message),
            Halt::Diverted(reply) if !is_typing(request) => (*reply).into(),
            Halt::Diverted(_) => Reply::Suggest(Vec::new()).into(),
            Halt::Store(error) => {
                tracing::error!(%error, "a request failed");
                refusal(request, Message::new(language, apology(language, &error)))
            }
        })
    }

    fn admit(&self, request: &Request) -> bool {
        // Typing quickly must not use up the allowance for sending what was typed.
        let allowance = if is_typing(request) { &self.suggestions } else { &self.requests };
        let admitted = allowance.exhausted_until(request.caller.id, self.now()).is_none();
        if admitted {
            allowance.spend(request.caller.id, self.now(), 1.0);
        }
        admitted
    }
}

fn route(cx: &mut Context) -> Handled {
    match &cx.request.action {
        Action::Command(invocation) => run_command(cx, invocation),
        Action::Suggest { invocation, parameter } => {
            suggest(cx, invocation, parameter).map(Reply::Suggest)
        }
        Action::Press { id, picks, .. } => features::press(cx, id, picks),
        Action::Say { text, replied_to } => features::say(cx, text, replied_to.as_ref()),
        Action::Arrive => features::arrive(cx),
    }
}

pub(super) fn run_command(cx: &mut Context, invocation: &Invocation) -> Handled {
    let Some(command) = COMMANDS.iter().find(|command| command.name == invocation.name) else {
        return Err(cx.refuse(say!(cx.language, unknown_command)));
    };
    let place = cx.request.place;
    if command.for_managers && !(place.server.is_some() && place.caller_manages_server) {
        return Err(cx.refuse(say!(cx.language, only_for_managers)));
    }
    if let Some(parameter) = command.misused_parameter(invocation) {
        let (name, about) = (Text::code(parameter.name), parameter.about.say(cx.language));
        return Err(cx.refuse(say!(cx.language, misused_parameter, name, about)));
    }
    (command.run)(cx, invocation)
}

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Vec<Suggestion>, Halt> {
    let command = COMMANDS.iter().find(|command| command.name == invocation.name);
    let mut suggestions = match command {
        _ if parameter == find::GAME.name => find::suggest(cx, invocation)?,
        Some(command) if command.for_managers && !cx.request.place.caller_manages_server => {
            Vec::new()
        }
        _ => match command.and_then(|command| command.suggest) {
            Some(suggest) => suggest(cx, invocation, parameter)?,
            None => Vec::new(),
        },
    };
    suggestions.truncate(Suggestion::MOST);
    Ok(suggestions)
}

/// Joins the event, and the caller's present name and language, to a change.
fn note_request(cx: &mut Context) -> store::Result<()> {
    if let Some(event) = cx.request.event {
        cx.txn.note_event(event)?;
    }
    if let Some(stored) = cx.txn.player_of(cx.request.caller.id)? {
        let mut player = stored.clone();
        player.name.clone_from(&cx.request.caller.name);
        player.app_language = cx.request.language.or(stored.app_language);
        if player != stored {
            cx.txn.save_player(&player)?;
        }
    }
    Ok(())
}

fn is_typing(request: &Request) -> bool {
    matches!(request.action, Action::Suggest { .. })
}

/// People on a server mention the bot in passing, and that is no move.
fn is_chatter(request: &Request) -> bool {
    matches!(&request.action, Action::Say { text, .. }
        if request.place.server.is_some() && notation::squares_in(text).is_empty())
}

fn too_fast(cx: &Context) -> Halt {
    // Answering a flood of messages would double it.
    if cx.request.is_said_on_server() {
        return Reply::Silence.into();
    }
    cx.refuse(say!(cx.language, limit_requests))
}

fn refusal(request: &Request, message: Message) -> Response {
    if is_typing(request) {
        Reply::Suggest(Vec::new())
    } else {
        Reply::Post(Audience::Caller, message)
    }
    .into()
}

fn apology(language: Language, error: &StoreError) -> Text {
    match error {
        StoreError::Unreadable(_) => say!(language, failed_unreadable),
        _ => say!(language, failed_not_saved),
    }
}
