//! Tournaments in the chat. The service runs them; this reads commands and words the answers.
//!
//! | Files | Job |
//! | --- | --- |
//! | `commands`, `terms`, `buttons`, `find` | Reading a request |
//! | `draft`, `entry`, `organise` | Asking the service to act |
//! | `presenter`, `card`, `standings`, `lists`, `rounds`, `season`, `tie_breaks`, `export`, `announcements` | What people read |

mod announcements;
mod buttons;
mod card;
mod commands;
mod draft;
mod entry;
mod export;
mod find;
mod lists;
mod organise;
mod presenter;
mod rounds;
mod season;
mod standings;
mod terms;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub use buttons::press;
pub use commands::{COMMAND, SUBCOMMANDS};
pub use presenter::Presenter;
