//! Endgame tables: perfect play with up to five pieces. `docs/tables.md` has the method.
//!
//! `solve` works on the `slice`s of one matchup. Its solutions are packed into the `resident`
//! tables, which lie in memory, or for five pieces into the `paged` ones, which stay on disk.

mod block;
mod build;
mod conversions;
mod error;
mod file;
mod index;
mod paged;
mod parallel;
mod probe;
mod resident;
mod slice;
mod solution;
mod solve;
mod verdict;

pub use build::Progress;
pub use error::TablesError;
pub use probe::Tables;
pub use verdict::Verdict;
#[doc(hidden)]
pub use verdict::Wdl;
