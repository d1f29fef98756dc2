use std::time::Duration;

use crate::{
    chat::{
        Action, Audience, Message,
        tests::world::{SERVER, World, assert_says, buttons},
    },
    learn::puzzles::PuzzleId,
    model::{Platform, Timestamp, Zone},
    store::puzzles::{Solver, Streak},
};

impl World {
    /// Runs the scheduled jobs that are due, and returns their posts with their nonces.
    fn daily_posts(&mut self) -> Vec<(Message, String)> {
        let mut posts = Vec::new();
        while let Some(&(due, job)) = self.bot.due_jobs(Platform::Discord, 100).unwrap().first() {
            posts
                .extend(self.bot.daily_post(SERVER).unwrap().map(|(_, post, nonce)| (post, nonce)));
            self.bot.settle_job(due, job, None).unwrap();
        }
        posts
    }

    fn solve_daily(&mut self, who: &str) -> String {
        self.run(who, "puzzle daily=true");
        self.solve(who)
    }
}

#[test]
fn everyone_gets_the_same_puzzle_and_each_solver_counts_once() {
    let mut world = World::new();
    assert_says!(world.solve_daily("Alice"), "One player has solved it (1 without");
    world.run("Bob", "puzzle daily=true");
    assert_eq!(world.puzzle("Alice").id, world.puzzle("Bob").id);
    world.err("Bob");
    assert_says!(world.solve("Bob"), "2 players have solved it (1 without");
    world.run("Carol", "puzzle daily=true");
    world.press("Carol", "Give up");
    for who in ["Alice", "Carol"] {
        world.solve_daily(who);
        assert_says!(world.run(who, "puzzle daily=true"), "2 players");
    }
    world.wait(24);
    world.run("Alice", "puzzle daily=true");
    assert_ne!(world.puzzle("Alice").id, world.puzzle("Bob").id);
}

#[test]
fn a_streak_grows_by_the_day_and_breaks_with_a_gap() {
    let mut world = World::new();
    for (hours, streak) in [(0, "one day"), (24, "2 days"), (24, "3 days"), (48, "one day")] {
        world.wait(hours);
        assert_says!(world.solve_daily("Alice"), streak);
    }
}

#[test]
fn a_half_solved_daily_puzzle_is_resumed_and_the_other_waits() {
    let mut world = World::new();
    world.run("Alice", "puzzle");
    let other = world.puzzle("Alice").id;
    world.run("Alice", "puzzle daily=true");
    let mut own = world.puzzle("Alice").line.routes().iter().step_by(2);
    world.run("Alice", &format!("move move={}", own.next().unwrap()));
    for command in ["puzzle", "puzzle daily=true"] {
        let resumed = world.run("Alice", command);
        assert_says!(resumed.clone(), "Daily puzzle");
        assert_says!(resumed, "(2 of");
    }
    for route in own {
        world.run("Alice", &format!("move move={route}"));
    }
    assert_says!(world.newest().text.to_string(), "Your streak: one day");
    world.run("Alice", "puzzle");
    assert_eq!(world.puzzle("Alice").id, other);
}

#[test]
fn the_post_is_made_once_a_day() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true");
    // A crash before the post is noted leads to the same nonce again.
    let unsettled = world.bot.daily_post(SERVER).unwrap().unwrap().2;
    assert_eq!(
        world.daily_posts().into_iter().map(|post| post.1).collect::<Vec<_>>(),
        [&*unsettled]
    );
    world.run("Mod", "admin puzzle=false");
    world.run("Mod", "admin puzzle=true");
    assert!(world.daily_posts().is_empty());
    world.be_down(5 * 24);
    let after_downtime = world.daily_posts();
    assert!(after_downtime.len() == 1 && after_downtime[0].1 != unsettled);
    world.run("Mod", "admin puzzle=false");
    world.wait(24);
    assert!(world.daily_posts().is_empty());
}

#[test]
fn a_post_that_is_on_its_way_at_midnight_does_not_count_for_the_new_day() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true");
    let (due, job) = world.bot.due_jobs(Platform::Discord, 100).unwrap()[0];
    world.bot.daily_post(SERVER).unwrap().unwrap();
    world.wait(24);
    world.bot.settle_job(due, job, None).unwrap();
    assert_eq!(world.daily_posts().len(), 1);
}

#[test]
fn the_post_counts_solvers_and_streaks_and_gives_nothing_away() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true");
    world
        .messages
        .insert(0, (Audience::Everyone, world.bot.daily_post(SERVER).unwrap().unwrap().1));
    world.press("Alice", "Solve it");
    let first = world.puzzle("Alice").line.routes()[0].to_string();
    let aloud = Action::Say { text: first.clone(), is_text_withheld: false, replied_to: None };
    assert_says!(world.act("Alice", aloud), "Everyone here would see");
    world.solve("Alice");
    world.press("Bob", "Update the count");
    assert_says!(world.board(), "One player has solved it");
    assert_says!(world.board(), "Alice (1)");
    let post = &world.messages[&0].1;
    assert!(post.picture.as_ref().unwrap().scene.traces.is_empty());
    assert!(buttons(post).count() == 2 && !world.board().contains(&first));
    assert_eq!(world.channel().len(), 1);
}

#[test]
fn a_forgotten_player_leaves_no_puzzles_and_no_streak() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true");
    world.solve_daily("Alice");
    let (player, puzzle) = (world.player_id("Alice"), world.puzzle("Alice").id.0);
    world.run("Alice", "forget");
    world.press("Alice", "Delete my data");
    let left = world.bot.transact(|txn| {
        Ok((txn.solver(player)?, txn.attempt(player, puzzle)?, txn.streaks_on(SERVER)?))
    });
    assert_eq!(left.unwrap(), (Solver::default(), None, Vec::new()));
}

#[test]
fn a_server_that_was_left_gets_no_post_and_is_purged() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true");
    world.solve_daily("Alice");
    world.bot.note_membership(SERVER, false).unwrap();
    assert!(world.daily_posts().is_empty());
    world.wait(30 * 24);
    world.bot.purge(SERVER).unwrap();
    let left =
        world.bot.transact(|txn| Ok((txn.subscription(SERVER)?.channel, txn.streaks_on(SERVER)?)));
    assert_eq!(left.unwrap(), (None, Vec::new()));
}

impl World {
    /// Lets time pass until a moment in 2027, given in UTC as `03-28T00:30`.
    fn wait_until(&mut self, moment: &str) {
        let moment: jiff::Timestamp = format!("2027-{moment}Z").parse().unwrap();
        self.wait_seconds(Timestamp::from(moment).since(self.bot.read_clock().wall).as_secs_f64());
    }

    fn daily_of(&mut self, who: &str) -> PuzzleId {
        self.run(who, "puzzle daily=true");
        self.puzzle(who).id
    }

    fn move_to(&mut self, who: &str, zone: &str) {
        assert_says!(self.run(who, &format!("settings timezone={zone}")), "Saved");
    }
}

#[test]
fn the_puzzle_and_the_streak_turn_at_the_players_midnight_or_else_the_servers() {
    let mut world = World::new();
    world.move_to("Alice", "Istanbul");
    world.wait_until("01-15T20:59");
    let first = world.daily_of("Alice");
    assert_says!(world.solve("Alice"), "The next one: 2027-01-15 21:00 UTC.");
    world.wait_until("01-15T21:00");
    assert_says!(world.solve_daily("Alice"), "2 days");
    assert_eq!(world.daily_of("Bob"), first);
    assert_says!(world.solve("Bob"), "Set your time zone");

    world.run("Mod", "admin timezone=Kuwait");
    assert_eq!(world.daily_of("Carol"), world.daily_of("Alice"));
    world.solve("Carol");
    world.place.server = None;
    assert!(!world.run("Carol", "puzzle daily=true").contains("Set your time zone"));
    world.wait_until("01-17T20:59");
    assert_says!(world.run("Alice", "puzzle daily=true"), "2 days");
    world.wait_until("01-17T21:00");
    assert_says!(world.solve_daily("Alice"), "one day");
}

#[test]
fn a_change_of_zone_brings_no_day_early_and_none_twice() {
    let mut world = World::new();
    world.move_to("Alice", "Istanbul");
    world.wait_until("01-15T10:30");
    let solved = world.daily_of("Alice");
    world.solve("Alice");
    // At this hour it is the 16th in the one place, and the 14th in the other.
    for zone in ["Kiritimati", "Pago_Pago", "Istanbul", "Kiritimati"] {
        world.move_to("Alice", zone);
        assert_eq!(world.daily_of("Alice"), solved, "{zone}");
        assert_says!(world.run("Alice", "puzzle daily=true"), "one day");
    }
    world.wait_until("01-15T21:00");
    assert_says!(world.solve_daily("Alice"), "2 days");
    world.move_to("Alice", "Pago_Pago");
    for (moment, streak) in
        [("01-16T10:30", "2 days"), ("01-17T10:30", "2 days"), ("01-17T11:00", "3 days")]
    {
        world.wait_until(moment);
        world.solve_daily("Alice");
        assert_says!(world.run("Alice", "puzzle daily=true"), streak);
    }
}

#[test]
fn a_change_of_zone_that_skips_a_date_breaks_no_streak() {
    let mut world = World::new();
    world.move_to("Alice", "New_York");
    world.wait_until("01-15T15:00");
    world.solve_daily("Alice");
    // It is the evening of the 16th in New York, and the 17th in Istanbul.
    world.wait_until("01-17T02:00");
    world.move_to("Alice", "Istanbul");
    assert_says!(world.solve_daily("Alice"), "2 days");
    world.wait_until("01-18T12:00");
    assert_says!(world.solve_daily("Alice"), "3 days");
}

#[test]
fn a_day_of_23_or_25_hours_is_one_day() {
    let mut world = World::new();
    world.move_to("Alice", "Berlin");
    for (moment, streak) in [
        ("03-27T22:59", "one day"),
        ("03-28T21:59", "2 days"),
        ("03-28T22:00", "3 days"),
        ("10-30T22:00", "one day"),
        ("10-31T22:59", "one day"),
        ("10-31T23:00", "2 days"),
    ] {
        world.wait_until(moment);
        world.solve_daily("Alice");
        assert_says!(world.run("Alice", "puzzle daily=true"), streak);
    }
}

#[test]
fn a_streak_from_before_zones_goes_on() {
    let streak = Streak { last_day: 20_833, days: 4, midnights: None };
    let (evening, istanbul) =
        (Zone::UTC.start_of(20_835) - Duration::from_hours(1), Zone::named("+3").unwrap());
    assert_eq!(streak.extended(evening, &istanbul).days, 5);
    assert_eq!(streak.on(Zone::UTC.start_of(20_835), &istanbul), 0);
}

#[test]
fn the_post_comes_at_the_servers_midnight_and_once_a_date_whatever_the_zone_does() {
    let mut world = World::new();
    world.run("Mod", "admin puzzle=true timezone=Istanbul");
    let mut dates = Vec::new();
    for (moment, zone) in [
        ("01-15T08:01", None),
        ("01-15T20:59", None),
        ("01-15T21:00", None),
        ("01-15T22:00", Some("New_York")),
        ("01-16T21:00", None),
        ("01-17T04:59", None),
        ("01-17T05:00", None),
        ("01-17T16:00", Some("Tokyo")),
        ("01-18T05:00", None),
    ] {
        world.wait_until(moment);
        if let Some(zone) = zone {
            world.run("Mod", &format!("admin timezone={zone}"));
        }
        for (post, _) in world.daily_posts() {
            dates.push((
                moment,
                post.text.to_string().split("2027-").nth(1).unwrap()[..5].to_owned(),
            ));
        }
    }
    let expected = [
        ("01-15T08:01", "01-15"),
        ("01-15T21:00", "01-16"),
        ("01-17T05:00", "01-17"),
        ("01-17T16:00", "01-18"),
    ];
    assert_eq!(dates, expected.map(|(moment, date)| (moment, date.to_owned())));
}

#[test]
fn a_post_of_another_date_than_the_solvers_says_that_it_does_not_count() {
    let mut world = World::new();
    world.move_to("Alice", "Istanbul");
    world.wait_until("01-15T22:00");
    world.run("Mod", "admin puzzle=true");
    let post = world.bot.daily_post(SERVER).unwrap().unwrap().1;
    world.messages.insert(0, (Audience::Everyone, post));
    assert_says!(world.press("Alice", "Solve it"), "does not count for your streak");
    assert_says!(world.press("Bob", "Solve it"), "begin a streak");
}
