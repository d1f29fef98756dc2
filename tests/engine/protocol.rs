use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use dama::engine::eval::{HEADS, HIDDEN, INPUTS};
use tempfile::TempDir;

struct Session {
    process: Child,
    output: BufReader<ChildStdout>,
    data: TempDir,
}

impl Session {
    fn new() -> Self {
        let data = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.arg("engine").env("DAMA_DATA", data.path());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process, data }
    }

    fn send(&mut self, commands: &str) -> &mut Self {
        writeln!(self.process.stdin.as_ref().unwrap(), "{commands}").unwrap();
        self
    }

    /// Everything up to and including the line that begins with `last`.
    fn until(&mut self, last: &str) -> String {
        let mut text = String::new();
        while !text.lines().last().is_some_and(|line| line.starts_with(last)) {
            assert_ne!(self.output.read_line(&mut text).unwrap(), 0, "no {last} after: {text}");
        }
        text
    }

    fn close_input(&mut self) -> &mut Self {
        self.process.stdin = None;
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

#[test]
fn it_introduces_itself_and_takes_its_options() {
    let mut session = Session::new();
    let introduction = session.send("\u{feff}UCI\r").until("uciok");
    for (name, value) in [("Rules", "federation"), ("Level", "1"), ("Threads", "2"), ("Hash", "4")]
    {
        assert!(introduction.contains(&format!("option name {name} ")));
        session.send(&format!("setoption name {name} value {value}\n"));
    }
    assert_eq!(session.send("ucinewgame\nisready").until("readyok"), "readyok\n");
}

#[test]
fn it_reports_each_depth_and_then_the_move() {
    let mut session = Session::new();
    let text = session.send("position startpos moves e3-e4 d6d5\ngo depth 3").until("bestmove");
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    for (depth, words) in ["1", "2", "3"].into_iter().zip(&lines) {
        assert_eq!(words[..5], ["info", "depth", depth, "score", "cp"]);
        assert_eq!([words[6], words[8], words[10]], ["nodes", "nps", "pv"]);
    }
    assert!(lines.len() == 4 && lines[3][1] == lines[2][11], "{text}");
}

#[test]
fn the_rules_decide_the_route_whenever_they_are_set() {
    let mut session = Session::new();
    let text = session.send("position fen W:Wb6:Bb7,e8\ngo depth 2").until("bestmove");
    assert!(text.contains("score mate 1 ") && text.contains("bestmove b6xb8x"), "{text}");
    let text = session.send("setoption name Rules value federation\ngo depth 2").until("bestmove");
    assert!(text.ends_with("bestmove b6xb8\n"), "{text}");
}

#[test]
fn an_endless_search_answers_isready_and_ends_at_stop() {
    let mut session = Session::new();
    assert!(!session.send("go infinite\nisready").until("readyok").contains("bestmove"));
    session.send("stop").until("bestmove");
    assert!(session.send("go depth 7").until("bestmove").contains("info depth 7 "));
}

#[test]
fn the_end_of_input_finishes_a_limited_search_and_stops_an_endless_one() {
    assert!(Session::new().send("go depth 7").close_input().until("bestmove").contains("depth 7 "));
    let mut session = Session::new();
    session.send("go").close_input().until("bestmove");
    assert!(session.process.wait().unwrap().success());
}

#[test]
fn quit_ends_a_search() {
    let mut session = Session::new();
    assert!(session.send("go movetime 3600000\nquit").process.wait().unwrap().success());
}

#[test]
fn a_refused_position_gets_no_move_from_the_one_before() {
    let mut session = Session::new();
    for position in ["fen W:Wa2,a2:Bh7", "startpos moves e3-f4", "sideways"] {
        let commands = format!("position startpos\nposition {position}\ngo depth 1");
        let text = session.send(&commands).until("bestmove");
        assert!(text.starts_with("info string error: ") && text.ends_with("(none)\n"), "{text}");
    }
    assert_eq!(session.send("position fen B:Wa2:B\ngo").until("bestmove"), "bestmove (none)\n");
}

#[test]
fn a_bad_command_is_named_and_does_no_harm() {
    let mut session = Session::new();
    for (command, cause) in [
        ("setoption name Level value 7", "Level is a number from 0 to 6"),
        ("setoption name Hash value 0", "Hash is a number from 1"),
        ("setoption name Rules value chess", "plyyard or federation"),
        ("setoption name Weights value /no/Such file", "/no/Such file"),
        ("go depth", "depth is a number"),
        ("dance", "unknown command: dance"),
    ] {
        assert!(session.send(command).until("info string error").contains(cause), "{command}");
    }
    assert!(!session.send("go nodes 100").until("bestmove").contains("none"));
}

#[test]
fn other_weights_replace_the_embedded_ones() {
    let mut session = Session::new();
    let path = session.data.path().join("Blank weights");
    fs::write(&path, vec![0; 2 * ((INPUTS + 1) * HIDDEN + HEADS * (2 * HIDDEN + 1))]).unwrap();
    session.send(&format!("setoption name Weights value {}", path.display()));
    let text = session.send("position fen W:Wa2,b2:Bh7\ngo depth 1").until("bestmove");
    assert!(text.contains("score cp 100 "), "{text}");
}
