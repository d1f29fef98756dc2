//! Leads a request to its feature. This is the only place that lists the features.

mod buttons;
mod channels;
mod commands;
mod dispatch;
mod inline;
mod intent;
mod messages;
mod plan;
mod privacy;
mod typed_hint;
mod typed_move;

pub use commands::{COMMANDS, subcommands};
