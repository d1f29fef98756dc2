//! Rated games that end before both sides have moved.

use super::world::{World, assert_says};

fn after_one_move() -> World {
    let mut world = World::with_game("rated=true days=1");
    world.play("e3-e4");
    world
}

#[track_caller]
fn assert_aborted(world: &mut World) {
    assert_says!(world.board(), "aborted, and does not count");
    assert_says!(world.run("Alice", "leaderboard"), "Nobody has a rating");
    assert_says!(world.run("Alice", "profile"), "has not finished a game");
}

#[test]
fn to_resign_is_to_abort() {
    let mut world = after_one_move();
    assert_says!(world.run("Bob", "resign"), "will not count");
    world.press("Bob", "Abort");
    assert_aborted(&mut world);
}

#[test]
fn to_offer_a_draw_is_to_abort() {
    let mut world = after_one_move();
    assert_says!(world.run("Alice", "draw"), "will not count");
    world.press("Alice", "Abort");
    assert_aborted(&mut world);
}

#[test]
fn no_win_can_be_claimed() {
    let mut world = after_one_move();
    world.wait(24);
    assert_says!(world.board(), "Alice may abort the game");
    assert_eq!(world.find("Claim"), None);
    world.press_id("Alice", (0, format!("claim:#1:{}", world.game(1).revision)));
    assert_aborted(&mut world);
}

#[test]
fn the_second_move_makes_the_game_count() {
    let mut world = after_one_move();
    world.play("a6-a5");
    world.wait(24);
    world.press("Bob", "Claim");
    assert_says!(world.board(), "Bob: ≈1742 (+242)");
}
