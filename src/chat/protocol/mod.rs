//! What the bot and a front end say to each other, whatever the platform.

mod capabilities;
mod command;
mod message;
mod request;
mod response;
mod upload;

pub use capabilities::Capabilities;
pub use command::{Command, Fit, Parameter, ParameterKind};
pub use message::{
    AppLink, Attachment, Button, Choice, InlineAnswer, InlineResult, Menu, Message, Picture, Row,
    Style,
};
pub use request::{Action, Invocation, Place, RepliedTo, Request, Value};
pub(super) use response::ShowingKind;
pub use response::{Reply, Response, Save, Showing, Step, Suggestion, Work};
pub use upload::{Content, Upload};

pub use crate::service::{Account, Audience, Person};
