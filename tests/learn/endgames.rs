//! The endgame trainer in the terminal, where each run begins with nothing solved.

use dama::rules::Position;

use super::table::Table;

#[test]
fn a_position_is_played_on_after_a_restart_and_leaves_the_game_alone() {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    session.enter("/endgames");
    assert!(session.enter("study: two kings catch a man").contains("never catches"));
    let dealt = session.enter("practise");
    assert!(dealt.contains("takes 2 moves"), "{dealt}");
    drop(session);

    let (mut session, _) = table.sit_down();
    let mut shown = session.enter("/endgames");
    for left in ["takes 2 moves", "takes one move"] {
        assert!(shown.contains(left), "{shown}");
        let hint = session.enter("Hint");
        let best = hint.split("Play ").nth(1).unwrap_or_else(|| panic!("{hint}"));
        shown = session.enter(best.split('.').next().unwrap());
    }
    assert!(shown.contains("You have won"), "{shown}");
    assert_eq!(session.position(), Position::START);
}
