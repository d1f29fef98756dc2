//! Puzzles and reviews at the keyboard.

use super::{stand_in::poll, table::Table};

#[test]
fn a_bare_move_after_the_daily_post_is_still_the_games() {
    let table = Table::new();
    let (mut sitting, _) = table.sit_down();
    let mut shown = sitting.enter("/admin puzzle:true");
    poll("the post", || {
        shown += &sitting.enter("");
        shown.contains("Nobody has solved it yet").then_some(())
    });
    assert!(sitting.enter("e3-e4").contains("Dama played"));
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
    for words in ["worst move", ".png", "Better was"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
}
