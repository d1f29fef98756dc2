//! `dama moves`, `dama check` and `dama replay`, through the binary.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    log: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn dama(args: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, log }
}

#[test]
fn moves_lists_each_result_under_the_chosen_rules() {
    let fen = "W:Wa2,f6:Bh6,f7,Kb8";
    assert_eq!(dama(&["moves", "--fen", fen], "").out, "f6xf8xa8\n");
    let run = dama(&["moves", "--json", "--rules", "federation", "--fen", fen], "");
    assert_eq!(run.json(), [json!({"moves": [{"move": "f6xf8", "fen": "B:Wa2,Kf8:Bh6,Kb8"}]})]);
    assert_eq!(dama(&["moves"], "").out.lines().count(), 8);
    let lost = dama(&["moves", "--json", "--fen", "W:W:Ba7"], "");
    assert_eq!((lost.status, lost.json()), (0, vec![json!({"moves": []})]));
}

#[test]
fn a_bad_position_is_wrong_usage_and_names_its_cause() {
    let run = dama(&["check", "--fen", "W:Wa2:Ba2", "a2-a3"], "");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.log.contains("a2 is named twice"), "{}", run.log);
}

#[test]
fn check_plays_asks_or_refuses() {
    let check = |typed| {
        let run = dama(&["check", "--json", "--fen", "W:WKh1,a2:Bh6,a7", typed], "");
        (run.status, run.json().remove(0))
    };
    assert_eq!(check("h1xh6→h8"), (0, json!({"move": "h1xh8", "fen": "B:Wa2,Kh8:Ba7"})));
    assert_eq!(check("h1xh6"), (1, json!({"ambiguous": ["h1xh7", "h1xh8"]})));
    let message = "There is no piece on c3. \
                   A move begins with the square of the piece that you want to move.";
    assert_eq!(check("c3-c4"), (1, json!({"refused": "empty-square", "message": message})));
    assert_eq!(check("").1["refused"], "unreadable");
}

#[test]
fn check_teaches_people_and_takes_unquoted_words() {
    let run = dama(&["check", "--fen", "W:Wa2,d4:Bd5,h7", "a2", "to", "a3"], "");
    assert!(run.out.starts_with("Capturing is compulsory. Your piece on d4 can take a piece"));
    assert!(run.out.ends_with("You can play:\n  d4xd6\n"), "{}", run.out);
}

#[test]
fn replay_reports_a_bad_game_in_its_place_and_goes_on() {
    let file = "1. e3-e4 e6-e5 2. e4-f5 *\n[FEN \"W:Wa2,f6:Bh6,f7,Kb8\"]\n1. f6xf8 2-0";
    let run = dama(&["replay", "--json", "--rules", "federation", "-"], file);
    let [bad, good] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!((&bad["game"], &bad["move_number"]), (&json!(1), &json!(2)));
    assert_eq!(bad["refused"], "diagonal");
    assert_eq!(*good, json!({"moves": ["f6xf8"], "fen": "B:Wa2,Kf8:Bh6,Kb8", "result": "1-0"}));
    assert_eq!(run.status, 1);
    assert!(run.log.contains("game 1, line 1: move 2 of White, \"e4-f5\""), "{}", run.log);
}

#[test]
fn replay_writes_each_sound_game_again_with_its_annotations() {
    let file = "e3e4! ; Sharp.\n(d3d4) e6e5 1-0\n1. e3-f4 *\n1. a3-a4 {Slow.} *";
    let run = dama(&["replay", "--pdn", "-"], file);
    let moves: Vec<_> = run.out.lines().filter(|line| line.starts_with("1.")).collect();
    assert_eq!(moves, ["1. e3-e4! {Sharp.} (1. d3-d4) 1... e6-e5 *", "1. a3-a4 {Slow.} *"]);
    assert!(run.status == 1 && run.log.contains("game 2"), "{}", run.log);
    assert_eq!(dama(&["replay", "--pdn", "-"], &run.out).out, run.out);
}

#[test]
fn replay_draws_each_game_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    fs::write(path("games.pdn"), "[White \"Ayşe\"] 1. e3-e4 * 1. a3-a4 *").unwrap();
    let run = dama(&["replay", "--gif", &path("out.gif"), &path("games.pdn")], "");
    assert_eq!(run.status, 0, "{}", run.log);
    assert!(run.out.starts_with("Game 1: Ayşe against Black"), "{}", run.out);
    let [first, second] = ["out.gif", "out-2.gif"].map(|name| fs::read(path(name)).unwrap());
    assert!(first.starts_with(b"GIF89a") && second.starts_with(b"GIF89a") && first != second);
}

#[test]
fn replay_names_a_file_that_it_cannot_read() {
    let missing = dama(&["replay", "missing.pdn"], "");
    assert!(missing.status == 1 && missing.log.contains("missing.pdn"), "{}", missing.log);
    let empty = dama(&["replay", "-"], "hello");
    assert!(empty.status == 1 && empty.log.contains("holds no game"), "{}", empty.log);
}
