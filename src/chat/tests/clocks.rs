//! Live games: who pays for which second.

use std::time::Duration;

use super::world::{CAPABILITIES, World, assert_says, buttons, invocation, person, posted};
use crate::{
    chat::{Action, Audience, OutboxTask, Request},
    model::{GameId, Platform},
    store::records::EndReason,
};

fn tap(world: &mut World, who: &str, squares: &str) {
    world.tap_move(who, &squares.replace(' ', "-"));
}

/// Both have made their free first move, and Alice's clock has just started.
fn running(options: &str) -> World {
    let mut world = World::with_game(options);
    tap(&mut world, "Alice", "e3 e4");
    tap(&mut world, "Bob", "a6 a5");
    world
}

/// Alice's move, which the platform stamped this many seconds ago.
fn move_sent(world: &mut World, seconds_ago: f64, route: &str) -> String {
    let request =
        world.request("Alice", Action::Command(invocation(&format!("move move={route}"))));
    let sent_at = Some(world.bot.now() - Duration::from_secs_f64(seconds_ago));
    world.serve(&Request { sent_at, ..request }, 0)
}

fn reason(world: &World) -> Option<EndReason> {
    world.game(1).end().map(|end| end.reason)
}

#[test]
fn first_moves_are_free_and_later_ones_cost_their_time_less_the_increment() {
    let mut world = World::with_game("clock=5+3");
    for (who, squares, clocks) in [
        ("Alice", "e3 e4", "⚪ 5:00 · ⚫ 5:00"),
        ("Bob", "a6 a5", "⚪ 5:00 · ⚫ 5:00"),
        ("Alice", "h3 h4", "⚪ 4:13 · ⚫ 5:00"),
        ("Bob", "b6 b5", "⚪ 4:13 · ⚫ 4:13"),
    ] {
        world.wait_seconds(50.0);
        tap(&mut world, who, squares);
        assert_says!(world.board(), clocks);
    }
    assert_eq!((world.take_pings().len(), world.messages.len()), (0, 2));
}

#[test]
fn a_first_move_that_does_not_come_in_a_minute_aborts_the_game() {
    for has_white_moved in [false, true] {
        let mut world = World::with_game("clock=10+0 rated=true");
        if has_white_moved {
            tap(&mut world, "Alice", "e3 e4");
        }
        world.wait_seconds(60.0);
        assert_eq!(reason(&world), None);
        world.wait_seconds(0.5);
        assert_says!(world.board(), "aborted");
    }
}

#[test]
fn the_flag_falls_by_itself_and_only_the_live_rating_changes() {
    let mut world = running("clock=1+0 rated=true");
    world.wait_seconds(60.0);
    assert_eq!((reason(&world), world.find("Claim")), (None, None));
    world.wait_seconds(0.5);
    assert_says!(world.board(), "Bob wins: Alice ran out of time");
    assert_says!(world.run("Bob", "profile"), "Bob\nLive rating: ≈1742");
    assert_says!(world.run("Bob", "leaderboard"), "live games");
    assert_says!(world.run("Bob", "leaderboard live=false"), "Nobody has a rating");
    world.press("Alice", "Rematch");
    assert_says!(world.board(), "1+0");
}

#[test]
fn a_clock_runs_from_the_delivery_of_the_board_until_the_stamp_of_the_move() {
    let mut world = running("clock=1+0");
    move_sent(&mut world, 0.0, "h3-h4");
    world.loses_replies = true;
    world.run("Bob", "move move=b6-b5");
    world.loses_replies = false;
    world.wait_seconds(600.0);
    world.do_jobs();
    assert_says!(world.board(), "Bob played b6-b5");
    world.wait_seconds(20.0);
    assert_says!(move_sent(&mut world, 5.0, "g3-g4"), "⚪ 0:45 · ⚫ 1:00");
}

#[test]
fn a_move_that_races_the_flag_counts_if_it_was_sent_in_time() {
    for (sent_ago, is_in_time) in [(3.1, true), (2.9, false)] {
        let mut world = running("clock=1+0");
        move_sent(&mut world, 0.0, "a1");
        let pending = world.bot.note_arrival(person("Alice").id);
        world.wait_seconds(63.0);
        let reply = move_sent(&mut world, sent_ago, "h3-h4");
        assert_eq!(reply.contains("after your time was up"), !is_in_time);
        drop(pending);
        world.wait_seconds(1.0);
        assert_eq!(world.game(1).played.0.len(), 2 + usize::from(is_in_time));
        assert_eq!(reason(&world), (!is_in_time).then_some(EndReason::OutOfTime));
    }
}

#[test]
fn a_stream_of_requests_does_not_keep_a_flag_up() {
    let mut world = running("clock=1+0");
    let _pending = world.bot.note_arrival(person("Alice").id);
    world.wait_seconds(65.0);
    assert_eq!(reason(&world), Some(EndReason::OutOfTime));
}

#[test]
fn an_outage_costs_nobody_and_the_clock_then_waits_ten_seconds() {
    let mut world = running("clock=1+0");
    world.wait_seconds(40.0);
    world.be_down(5);
    assert_says!(world.board(), "⚪ 0:20 · ⚫ 1:00");
    assert_says!(world.board(), "waits ten seconds");
    world.wait_seconds(30.0);
    assert_eq!(reason(&world), None);
    world.wait_seconds(0.5);
    assert_eq!(reason(&world), Some(EndReason::OutOfTime));
}

#[test]
fn nothing_that_the_waiting_player_does_takes_the_board_from_the_mover_or_stops_the_clock() {
    let mut world = running("clock=1+0");
    let stale = (world.find("h3").unwrap().0, "pick:#1:2:a6a5".to_owned());
    world.press("Bob", "More");
    world.press("Alice", "f3");
    world.press("Bob", "Cancel");
    world.press_id("Bob", stale);
    world.wait_seconds(30.0);
    assert_says!(world.run("Bob", "draw"), "You offered a draw");
    assert_says!(world.board(), "Where does the piece on f3 go?");
    assert_says!(world.press("Alice", "Cancel"), "offers Alice a draw");
    let (_, board) = &world.messages[&world.find("Decline").unwrap().0];
    assert_eq!(buttons(board).next().unwrap().label, "a3-a4");
    world.press("Alice", "Decline");
    world.wait_seconds(30.5);
    assert_eq!(reason(&world), Some(EndReason::OutOfTime));
}

#[test]
fn a_draw_that_is_offered_while_a_move_is_half_picked_outlasts_that_move() {
    let mut world = running("clock=1+0");
    world.press("Alice", "f3");
    world.run("Bob", "draw");
    world.press("Alice", "f4");
    assert_says!(world.board(), "offers Alice a draw");
    world.press("Alice", "Accept");
    assert_eq!(reason(&world), Some(EndReason::Agreed));
}

#[test]
fn a_live_board_stays_the_same_way_up() {
    let mut world = running("clock=1+0");
    for (who, squares) in [("Alice", "h3 h4"), ("Bob", "h6 h5")] {
        tap(&mut world, who, squares);
        let (_, board) = world.messages.values().next_back().unwrap();
        assert_eq!(board.picture.as_ref().unwrap().scene.place("a1".parse().unwrap()), (0, 7));
    }
}

#[test]
fn the_ai_plays_with_a_clock_and_the_player_can_lose_on_it() {
    let mut world = World::new();
    world.run("Alice", "play level=1 clock=1+5");
    tap(&mut world, "Alice", "e3 e4");
    assert_says!(world.board(), "time runs out");
    world.run("Alice", "play clock=3+2");
    world.wait_seconds(60.5);
    assert_says!(world.board(), "Dama wins: Alice ran out of time");
    assert_says!(world.press("Alice", "Resign and start anew"), "3+2");
}

#[test]
fn a_live_challenge_expires_in_ten_minutes() {
    let mut world = World::new();
    assert_says!(
        world.run("Alice", "play opponent=@Bob clock=5+3"),
        "5 minutes each, and 3 seconds"
    );
    world.wait_seconds(599.0);
    assert!(world.find("Accept").is_some());
    world.wait_seconds(1.0);
    assert_says!(world.board(), "expired");
    world.run("Alice", "play opponent=@Bob clock=5+3");
    assert_eq!(world.take_pings(), ["Bob", "Bob"]);
}

#[test]
fn the_usual_clocks_are_suggested_and_a_bad_one_is_refused_with_the_limits() {
    let mut world = World::new();
    assert_eq!(world.suggestions("Alice", "play clock=").len(), 8);
    assert_eq!(world.suggestions("Alice", "play clock=5+1"), ["5+1", "5+10"]);
    assert_says!(world.run("Alice", "play clock=181+0"), "1 to 180 minutes");
    assert_says!(world.run("Alice", "play opponent=@Bob clock=5+3 days=2"), "either a clock or");
}

#[test]
fn the_first_move_to_be_handled_after_a_stall_does_not_pay_for_it() {
    let mut world = running("clock=1+0");
    world.wait_seconds(10.0);
    world.stall(62);
    assert_says!(world.run("Alice", "move move=h3-h4"), "⚪ 0:48 · ⚫ 1:00");
}

#[test]
fn a_long_wait_for_the_answer_to_a_tap_is_free_and_short_ones_are_for_three_seconds_a_move() {
    for (taps, waited, left) in
        [(1, 2.0, "⚪ 0:50"), (1, 90.0, "⚪ 0:50"), (3, 1.0, "⚪ 0:50"), (5, 1.0, "⚪ 0:48")]
    {
        let mut world = running("clock=1+0");
        let (number, id) = world.find("f3").unwrap();
        let (picks, message) = (Vec::new(), posted(number).message);
        let tap = Action::Press { id, picks, message, audience: Audience::Everyone };
        for _ in 0..taps {
            let showing = world.bot.handle(&world.request("Alice", tap.clone())).showing.unwrap();
            world.wait_seconds(waited);
            world.bot.note_shown(showing, posted(number), CAPABILITIES).unwrap();
        }
        world.wait_seconds(10.0);
        assert_says!(world.run("Alice", "move move=h3-h4"), left);
    }
}

#[test]
fn an_edit_of_a_board_that_has_just_been_replaced_leaves_one_board_and_that_up_to_date() {
    let mut world = running("clock=1+0");
    let old = posted(world.find("h3").unwrap().0);
    let handle = |world: &World, who, line| {
        let request = world.request(who, Action::Command(invocation(line)));
        world.bot.handle(&request).showing.unwrap()
    };
    let (offer, moved) =
        (handle(&world, "Bob", "draw"), handle(&world, "Alice", "move move=h3-h4"));
    world.bot.note_shown(offer, posted(99), CAPABILITIES).unwrap();
    world.bot.note_shown(moved, old, CAPABILITIES).unwrap();
    let task = world.bot.next_task(GameId(1), Platform::Discord).unwrap().unwrap().1;
    assert!(matches!(task, OutboxTask::Show { rewrite, .. } if rewrite == Some(posted(99))));
    world.do_jobs();
    assert_says!(world.board(), "Alice played h3-h4");
    assert_eq!(world.channel().len(), 2);
}

#[test]
fn a_takeback_gives_no_time_back_and_starts_the_askers_clock() {
    let mut world = running("clock=1+0");
    world.wait_seconds(20.0);
    tap(&mut world, "Alice", "h3 h4");
    world.run("Alice", "undo");
    world.wait_seconds(5.0);
    assert_says!(world.press("Bob", "Accept"), "⚪ 0:40 · ⚫ 0:55");
    world.wait_seconds(40.5);
    assert_says!(world.board(), "Alice ran out of time");
}

#[test]
fn a_takeback_takes_back_the_increments_of_both_sides() {
    let mut world = running("clock=1+60");
    for moves in [&["h3-h4"][..], &["h3-h4", "b6-b5"]].repeat(3) {
        for (who, route) in ["Alice", "Bob"].into_iter().zip(moves) {
            world.run(who, &format!("move move={route}"));
        }
        world.run("Alice", "undo");
        assert_says!(world.press("Bob", "Accept"), "⚪ 1:00 · ⚫ 1:00");
    }
}

#[test]
fn a_takeback_leaves_time_to_move_to_someone_who_has_used_the_increment() {
    let mut world = running("clock=1+60");
    world.run("Alice", "move move=h3-h4");
    world.run("Bob", "move move=b6-b5");
    world.wait_seconds(90.0);
    world.run("Alice", "undo");
    assert_says!(world.press("Bob", "Accept"), "⚪ 0:10 · ⚫ 1:00");
}
