//! Endgame tables: perfect play with up to four pieces. `docs/tables.md` has the method.

mod block;
mod build;
mod file;
mod index;
mod probe;
mod solve;
mod verdict;

pub use file::TablesError;
pub use probe::Tables;
pub use verdict::Verdict;
