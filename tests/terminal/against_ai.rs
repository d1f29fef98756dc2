use std::fs;

use dama::rules::{Colour, Position, RuleSet};

use super::table::{Table, boards_in, run};

#[test]
fn a_game_starts_at_once_on_a_plain_board() {
    let shown = Table::new().transcript("");
    assert!(shown.contains("3  w  w  w  w  w  w  w  w") && !shown.contains('\x1b'), "{shown}");
    assert_eq!(boards_in(&shown), 1);
}

#[test]
fn a_whole_game_is_played_to_its_end() {
    let table = Table::new();
    let (mut alice, _) = table.sit_down();
    alice.enter("/play level:1");
    for _ in 0..500 {
        let routes = alice.position().legal_routes(RuleSet::Plyyard);
        let answer = alice.enter(&routes[0].to_string());
        assert!(answer.contains(&routes[0].to_string()) && boards_in(&answer) > 0, "{answer}");
        if answer.contains("Rematch") {
            assert!(alice.enter("rematch").contains("d  c  b  a"), "now she has Black");
            return;
        }
    }
    panic!("the game did not end");
}

#[test]
fn a_strength_is_chosen_or_left_to_the_bot_which_remembers_it() {
    let table = Table::new();
    let shown = table.transcript("/play strength:11\n/play adaptive\n/resign\n1\n");
    assert!(shown.contains("(strength 11)") && shown.contains("down to strength 1."), "{shown}");
    assert!(table.transcript("/play adaptive\n").contains("chosen strength 1 for you"));
}

#[test]
fn with_black_the_ai_opens() {
    let table = Table::new();
    let (mut alice, _) = table.sit_down();
    assert!(alice.enter("/play level:1 colour:black").contains("d  c  b  a"));
    assert_eq!(alice.position().turn(), Colour::Black);
}

#[test]
fn a_move_can_be_picked_by_number_and_label() {
    let table = Table::new();
    let (mut alice, greeting) = table.sit_down();
    assert!(greeting.contains("[5] e3"), "{greeting}");
    assert!(alice.enter("5").contains("e4"));
    alice.enter("e4");
    assert_ne!(alice.position(), Position::START);
}

#[test]
fn the_game_goes_on_after_a_restart() {
    let table = Table::new();
    let before = table.transcript("a3-a4\n/export fen\n/quit\nh3-h4\n");
    let position = table.sit_down().0.position();
    assert_ne!(position, Position::START);
    assert!(before.contains(&dama::notation::Fen(position).to_string()), "{before}");
    assert!(!before.contains("h3-h4\n"), "nothing is read after /quit");
}

#[test]
fn an_ai_that_is_killed_while_it_thinks_moves_after_the_restart() {
    let table = Table::new();
    let (mut alice, _) = table.sit_down();
    // From the usual start its answer would come at once, from the book.
    alice.enter("/play level:6 position:W:Wa2,a3,c2,c3,e2,e3,g2,g3:Bb6,b7,d6,d7,f6,f7,h6,h7");
    alice.send("a3-a4");
    alice.read_until(|shown| boards_in(shown) > 0);
    drop(alice);

    let position = table.sit_down().0.position();
    assert!(position.piece_at("a4".parse().unwrap()).is_some());
    assert_eq!(position.turn(), Colour::White);
}

#[test]
fn a_live_game_is_shown_once_when_it_is_resumed() {
    for game in ["/play level:1 clock:5+3\n", "/play opponent:Bob colour:white clock:5+3\naccept\n"]
    {
        let table = Table::new();
        table.transcript(format!("{game}a3-a4\n"));
        let (mut mover, greeting) = table.sit_down();
        let shown = [boards_in(&greeting), greeting.matches("Game #").count()];
        assert_eq!(shown, [1, 1], "{greeting}");
        assert!(mover.enter("1").contains("[1]"), "its choices can be picked");
    }
}

#[test]
fn an_export_never_overwrites_a_file() {
    let table = Table::new();
    let shown = table.transcript("a3-a4\n/export pdn\n/export pdn\n");
    let paths: Vec<_> = shown.lines().filter_map(|line| line.strip_prefix("Saved as ")).collect();
    assert!(paths.len() == 2 && paths[0] != paths[1], "{shown}");
    for path in paths {
        assert!(fs::read_to_string(table.folder().join(path)).unwrap().contains("a3-a4"));
    }
}

#[test]
fn a_store_in_use_is_refused_in_one_sentence() {
    let table = Table::new();
    let _first = table.sit_down();
    let second = run(&mut table.command(), b"");
    let error = String::from_utf8(second.stderr).unwrap();
    assert_eq!((second.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.contains("--data"), "{error}");
}
