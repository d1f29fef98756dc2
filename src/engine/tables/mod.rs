//! Endgame tables.

mod verdict;

use std::path::{Path, PathBuf};

pub use verdict::Verdict;

use crate::rules::{Position, RuleSet};

/// The solved endings. The default holds none.
#[derive(Debug, Default)]
pub struct Tables {}

/// Why the tables could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum TablesError {
    /// The file is not as it was written.
    #[error("The endgame tables in {} are damaged; rebuild them with `dama tables build`.", .0.display())]
    Damaged(PathBuf),
}

impl Tables {
    /// The most pieces, of both sides together, in a position that the tables can hold.
    pub const MOST_PIECES: usize = 4;

    /// Reads the tables of a data folder, which may have none.
    pub fn load(_data_folder: &Path) -> Result<Self, TablesError> {
        Ok(Self::default())
    }

    /// Whether no ending is held.
    pub fn is_empty(&self) -> bool {
        true
    }

    /// The verdict for the side to move, if the tables hold the position.
    pub fn probe(&self, _position: &Position, _rules: RuleSet) -> Option<Verdict> {
        None
    }
}
