//! What the bot and a front end say to each other, whatever the platform.

mod capabilities;
mod command;
mod message;
mod request;
mod response;

pub use capabilities::Capabilities;
pub use command::{Command, Parameter, ParameterKind};
pub use message::{Attachment, Button, Choice, Menu, Message, Picture, Row, Style};
pub use request::{
    Account, Action, Audience, Invocation, Person, Place, RepliedTo, Request, Value,
};
pub use response::{Reply, Response, Showing, Step, Suggestion, Work};
