//! Puzzles and reviews at the keyboard.

use super::table::Table;

#[test]
fn the_daily_post_shows_without_enter_and_a_bare_move_is_still_the_games() {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    session.send("/admin puzzle:true");
    session.read_until(|shown| {
        shown.contains("Nobody has solved it yet") && shown.ends_with("Alice> ")
    });
    assert!(session.enter("e3-e4").contains("Dama played"));
}

#[test]
fn a_forgotten_players_puzzle_takes_no_more_moves() {
    let shown = Table::new().transcript("/puzzle\n/forget\n1\na3-a4\n");
    assert!(shown.contains("no game here"), "{shown}");
}

#[test]
fn a_review_saves_its_graph_and_shows_the_better_move() {
    let game = "/play level:4 position:W:Wa2,b2,e4:Be6,e7,h7\ne4-e5\n/resign\n1\n";
    let shown = Table::new().transcript(format!("{game}/review\n1\n"));
    for words in ["Pick a move", ".png", "Better was"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
}
