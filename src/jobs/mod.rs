//! What happens later: the AI's queue, deadlines, the outbox and backups. A front end talks to
//! the [`Service`], which keeps the bot's blocking work off the async runtime.

mod backups;
mod delivery;
mod metrics;
mod outbox;
mod pool;
mod queue;
mod scheduler;
mod serve;
mod service;
#[cfg(test)]
mod tests;
mod thinking;
mod timers;
mod workers;

pub use delivery::{Address, Delivery, DeliveryError, Responder};
pub use metrics::Metric;
pub use pool::Engines;
pub use service::Service;
