//! The screens, and what their buttons do. Each only asks the service, and lays out its answer.

mod account;
mod analysis;
mod annotations;
mod context;
mod course;
mod editor;
mod endgames;
mod game;
mod games;
mod join;
mod new_game;
mod openings;
mod play;
mod puzzle;
mod review;
mod router;
mod seek;
mod studies;
mod tournament;

pub use context::{Context, Note, Outcome, Page, SignInChange, Step, Work};
pub use router::{menu, perform, show, start};
