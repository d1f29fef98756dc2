//! Backups and the data folder, through the real binary.

mod commands;
mod damage;
mod full_disk;
mod migration;
mod serving;

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use crate::support::stand_in;

/// Runs `dama backup` or `dama restore`.
fn dama(words: &str, data: &Path, file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(words.split(' ')).arg("--data").args([data, file]).output().unwrap()
}

#[track_caller]
fn succeeds(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn fails_saying(output: &Output, words: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains(words), "{words:?} is not in {said:?}");
    assert_eq!(output.status.code(), Some(1));
}

/// Types lines into `dama play`.
fn play(data: &Path, lines: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(["play", "--data"]).arg(data).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // One that refuses to start does not read them.
    let _ = writeln!(child.stdin.take().unwrap(), "{lines}");
    child.wait_with_output().unwrap()
}

/// Runs `dama doctor` without a token, so that it checks only the store, and returns all it said.
fn doctor(data: &Path) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command
        .args(["doctor", "--data"])
        .arg(data)
        .env_remove("DISCORD_TOKEN")
        .env_remove("TELEGRAM_TOKEN");
    let Output { stdout, stderr, .. } = command.output().unwrap();
    String::from_utf8([stdout, stderr].concat()).unwrap()
}

fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = tempfile::TempDir::new().unwrap();
    for (path, bytes) in contents(folder) {
        let path = copy.path().join(path.strip_prefix(folder).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    copy
}

/// Every file under a folder, with its bytes.
fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => [(path.to_owned(), fs::read(path).unwrap())].into(),
    }
}
