//! From a [`Request`] to a [`Response`], on any platform.
//!
//! The folders are layers, and each uses only those before it: [`protocol`], [`controls`], [`ui`],
//! [`game_ui`], [`features`], [`router`], [`background`].

mod background;
mod controls;
mod features;
mod game_ui;
mod held;
mod protocol;
mod router;
mod state;
mod talk;
#[cfg(test)]
pub(crate) mod tests;
mod ui;

pub use background::{ExternalCall, OutboxTask, Receipt, TournamentPost, TournamentStep};
pub use controls::{Control, GameControl};

pub use protocol::{
    Account, Action, AppLink, Attachment, Audience, Button, Capabilities, Choice, Command, Content,
    Fit, InlineAnswer, InlineResult, Invocation, Menu, Message, Parameter, ParameterKind, Person,
    Picture, Place, RepliedTo, Reply, Request, Response, Row, Showing, Step, Style, Suggestion,
    Upload, Value, Work,
};
pub use router::{COMMANDS, subcommands};
pub use state::{Bot, PlatformLinks};

pub use crate::service::{ChannelDirectory, Options};
