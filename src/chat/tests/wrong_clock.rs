//! Setting the time of day harms nothing.

use super::world::{SERVER, World, assert_says};
use crate::{
    chat::Options,
    model::{Platform, Timestamp},
    store::records::ScheduledJob,
};

const YEAR: i64 = 365 * 24;

#[test]
fn a_step_back_locks_nobody_out() {
    let mut world = World::with(Options::default());
    world.run("Alice", "play level=1");
    world.run("Alice", "hint");
    world.set_clock(-2);
    assert_says!(world.run("Alice", "hint"), "Try ");
}

#[test]
fn a_deadline_keeps_its_length_through_a_year_forward_and_back() {
    let mut world = World::with_game("days=3");
    let days_left = |world: &World| {
        let deadline = world.game(1).deadline.unwrap();
        world.bot.transact(|txn| Ok(txn.timestamp_of(deadline).since(txn.now()))).unwrap()
    };
    for hours in [YEAR, -YEAR, -YEAR, YEAR] {
        world.set_clock(hours);
        assert_eq!(days_left(&world), Timestamp::DAY * 3);
        world.be_down(1);
        assert_eq!(days_left(&world), Timestamp::DAY * 3);
    }
    assert!(world.take_pings().is_empty());
    world.wait(72);
    assert_says!(world.board(), "The deadline has passed");
}

#[test]
fn a_left_server_keeps_its_thirty_days_and_then_goes() {
    let mut world = World::with_game("");
    world.bot.note_membership(SERVER, false).unwrap();
    let purge_if_due = |world: &World| {
        world.bot.bring_jobs_forward(Platform::Discord).unwrap();
        for (due, job) in world.bot.due_jobs(Platform::Discord, 100).unwrap() {
            assert_eq!(job, ScheduledJob::PurgeServer(SERVER));
            while world.bot.purge(SERVER).unwrap() {}
            world.bot.settle_job(due, job, None).unwrap();
        }
        world.bot.transact(|txn| txn.games_of_server(SERVER, 1)).unwrap().is_empty()
    };
    for hours in [YEAR, -YEAR] {
        world.set_clock(hours);
        assert!(!purge_if_due(&world));
    }
    world.wait(30 * 24);
    assert!(purge_if_due(&world));
}

#[test]
fn the_daily_post_does_not_wait_for_a_day_that_was_only_set() {
    let mut world = World::new();
    let post_if_due = |world: &World| {
        world.bot.bring_jobs_forward(Platform::Discord).unwrap();
        let [(due, job)] = world.bot.due_jobs(Platform::Discord, 100).unwrap()[..] else {
            return false;
        };
        let is_posted = world.bot.daily_post(SERVER).unwrap().is_some();
        world.bot.settle_job(due, job, None).unwrap();
        is_posted
    };
    world.run("Mod", "admin puzzle=true");
    world.set_clock(YEAR);
    assert!(post_if_due(&world) && !post_if_due(&world));
    world.set_clock(-YEAR);
    assert!(post_if_due(&world) && !post_if_due(&world));
}
