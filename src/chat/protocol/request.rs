//! What a front end makes of its platform's events.

use std::time::Duration;

use super::{Audience, Capabilities, Person, Upload};
use crate::{
    model::{
        ChannelId, EventId, External, Language, MessageId, Now, Posted, Role, ServerId, Timestamp,
    },
    service::{Caller, Origin},
};

/// Who did what, and where.
#[derive(Clone, Debug)]
pub struct Request {
    /// A request whose event has already changed something is dropped.
    pub event: Option<EventId>,
    /// When it was sent, on the bot's monotonic clock. A game's clock is charged only until then.
    pub sent_at: Option<Timestamp>,
    pub caller: Person,
    /// The language of the caller's app, where the platform tells it and the bot speaks it.
    pub language: Option<Language>,
    pub place: Place,
    pub action: Action,
    /// The platform's id of the pressed message, if that is an inline one.
    pub inline_message: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub channel: ChannelId,
    /// None in a private conversation with the bot, and in an external place.
    pub server: Option<ServerId>,
    /// None where the bot is a member.
    pub external: Option<External>,
    /// Whether the channel can have threads, and the bot may make one and write in it.
    pub allows_threads: bool,
    pub caller_manages_server: bool,
    pub capabilities: Capabilities,
}

#[derive(Clone, Debug)]
pub enum Action {
    Command(Invocation),
    /// A command is being typed. The invocation holds `parameter` as text, as far as it has come.
    Suggest {
        invocation: Invocation,
        parameter: String,
    },
    /// A button, or a menu with the values that were picked in it.
    Press {
        id: String,
        picks: Vec<String>,
        message: MessageId,
        audience: Audience,
    },
    /// A plain message to the bot, with the mention of the bot taken out.
    Say {
        text: String,
        /// It was meant for the bot, but the platform did not pass its text on.
        is_text_withheld: bool,
        replied_to: Option<RepliedTo>,
    },
    /// The caller has sat down to play: show the open game, or start one.
    Arrive,
}

/// The message that a plain message answers.
#[derive(Clone, Debug)]
pub struct RepliedTo {
    pub message: MessageId,
    /// The ids of its buttons, which name its game.
    pub controls: Vec<String>,
}

/// A command's name, and the values given for its parameters.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub name: String,
    pub values: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Person(Person),
    Role(Role),
    File(Upload),
}

impl Request {
    /// How long it has been on its way and waiting for its turn.
    pub fn lag(&self, now: Now) -> Duration {
        self.sent_at.map_or(Duration::ZERO, |sent_at| now.monotonic.since(sent_at))
    }

    /// Who asks, from where and for whom, as the service wants to know it.
    pub fn to_caller(&self, now: Now) -> Caller {
        Caller {
            person: self.caller.clone(),
            language: self.language,
            origin: self.place.origin(),
            audience: if self.is_answered_in_public() {
                Audience::Everyone
            } else {
                Audience::Caller
            },
            lag: self.lag(now),
        }
    }

    /// Whether it is a plain message in a channel where others can read it and its answer.
    pub fn is_said_in_public(&self) -> bool {
        matches!(self.action, Action::Say { .. }) && self.place.is_shared()
    }

    /// Whether others may read even the answer that is meant for the caller alone.
    pub fn is_answered_in_public(&self) -> bool {
        self.is_said_in_public()
            || (self.place.is_shared() && !self.place.capabilities.private_replies)
    }

    /// Whether it is a press on a message that is the caller's alone, as all are in a private conversation.
    pub fn is_from_private(&self) -> bool {
        self.pressed()
            .is_some_and(|(_, audience)| audience == Audience::Caller || self.place.is_private())
    }

    /// The message whose control was pressed, and who sees it.
    pub fn pressed(&self) -> Option<(Posted, Audience)> {
        let Action::Press { message, audience, .. } = self.action else { return None };
        Some((Posted { channel: self.place.channel, message }, audience))
    }
}

impl Place {
    pub fn origin(&self) -> Origin {
        let Self { channel, server, external, allows_threads, caller_manages_server, capabilities } =
            *self;
        Origin {
            channel,
            server,
            external,
            members: if self.is_private() { Audience::Caller } else { Audience::Everyone },
            caller_manages_server,
            allows_threads,
            busy_games_in_private: capabilities.busy_games_in_private,
        }
    }

    /// Whether it is the caller's own conversation with the bot.
    pub fn is_private(&self) -> bool {
        self.server.is_none() && self.external.is_none_or(|it| it == External::Private)
    }

    pub fn is_inline(&self) -> bool {
        self.external == Some(External::Inline)
    }

    /// Whether anyone but the caller reads along.
    pub fn is_shared(&self) -> bool {
        !self.is_private() && self.capabilities.shared_channels
    }
}

impl Invocation {
    pub(super) fn value(&self, parameter: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| name == parameter).map(|(_, value)| value)
    }

    pub fn text(&self, parameter: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(parameter)? { Some(text.trim()) } else { None }
    }

    pub fn integer(&self, parameter: &str) -> Option<i64> {
        if let Value::Integer(number) = self.value(parameter)? { Some(*number) } else { None }
    }

    pub fn boolean(&self, parameter: &str) -> Option<bool> {
        if let Value::Boolean(yes) = self.value(parameter)? { Some(*yes) } else { None }
    }

    pub fn person(&self, parameter: &str) -> Option<&Person> {
        if let Value::Person(person) = self.value(parameter)? { Some(person) } else { None }
    }

    pub fn role(&self, parameter: &str) -> Option<&Role> {
        if let Value::Role(role) = self.value(parameter)? { Some(role) } else { None }
    }

    pub fn file(&self, parameter: &str) -> Option<&Upload> {
        if let Value::File(upload) = self.value(parameter)? { Some(upload) } else { None }
    }
}
