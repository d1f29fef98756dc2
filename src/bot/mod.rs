//! From a [`Request`] to a [`Response`], on any platform.
//!
//! The folders are layers, and each uses only those before it: [`protocol`], [`controls`], [`ui`],
//! [`game`], [`game_ui`], [`features`], [`router`], [`background`].

mod background;
mod channels;
mod controls;
mod features;
mod game;
mod game_ui;
mod pending;
mod protocol;
mod rate_limit;
mod router;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod ui;
mod visibility;
mod work_limit;

pub use background::{OutboxTask, TournamentStep};
pub use channels::ChannelDirectory;
pub use controls::{Control, GameControl};
pub use features::tournament::director::{Post, Remaining, TournamentTask};

pub use protocol::{
    Account, Action, Attachment, Audience, Button, Capabilities, Choice, Command, Content,
    Invocation, Menu, Message, Parameter, ParameterKind, Person, Picture, Place, RepliedTo, Reply,
    Request, Response, Row, Showing, Step, Style, Suggestion, Upload, Value, Work,
};
pub use router::{COMMANDS, subcommands};
pub use state::{Bot, Options};
