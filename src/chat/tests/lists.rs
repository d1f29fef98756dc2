use super::world::{World, assert_says};

#[test]
fn the_leaderboard_is_paged_and_numbers_on() {
    let mut world = World::new();
    for number in 0..11 {
        let loser = format!("Loser{number}");
        world.run(&loser, "play opponent=@Alice colour=white rated=true");
        world.press("Alice", "Accept");
        world.run(&loser, "move move=e3-e4");
        world.run("Alice", "move move=a6-a5");
        world.run(&loser, "resign");
        world.press(&loser, "Resign");
    }
    assert_says!(world.run("Bob", "leaderboard"), " 1 Alice");
    // The first to lose did so against the lowest rating, and paid the most.
    assert_says!(world.press("Bob", "Next"), "12 Loser0 · ≈1258");
}

#[test]
fn games_that_wait_for_the_caller_are_listed_first() {
    let mut world = World::with_game("");
    world.play("e3-e4");
    world.run("Carol", "play opponent=@Alice");
    let list = world.run("Alice", "games");
    let lines: Vec<_> = list.lines().collect();
    assert_eq!(lines[0], "Your games: 2 open, 1 waiting for you");
    assert!(lines[1].starts_with("Game #2 against Carol · challenges you"), "{list}");
    assert!(lines[2].starts_with("Game #1 against Bob · their move"), "{list}");
}
