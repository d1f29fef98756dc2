use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::endings::TABLES;

fn analyse(data: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(["analyse", "--movetime", "20"]).args(arguments).env("DAMA_DATA", data);
    command.output().unwrap()
}

fn json(output: &Output) -> Value {
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn analyse_gives_the_move_the_score_and_the_line() {
    let data = TempDir::new().unwrap();
    let found = json(&analyse(data.path(), &["--json", "--fen", "B:Wd4:Bd5"]));
    assert_eq!((&found["move"], &found["line"]), (&json!("d5xd3"), &json!(["d5xd3"])));
    assert_eq!((&found["mate"], &found["exact"]), (&json!(1), &json!(true)));
    let text = String::from_utf8(analyse(data.path(), &["--fen", "B:Wd4:Bd5"]).stdout).unwrap();
    assert!(text.starts_with("Best move: d5xd3\nScore:     Black wins in 1 (exact)\n"), "{text}");
}

#[test]
fn analyse_gives_the_result_of_a_finished_game() {
    let output = analyse(TempDir::new().unwrap().path(), &["--json", "--fen", "B:Wd4:B"]);
    assert_eq!(json(&output), json!({ "move": null, "result": "1-0" }));
}

#[test]
fn analyse_refuses_a_bad_position_as_wrong_usage() {
    let output = analyse(TempDir::new().unwrap().path(), &["--fen", "W:Wa2,a2:Bh7"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a2"));
}

#[test]
fn analyse_is_exact_with_tables_and_goes_on_without_damaged_ones() {
    let (data, arguments) = (TempDir::new().unwrap(), ["--json", "--fen", "W:WKb2:BKg7"]);
    TABLES.save(data.path()).unwrap();
    assert_eq!(json(&analyse(data.path(), &arguments))["exact"], true);
    fs::write(dama::engine::tables::Tables::path(data.path()), "damaged").unwrap();
    let output = analyse(data.path(), &arguments);
    assert_eq!(json(&output)["exact"], false);
    assert!(String::from_utf8_lossy(&output.stderr).contains("dama tables build"));
}

#[test]
fn analyse_plays_the_moves_first_and_lists_the_lines() {
    let data = TempDir::new().unwrap();
    let arguments = ["--json", "--lines", "3", "--moves", "1. e3-e4 d6d5, 2.A3-A4"];
    let found = json(&analyse(data.path(), &arguments));
    let lines = found["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 3);
    for key in ["move", "score", "mate", "line"] {
        assert_eq!(lines[0][key], found[key]);
    }
    assert!(found["move"].as_str().unwrap()[1..].starts_with(['5', '6', '7']), "{found}");

    let arguments = ["--json", "--lines", "2", "--fen", "W:Wd4:Bd5", "--moves", "d4xd6 1-0"];
    let over = json!({ "move": null, "result": "1-0", "lines": [] });
    assert_eq!(json(&analyse(data.path(), &arguments)), over);
}

#[test]
fn analyse_names_the_move_that_it_refuses() {
    for bad in ["d6-e5", "44-36"] {
        let output = analyse(TempDir::new().unwrap().path(), &["--moves", &format!("e3-e4 {bad}")]);
        assert_eq!(output.status.code(), Some(1));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(&format!("Move 2 of --moves, {bad},")), "{message}");
    }
}
