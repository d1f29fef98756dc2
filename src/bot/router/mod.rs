//! Leads a request to its feature. This is the only place that lists the features.

mod buttons;
mod commands;
mod discretion;
mod dispatch;
mod messages;
mod plan;
mod typed_move;

pub use commands::{COMMANDS, subcommands};
