//! A player who has used up their share of the engine.

use std::time::Duration;

use super::world::{World, assert_says, invocation, person};
use crate::{chat::Action, store::records::GameRecord};

#[test]
fn whatever_needs_the_engine_is_refused_until_there_is_time_again() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world.run("Alice", "play level=1");
    world.bot.charge_engine_time(person("Alice").id, Duration::from_mins(11));

    for line in ["move move=e3-e4", "hint", "review game=#1"] {
        assert_says!(world.run("Alice", line), "used up your hints and analysis");
    }
    assert_says!(world.run("Bob", "review game=#1"), "Review");
    world.wait(1);
    assert_says!(world.run("Alice", "move move=e3-e4"), "played");
}

#[test]
fn a_player_has_one_review_or_animation_under_way_and_only_a_few_hints() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Bob", "resign");
    world.press("Bob", "Resign");
    world.run("Alice", "play");
    let begin =
        |who, line| world.bot.handle(&world.request(who, Action::Command(invocation(line)))).work;
    let review = begin("Alice", "review game=#1");
    assert!(review.is_some() && begin("Bob", "review game=#1").is_some());
    assert!(begin("Alice", "review game=#1").is_none());
    assert!(begin("Alice", "export format=gif game=#1").is_none());
    let hints: Vec<_> = (0..9).filter_map(|_| begin("Alice", "hint")).collect();
    assert_eq!(hints.len(), 3);
    drop(review);
    assert!(begin("Alice", "review game=#1").is_some());
}

#[test]
fn an_animation_that_cannot_be_made_to_fit_says_so() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.place.capabilities.attachment_size = 1000;
    assert_says!(world.run("Alice", "export format=gif"), "too long for a GIF");
}

#[test]
fn a_review_that_is_one_too_many_leaves_a_game_unaided() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Bob", "resign");
    world.press("Bob", "Resign");
    let gif = Action::Command(invocation("export format=gif game=#1"));
    let _under_way = world.bot.handle(&world.request("Alice", gif)).work.unwrap();
    // The game against the AI has come to where the finished one ended.
    world.run("Alice", "play level=1");
    let twin = GameRecord { played: world.game(1).played, ..world.game(2) };
    world.bot.transact(|txn| txn.save_game(&twin)).unwrap();

    assert_says!(world.run("Alice", "review game=#1"), "still working");
    assert!(world.game(2).is_unaided);
}
