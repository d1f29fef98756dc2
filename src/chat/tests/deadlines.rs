use super::world::{World, assert_says};
use crate::chat::Options;

#[test]
fn one_reminder_comes_at_four_fifths_and_nobody_loses_unasked() {
    let mut world = World::with_game("days=5");
    world.wait(95);
    assert_eq!(world.take_pings(), [""; 0]);
    world.wait(1);
    world.wait(23);
    assert_eq!(world.take_pings(), ["Alice"]);
    assert_eq!(world.find("Claim"), None);
    world.wait(1);
    assert_eq!(world.take_pings(), ["Bob"]);
    assert_says!(world.press("Alice", "Claim"), "your time that has run out");
    world.wait(100);
    world.play("e3-e4");
    assert_eq!(world.find("Claim"), None);
}

#[test]
fn downtime_counts_against_no_one() {
    let mut world = World::with_game("days=1");
    world.wait(12);
    world.be_down(1000);
    world.wait(11);
    assert_eq!(world.find("Claim"), None);
    world.wait(1);
    world.press("Bob", "Claim");
    assert_says!(world.board(), "Bob wins: Alice ran out of time");
}

#[test]
fn a_deserted_game_is_closed_unrated_after_a_warning() {
    let mut world = World::with_game("days=1 rated=true");
    world.wait(24 * 24);
    assert_says!(world.board(), "will be closed");
    world.wait(7 * 24 - 1);
    assert!(world.game(1).is_playing());
    world.wait(1);
    assert_says!(world.board(), "does not count");
    assert_says!(world.run("Alice", "leaderboard"), "Nobody has a rating");
}

#[test]
fn the_last_twenty_plies_are_counted_down() {
    let mut world = World::with(Options {
        quiet_plies_to_draw: 21,
        requests_per_second: 0,
        ..Options::default()
    });
    world.run("Alice", "play opponent=@Bob colour=white");
    world.press("Bob", "Accept");
    assert!(!world.board().contains("drawn"));
    world.play("e3-e4");
    assert_says!(world.board(), "drawn in 20 more moves");
}
