//! `dama tables build`.

use std::{
    env, fs,
    path::Path,
    process::{Command, Output},
};

use dama::engine::tables::Tables;
use tempfile::{tempdir, tempdir_in};

use super::{PAGED_FILE, folder_with};

fn dama(arguments: &[&str], folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.env_remove("DISCORD_TOKEN").env_remove("TELEGRAM_TOKEN");
    command.args(arguments).arg("--data").arg(folder).output().unwrap()
}

fn build(folder: &Path, pieces: &str) -> Output {
    dama(&["tables", "build", "--pieces", pieces], folder)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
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
    assert_eq!(build(tempdir().unwrap().path(), "6").status.code(), Some(2));
}

#[test]
fn a_second_build_of_five_pieces_is_refused() {
    let folder = tempdir().unwrap();
    let unfinished = fs::File::create(folder.path().join("endgames.unfinished")).unwrap();
    // With this much written, the build asks for no more disk.
    unfinished.set_len(Tables::bytes_to_build(folder.path(), 5)).unwrap();
    unfinished.lock().unwrap();
    let run = build(folder.path(), "5");
    assert_eq!(run.status.code(), Some(1));
    assert!(text(run.stderr).contains("already being built"));
}

#[test]
#[ignore = "needs a small disk of its own"]
fn five_pieces_are_refused_at_once_on_a_small_disk() {
    let folder = tempdir_in(env::var_os("SMALL_DISK").unwrap()).unwrap();
    let run = build(folder.path(), "5");
    assert_eq!(run.status.code(), Some(1));
    assert!(text(run.stderr).contains("MB free"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn doctor_and_a_search_tell_of_damage_that_loading_does_not_meet() {
    // Given any time, the search might prove the win by itself.
    let analyse = ["analyse", "--json", "--movetime", "0", "--fen", "W:Wb2,c2:Bg7"];
    let sound = folder_with(&PAGED_FILE);
    assert!(text(dama(&["doctor"], sound.path()).stdout).contains("ok (up to 3 pieces)"));
    assert!(text(dama(&analyse, sound.path()).stdout).contains(r#""exact":true"#));

    // The last ending is two men against one, and the page lies in the model for Black to move.
    let mut file = PAGED_FILE.clone();
    file[PAGED_FILE.len() - 150_000] ^= 1;
    let damaged = folder_with(&file);
    assert!(text(dama(&["doctor"], damaged.path()).stdout).contains("WARNING: The endgame tables"));
    let run = dama(&analyse, damaged.path());
    assert!(run.status.success() && text(run.stderr).contains("damaged"));
    assert!(text(run.stdout).contains(r#""exact":false"#));
}
