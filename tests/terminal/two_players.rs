use super::table::{Session, Table, boards_in};

fn alice_against_bob(table: &Table) -> Session {
    let (mut keyboard, _) = table.sit_down();
    assert!(keyboard.enter("/play opponent:Bob colour:white").ends_with("Bob> "));
    assert!(keyboard.enter("accept").ends_with("Alice> "));
    keyboard
}

#[test]
fn the_prompt_and_the_board_follow_the_mover_across_a_restart() {
    let table = Table::new();
    let shown = alice_against_bob(&table).enter("a3-a4");
    assert!(shown.contains("d  c  b  a") && shown.ends_with("Bob> "), "{shown}");

    let (mut keyboard, shown) = table.sit_down();
    assert!(shown.contains("a3-a4") && shown.ends_with("Bob> "), "{shown}");
    let shown = keyboard.enter("h6-h5");
    assert!(shown.contains("a  b  c  d") && shown.ends_with("Alice> "), "{shown}");
    drop(keyboard);

    let (mut keyboard, _) = table.sit_down();
    assert!(keyboard.enter("b3-b4").ends_with("Bob> "));
}

#[test]
fn a_name_in_any_case_is_the_same_person_who_moves_only_in_turn() {
    let table = Table::new();
    let mut keyboard = alice_against_bob(&table);
    assert!(keyboard.enter("/as @Bob").ends_with("Bob> "));
    let before = keyboard.position();
    keyboard.enter("a3-a4");
    assert_eq!(keyboard.position(), before);
    assert!(keyboard.enter("/as ALICE").ends_with("Alice> "));
    assert!(keyboard.enter("a3-a4").ends_with("Bob> "));
}

#[test]
fn a_draw_is_offered_to_the_other_player_without_repeating_the_board() {
    let table = Table::new();
    let mut keyboard = alice_against_bob(&table);
    let shown = keyboard.enter("/draw");
    assert!(shown.ends_with("Bob> ") && boards_in(&shown) <= 1, "{shown}");
    assert!(keyboard.enter("Accept").contains("Rematch"));
}
