//! Tournaments that run by themselves.
//!
//! | Files | Job |
//! | --- | --- |
//! | `state`, `progress`, `attendance`, `games` | A tournament, what follows from its state, and its games |
//! | `words`, `card`, `standings`, `lists`, `tie_breaks`, `export`, `announcements` | What people read |
//! | `find`, `create`, `start_time`, `draft`, `entry`, `organise` | What people do |
//! | `commands`, `buttons`, `director` | The ways in, for requests and for the background |

mod announcements;
mod attendance;
mod buttons;
mod card;
mod commands;
mod create;
pub mod director;
mod draft;
mod entry;
mod export;
mod find;
mod games;
mod lists;
mod organise;
mod progress;
mod standings;
mod start_time;
mod state;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod words;

pub use buttons::press;
pub use commands::{COMMAND, SUBCOMMANDS};
