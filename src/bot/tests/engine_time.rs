//! A player who has used up their share of the engine.

use std::time::Duration;

use super::world::{World, assert_says, person};

#[test]
fn whatever_needs_the_engine_is_refused_until_there_is_time_again() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world.run("Alice", "play level=1");
    world.bot.charge_engine_time(person("Alice").id, Duration::from_mins(11));

    for line in ["move move=e3-e4", "hint", "review game=#1"] {
        assert_says!(world.run("Alice", line), "share of the engine");
    }
    assert_says!(world.run("Bob", "review game=#1"), "Review");
    world.wait(1);
    assert_says!(world.run("Alice", "move move=e3-e4"), "played");
}
