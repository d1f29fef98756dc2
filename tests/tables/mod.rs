//! The endgame tables, against forward search, and on disk.

mod classics;
mod command;
mod dtm;
mod files;
mod forward;
mod paged;
mod positions;
mod verdicts;

use std::{env, fs, path::Path, sync::LazyLock};

use dama::engine::tables::Tables;
use tempfile::{TempDir, tempdir};

use crate::support::slow;

static THREE_PIECES: LazyLock<Tables> = LazyLock::new(|| Tables::build(3, |_| ()));

/// A file of the format that five pieces have, with three.
static PAGED_FILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = tempdir().unwrap();
    Tables::build_paged(folder.path(), 3, 100, &|_| ()).unwrap();
    fs::read(Tables::path(folder.path())).unwrap()
});

fn folder_with(file: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(Tables::path(folder.path()), file).unwrap();
    folder
}

/// The tables in the data folder that `FIVE_PIECES` names.
fn five_pieces() -> Tables {
    let folder = env::var_os("FIVE_PIECES").expect("FIVE_PIECES must name a data folder");
    let tables = Tables::load(Path::new(&folder)).unwrap();
    assert_eq!(tables.most_pieces(), 5);
    tables
}
