//! What a feature has to say, and the one place that decides who gets to see it.

use crate::{
    chat::protocol::{Action, Audience, Message, Reply, Request, Response, Suggestion},
    service::{self, Refusal},
    store::StoreError,
    text::Text,
};

pub type Handled = Result<Output, HandlerError>;

/// A message, by what it is for. [`Output::into_response`] turns that into who sees it.
#[derive(Debug)]
pub enum Output {
    /// For the caller. It replaces a private message whose control was pressed.
    Private(Message),
    /// For the caller, and the pressed message stays: a refusal, or a page to look something up.
    NewPrivate(Message),
    /// Turns away a request that came too fast, or found the bot too busy.
    Throttled(Message),
    /// Confirms the caller's change to a game, whose own message follows. That one `is_here` if
    /// it comes to the caller's channel, and then a pressed picker or question has done its job.
    Receipt {
        message: Message,
        is_here: bool,
    },
    /// A new message for everyone.
    Public(Message),
    /// The pressed message becomes this one, whoever sees it.
    Replace(Message),
    /// For the caller, once the context's work is done.
    Working,
    Suggestions(Vec<Suggestion>),
    Silence,
}

/// Why a request changes nothing.
#[derive(Debug)]
pub enum HandlerError {
    /// This is its whole answer.
    Answered(Box<Output>),
    /// The service has said no, which is yet to be put into words.
    Refused(Refusal),
    Store(StoreError),
}

impl Output {
    pub fn into_response(self, request: &Request) -> Response {
        let reply = self.reply_to(request);
        let is_temporary = is_temporary(&reply, request);
        Response {
            reply,
            is_temporary,
            is_carried_out: false,
            dirty_games: Vec::new(),
            wakes_ai: false,
            showing: None,
            hold: None,
            card: None,
            work: None,
        }
    }

    /// Puts a line above its message.
    pub fn under(self, line: Text) -> Self {
        match self {
            Self::Private(message) => Self::Private(message.under(line)),
            Self::NewPrivate(message) => Self::NewPrivate(message.under(line)),
            Self::Throttled(message) => Self::Throttled(message.under(line)),
            Self::Receipt { message, is_here } => {
                Self::Receipt { message: message.under(line), is_here }
            }
            Self::Public(message) => Self::Public(message.under(line)),
            Self::Replace(message) => Self::Replace(message.under(line)),
            Self::Working | Self::Suggestions(_) | Self::Silence => self,
        }
    }

    fn reply_to(self, request: &Request) -> Reply {
        let is_said = matches!(request.action, Action::Say { .. });
        let is_from_private = request.is_from_private();
        match self {
            Self::Suggestions(suggestions) => Reply::Suggest(suggestions),
            _ if matches!(request.action, Action::Suggest { .. }) => Reply::Suggest(Vec::new()),
            Self::Silence => Reply::Silence,
            // Answering a flood of messages would double it.
            Self::Throttled(_) if request.is_said_in_public() => Reply::Silence,
            Self::Receipt { is_here: true, .. } if is_said => Reply::Silence,
            Self::Receipt { is_here: true, .. } if request.pressed().is_some() => Reply::Dismiss,
            Self::Receipt { is_here: true, .. }
                if !request.place.capabilities.must_answer_commands =>
            {
                Reply::Silence
            }
            Self::Receipt { message, .. } if is_said && request.place.is_private() => {
                Reply::Post(Audience::Everyone, message)
            }
            Self::Private(message) | Self::Receipt { message, .. } if is_from_private => {
                Reply::Edit(message)
            }
            Self::Private(message)
            | Self::Receipt { message, .. }
            | Self::NewPrivate(message)
            | Self::Throttled(message) => Reply::Post(Audience::Caller, message),
            Self::Public(message) => Reply::Post(Audience::Everyone, message),
            Self::Replace(message) => Reply::Edit(message),
            Self::Working => Reply::Working(Audience::Caller),
        }
    }
}

/// A private reply that cannot be hidden is soon removed. Where nobody else reads along, one that
/// asks something stays.
fn is_temporary(reply: &Reply, request: &Request) -> bool {
    let is_hidden =
        request.place.capabilities.private_replies && !matches!(request.action, Action::Say { .. });
    match reply {
        Reply::Post(Audience::Caller, message) if message.rows.is_empty() => !is_hidden,
        Reply::Post(Audience::Caller, _) | Reply::Working(Audience::Caller) => {
            !is_hidden && request.place.is_shared()
        }
        _ => false,
    }
}

impl From<Output> for HandlerError {
    fn from(output: Output) -> Self {
        Self::Answered(Box::new(output))
    }
}

impl From<Message> for HandlerError {
    fn from(refusal: Message) -> Self {
        Output::NewPrivate(refusal).into()
    }
}

impl From<StoreError> for HandlerError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Refusal> for HandlerError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<service::Error> for HandlerError {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => Self::Refused(refusal),
            service::Error::Store(error) => Self::Store(error),
        }
    }
}
