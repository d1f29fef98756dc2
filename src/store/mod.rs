//! Records, transactions and format versions. This is the only user of sled.
//!
//! Everything lives in one sled tree, in [tables](schema) that differ in their keys' first byte.
//! All reading and writing happens in a [`Txn`], which [`Store::read`] or [`Store::transact`] provides.
//!
//! | Files | Job |
//! | --- | --- |
//! | `records`, `schema`, `codec`, `key` | What is stored, and its bytes |
//! | `games`, `players` and the like | What a transaction can do with each kind of record |
//! | `txn`, `scan`, `tree` | Snapshots, optimistic transactions and group commit |
//! | `open`, `handle`, `folder`, `generation`, `database`, `files` | The data folder and sled's files |
//! | `walk`, `backup`, `compaction`, `migration`, `check` | The jobs that read the whole store |
//! | `damage`, `repair` | Going on without an unreadable record, and mending it |
//! | `forgetting`, `tombstones` | Deleting a player for good |

mod archive;
pub mod backup;
mod boards;
mod check;
mod codec;
mod compaction;
pub mod damage;
mod database;
mod error;
mod events;
mod files;
mod folder;
mod forgetting;
mod front_ends;
mod games;
mod generation;
mod handle;
mod heartbeat;
mod inline;
mod key;
pub mod learning;
mod migration;
mod open;
mod outbox;
mod players;
pub mod puzzles;
mod quiz_nights;
mod recent;
pub mod records;
mod repair;
mod scan;
mod scheduled_jobs;
mod schema;
mod seeks;
mod servers;
mod sign_ins;
mod standings;
mod studies;
#[cfg(test)]
mod tests;
mod tombstones;
mod tournaments;
mod tree;
mod txn;
mod votes;
mod walk;
mod watchdog;

pub use archive::{ArchiveRange, Bookmark};
pub use boards::MOST_BOARDS;
pub use check::CheckReport;
pub use error::{Result, StoreError};
pub use events::{Event, GameChange};
pub use handle::Store;
pub use open::ReadOnlyStore;
pub use records::Uptime;
pub use repair::Remedy;
pub use servers::LEFT_SERVERS_STAY;
pub use txn::{Txn, Unflushed};
pub use walk::{Throttle, throttled};
