//! Endgame tables: perfect play with up to five pieces, found by retrograde analysis.
//!
//! A matchup is one material against another, with either side to move. One solution serves both
//! colours, and of two mirror images only one is kept. Matchups are solved by pieces and then by
//! men, since a capture or a promotion always leads to an earlier one. Positions with a capture are
//! not stored: a probe plays the capture out. The federation's draw with one piece each is in force
//! throughout, and repetition is left to the search.
//!
//! `solve` works on the `slice`s of one matchup. Its solutions are packed into the `resident`
//! tables, which lie in memory, or for five pieces into the `paged` ones, which stay on disk.
//! `file` and `paged` describe the two file formats.
//!
//! Their distances end at the next capture or promotion. `dtm` has the same solver count to the end
//! of the game, for the few matchups that the endgame trainer plays.

mod block;
mod build;
mod conversions;
mod dtm;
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
#[doc(hidden)]
pub use dtm::DtmTables;
pub use error::TablesError;
pub use probe::Tables;
pub use verdict::Verdict;
#[doc(hidden)]
pub use verdict::Wdl;
