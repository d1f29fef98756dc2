//! `dama render`.

use std::{fs, process::Command};

use dama::{
    render::{self, Scene, Theme},
    rules::{Colour, Game, Position, RuleSet},
};

use super::{
    samples::{caption, latest, position},
    squares,
};

/// The file that was written to `output`, or the exit status and the error.
fn run(output: &str, arguments: &[&str]) -> Result<Vec<u8>, (i32, String)> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(output);
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    let ended = command.arg("render").args(arguments).arg("--output").arg(&file).output().unwrap();
    assert_eq!(file.exists(), ended.status.success());
    fs::read(file)
        .map_err(|_| (ended.status.code().unwrap(), String::from_utf8(ended.stderr).unwrap()))
}

#[test]
fn it_writes_the_position_as_asked() {
    let fen = "B:Wa2,Kb3:Ba7";
    let scene = Scene { theme: Theme::HighContrast, ..Scene::new(position(fen)) };
    let expected = render::png(&scene.seen_by(Colour::Black)).unwrap();
    assert!(run("a.PNG", &["--fen", fen, "--flip", "--high-contrast"]) == Ok(expected));
}

#[test]
fn it_draws_the_last_two_of_the_moves() {
    let mut game = Game::new(Position::START, RuleSet::Plyyard);
    for way in ["e3 e4", "e6 e5", "e4 e6 e8"] {
        game.play(&squares(way)).unwrap();
    }
    let expected = render::png(&latest(&game)).unwrap();
    assert!(run("a.png", &["--moves", "e3-e4", "e6-e5", "e4xe8"]) == Ok(expected));

    let named = latest(&game).with_caption(caption("Ayşe", "Black").at_ply(&game, 3));
    let arguments = ["--white", "Ayşe", "--moves", "e3-e4", "e6-e5", "e4xe8"];
    assert!(run("a.png", &arguments) == Ok(render::png(&named).unwrap()));
}

#[test]
fn a_bad_position_move_or_path_is_named_and_writes_nothing() {
    for (output, arguments, status, named) in [
        ("a.png", &["--fen", "W:Wa2,a2:Ba7"][..], 2, "a2"),
        ("a.png", &["--moves", "e3-f4"], 1, "e3-f4"),
        ("a.jpg", &[], 2, "must end in .png"),
        ("png", &[], 2, "must end in .png"),
        ("missing/a.png", &[], 1, "missing"),
    ] {
        let (code, error) = run(output, arguments).unwrap_err();
        assert!(code == status && error.contains(named), "{code}: {error}");
    }
}
