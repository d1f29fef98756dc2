//! What the bot does outside any request. `jobs` calls these when they are due.

mod external;
mod front_ends;
mod outbox;
mod quiz_nights;
mod receipt;
mod shown;
mod task;
mod threads;
mod timers;
mod tournaments;

pub use receipt::Receipt;
pub use task::{ExternalCall, OutboxTask};
pub use tournaments::{TournamentPost, TournamentStep};
