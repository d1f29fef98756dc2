//! From a [`Request`] to a [`Reply`], with one file for each feature. It knows no platform.

mod command;
mod message;
mod reply;
mod request;

pub use command::{Command, Parameter, ParameterKind};
pub use message::{Attachment, Button, Choice, Menu, Message, Picture, Row, Style};
pub use reply::{Audience, Reply, Suggestion};
pub use request::{Account, Action, Invocation, Person, Place, RepliedTo, Request, Value};

/// Every command, from which both front ends are built.
pub static COMMANDS: &[&Command] = &[];
