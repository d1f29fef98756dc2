//! The screens, and what their buttons do. Each only asks the service, and lays out its answer.

mod account;
mod context;
mod game;
mod games;
mod join;
mod new_game;
mod play;
mod router;
mod tournament;

pub use context::{Context, Note, Outcome, Page, SignInChange, Work};
pub use router::{menu, perform, show, start};
