use std::fs;

use super::table::Table;

#[test]
fn a_file_is_analysed_and_typed_moves_follow_the_board_that_was_shown_last() {
    let table = Table::new();
    fs::write(table.folder().join("club.pdn"), "[White \"Ayşe\"]\r\n1. e3-e4 a6-a5 *\r\n").unwrap();
    let (mut alice, _) = table.sit_down();
    let board = alice.enter("/analyse club.pdn");
    assert!(["Ayşe", "③", "w[#"].iter().all(|it| board.contains(it)), "{board}");
    assert!(alice.enter("h3-h4").contains("A variation"));
    assert!(alice.enter("/analyse file:lost.pdn").contains("could not read lost.pdn"));
    alice.enter("/board");
    assert!(alice.enter("a3-a4").contains("Alice played a3-a4"));
}
