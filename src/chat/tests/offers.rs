use super::world::{World, assert_says};

#[test]
fn a_draw_offer_outlives_its_maker_s_move_but_not_the_other_s() {
    let mut world = World::with_game("");
    world.run("Alice", "draw");
    let accept = world.find("Accept").unwrap();
    world.play("e3-e4");
    assert_says!(world.board(), "Alice offers Bob a draw");
    world.play("a6-a5");
    assert_says!(world.press_id("Bob", accept), "moved on");
    assert!(world.game(1).is_playing());
}

#[test]
fn a_declined_offer_cannot_be_repeated_until_a_move_is_made() {
    let mut world = World::with_game("");
    world.run("Alice", "draw");
    world.press("Bob", "Decline");
    assert_says!(world.run("Alice", "draw"), "after the next move");
    world.play("e3-e4");
    world.run("Alice", "draw");
    world.run("Bob", "draw");
    assert_says!(world.board(), "Drawn by agreement");
}

#[test]
fn a_takeback_undoes_the_answer_too_and_outdates_the_buttons_of_that_ply() {
    let mut world = World::with_game("");
    let pick = world.find("e3").unwrap();
    world.play("e3-e4 a6-a5");
    world.run("Alice", "undo");
    assert_says!(world.press("Alice", "Accept"), "your own offer");
    world.press("Bob", "Accept");
    assert!(world.game(1).played.0.is_empty());
    assert_says!(world.press_id("Alice", pick), "moved on");
}

#[test]
fn the_ai_takes_a_draw_only_when_it_has_reason_to() {
    let mut world = World::new();
    world.run("Alice", "play");
    world.run("Alice", "draw");
    assert_says!(world.board(), "Dama declined the draw");
    world.run("Alice", "play position=W:WKa1,Kb2,c2,d2:Bh7");
    world.run("Alice", "draw");
    assert_says!(world.board(), "Drawn by agreement");
    assert_eq!(world.channel().len(), 1);
}

#[test]
fn a_hint_stays_announced_until_the_opponent_has_seen_its_move() {
    let mut world = World::with_game("");
    assert_says!(world.run("Alice", "hint"), "Try ");
    world.press("Alice", "Play it");
    assert_says!(world.board(), "Alice asked the engine for a hint");
    world.play("a6-a5");
    assert!(!world.board().contains("hint"));
}

#[test]
fn other_news_does_not_hide_a_hint() {
    let mut world = World::with_game("");
    world.run("Bob", "draw");
    world.run("Alice", "hint");
    world.press("Alice", "Decline");
    assert_says!(world.board(), "Alice asked the engine for a hint");
}

#[test]
fn an_offer_that_gave_way_to_the_other_s_can_be_made_again() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "draw");
    world.run("Bob", "undo");
    assert_says!(world.run("Alice", "draw"), "You offered a draw");
}
