use super::world::{World, assert_says};

/// The hours until Bob or Alice may claim, if that is at most `most`.
fn hours_until_overdue(world: &mut World, most: u64) -> Option<u64> {
    (1..=most).find(|_| {
        world.wait(1);
        world.find("Claim").is_some()
    })
}

#[test]
fn time_off_pauses_a_running_deadline_and_the_opponent_sees_it() {
    let mut world = World::with_game("days=1");
    world.wait(10);
    world.run("Alice", "timeoff");
    assert_says!(world.press("Alice", "Take 3 days"), "You have time off");
    assert_says!(world.board(), "Alice has time off");
    world.wait(72);
    assert_eq!(world.take_pings(), [""; 0]);
    assert_eq!(hours_until_overdue(&mut world, 20), Some(14));
}

#[test]
fn a_turn_that_comes_during_time_off_is_whole_afterwards_and_unused_days_come_back() {
    let mut world = World::with_game("days=1");
    world.run("Bob", "timeoff days=10");
    world.play("e3-e4");
    world.wait(50);
    assert_says!(world.press("Bob", "I am back"), "You have 11 of");
    assert!(!world.board().contains("time off"));
    assert_eq!(hours_until_overdue(&mut world, 30), Some(24));
}

#[test]
fn a_player_has_fourteen_days_in_any_year() {
    let mut world = World::new();
    world.run("Alice", "timeoff days=10");
    world.wait(200 * 24);
    assert_says!(world.run("Alice", "timeoff days=5"), "You have 4 of your 14");
    world.run("Alice", "timeoff days=4");
    world.wait(164 * 24);
    assert_says!(world.run("Alice", "timeoff"), "You have none");
    world.wait(24);
    assert_says!(world.run("Alice", "timeoff"), "You have 10 of");
}

#[test]
fn time_off_saves_no_game_that_is_overdue_is_live_or_forbids_it() {
    let mut overdue = World::with_game("days=1");
    overdue.wait(24);
    let forbidding = World::with_game("days=1");
    let mut record = forbidding.game(1);
    record.terms.forbids_time_off = true;
    forbidding.bot.transact(|txn| txn.save_game(&record)).unwrap();
    for mut world in [overdue, forbidding, World::with_game("clock=5+0")] {
        let deadline = world.game(1).deadline;
        world.run("Alice", "timeoff days=7");
        assert!(deadline.is_some() && world.game(1).deadline == deadline);
    }
}

#[test]
fn a_slip_that_is_put_right_at_once_costs_no_day() {
    let mut world = World::new();
    for days in [3, 14, 3] {
        world.run("Alice", &format!("timeoff days={days}"));
        world.wait_seconds(20.0);
    }
    assert_says!(world.press("Alice", "I am back"), "You have 14 of");
}
