//! `dama tables build`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use dama::engine::tables::Tables;
use tempfile::tempdir;

fn build(folder: &Path, pieces: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(["tables", "build", "--pieces", pieces, "--data"]).arg(folder).output().unwrap()
}

#[test]
fn it_makes_the_folder_and_writes_nothing_but_the_tables() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new data");
    assert!(build(&folder, "2").status.success());
    assert_eq!(Tables::load(&folder).unwrap(), Tables::build(2, |_| ()));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let parent = tempdir().unwrap();
    let file = parent.path().join("a file");
    fs::write(&file, "").unwrap();
    let run = build(&file, "2");
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8(run.stderr).unwrap().contains("a file"));
}

#[test]
fn more_pieces_than_the_tables_can_hold_are_wrong_usage() {
    assert_eq!(build(tempdir().unwrap().path(), "5").status.code(), Some(2));
}
