//! Runs the bot: serves requests, and does all that happens later. A front end calls the
//! [`Runner`], which only wires these parts together. Each uses only those above it.
//!
//! | Part | Its job | How many |
//! | --- | --- | --- |
//! | `metrics` | The registry behind `/metrics` | one |
//! | `delivery` | The traits that a front end implements | |
//! | `executor` | Blocking calls into the bot, background tasks and shutdown | one |
//! | `pipeline` | The transactions of requests and deliveries, with a shared flush | one |
//! | `workers` | One task per game or tournament, with retries and back-off | |
//! | `engine_pool` | The search threads and their queue | one |
//! | `priority` | A semaphore that serves the urgent first | |
//! | `queues` | One queue of deliveries for each channel | per platform |
//! | `game_lanes` | Knows which games are live | one |
//! | `outbox` | Sends what games have in their outbox | per platform |
//! | `ai` | Has the AI move | one |
//! | `dispatcher` | Tells the outboxes and the AI which games have changed | one |
//! | `live_players` | Knows who is in a live game | one |
//! | `code_replies` | Takes a closed invitation's code out of the replies that held it | one |
//! | `admission` | Gives requests their turn, or turns them away | per platform |
//! | `recent_events` | Knows an event that comes twice | per platform |
//! | `requests` | Answers requests | per platform |
//! | `timers` | Tracks downtime, and fires the games' alarms | one |
//! | `tournaments` | Pairs rounds, makes their games, and posts cards and standings | per platform |
//! | `quiz_nights` | Sends a quiz night's messages, as a scheduled job | |
//! | `scheduler` | Runs the scheduled jobs | per platform |
//! | `maintenance` | Backups and compaction | one |

mod admission;
mod ai;
mod code_replies;
mod delivery;
mod dispatcher;
mod edits;
mod engine_pool;
mod executor;
mod game_lanes;
mod live_players;
mod maintenance;
mod metrics;
mod no_chat;
mod outbox;
mod pipeline;
mod priority;
mod queues;
mod quiz_nights;
mod recent_events;
mod requests;
mod runner;
mod scheduler;
#[cfg(test)]
mod tests;
mod timers;
mod tournaments;
mod uploads;
mod workers;

pub use delivery::{Address, Connection, Delivery, DeliveryError, ReplyEditor, Responder};
pub use engine_pool::Engines;
pub use executor::Executor;
pub use metrics::Metrics;
pub use no_chat::NoChat;
pub use priority::{PriorityPermit, PrioritySemaphore};
pub use runner::Runner;
