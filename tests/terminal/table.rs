//! Runs `dama play` in a folder of its own.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use dama::{notation::Fen, rules::Position};
use tempfile::TempDir;

/// A data folder, which is also the working folder, and Alice at the keyboard.
pub struct Table(TempDir);

/// A running `dama play`. It is killed when dropped.
pub struct Session(Child);

impl Table {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.args(["play", "--data", "data"]).current_dir(self.folder());
        command.env("USER", "Alice").env("LC_ALL", "C");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Everything that is printed for this input, which must end well.
    pub fn transcript(&self, input: impl AsRef<[u8]>) -> String {
        let Output { status, stdout, stderr } = run(&mut self.command(), input.as_ref());
        assert!(status.success() && stderr.is_empty(), "{status}: {}", stderr.escape_ascii());
        String::from_utf8(stdout).unwrap()
    }

    /// Starts it, and returns what it prints before its first prompt.
    pub fn sit_down(&self) -> (Session, String) {
        let mut session = Session(self.command().spawn().unwrap());
        let greeting = session.read_until(is_at_prompt);
        (session, greeting)
    }
}

pub fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    // It may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

impl Session {
    /// Types a line, and returns what follows its echo, up to and including the next prompt.
    pub fn enter(&mut self, line: &str) -> String {
        self.send(line);
        self.read_until(is_at_prompt)
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.read_until(|echo| echo.ends_with('\n'));
    }

    pub fn read_until(&mut self, is_enough: impl Fn(&str) -> bool) -> String {
        let (mut bytes, mut byte) = (Vec::new(), [0]);
        while !str::from_utf8(&bytes).is_ok_and(&is_enough) {
            let count = self.0.stdout.as_mut().unwrap().read(&mut byte).unwrap();
            assert_eq!(count, 1, "it ended after: {}", String::from_utf8_lossy(&bytes));
            bytes.extend(byte);
        }
        String::from_utf8(bytes).unwrap()
    }

    pub fn position(&mut self) -> Position {
        let answer = self.enter("/export fen");
        let fen = answer.split_whitespace().find_map(|word| word.parse::<Fen>().ok());
        fen.unwrap_or_else(|| panic!("no FEN in: {answer}")).0
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn is_at_prompt(output: &str) -> bool {
    let line = output.rsplit('\n').next().unwrap_or_default();
    ["Alice> ", "Bob> "].contains(&line)
}

pub fn boards_in(output: &str) -> usize {
    output.matches("a  b  c  d").count() + output.matches("d  c  b  a").count()
}
