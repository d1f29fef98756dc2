//! Reminders, claims and downtime, on a clock that the test moves.

use std::time::Duration;

use dama::model::Clock;

use super::{
    stand_in::{Dama, Message, StandIn, TestClock, poll},
    table::Table,
};

const fn hours(count: u64) -> Duration {
    Duration::from_hours(count)
}

/// The whole hours until the last moment that a message names, to the nearest.
fn hours_until(message: &Message, clock: &TestClock) -> u64 {
    let stamp = message.content.rsplit_once("<t:").unwrap().1.split_once(':').unwrap().0;
    (stamp.parse::<u64>().unwrap() - clock.now().seconds() + 1_800) / 3_600
}

#[test]
fn one_reminder_comes_at_four_fifths_and_past_the_deadline_the_opponent_may_claim() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let mut table = Table::open(&discord, "days:5 rated:true");
    assert_eq!(hours_until(&table.play("e3-e4 a6-a5"), &clock), 120);
    let notices = table.white.notifications().len();

    clock.pass(hours(95));
    assert_eq!(table.white.notifications().len(), notices);
    clock.advance(hours(2));
    let reminder = table.next_board("nearly up");
    assert!(reminder.notified == [table.white.id] && !reminder.offers("Claim"));

    clock.advance(hours(24));
    let overdue = table.next_board("deadline has passed");
    assert_eq!(overdue.notified, [table.black.id]);
    assert_eq!(table.white.notifications().len(), notices + 1);
    table.white.press(&overdue, "Claim").must_say("your time");
    table.black.press(&overdue, "Claim");
    table.next_board("Alice ran out of time");
    table.black.command("/profile").must_say("one rated game");
}

#[test]
fn time_in_which_the_bot_was_down_counts_against_no_one() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let table = Table::open(&discord, "");
    clock.pass(hours(24));
    dama.stop();
    clock.advance(hours(500));
    dama.resume();
    let board = table.black.command("/board");
    assert!(hours_until(&board, &clock) == 48 && !board.offers("Claim"), "{board:?}");
}

#[test]
fn nobody_loses_unasked_and_a_forgotten_game_is_closed_unrated_after_a_warning() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let mut table = Table::open(&discord, "days:1 rated:true");
    table.play("e3-e4 a6-a5");
    clock.advance(hours(25));
    table.next_board("deadline has passed");
    clock.advance(hours(23 * 24));
    let warning = table.next_board("will be closed");
    assert!(warning.notifies(&table.white) && warning.notifies(&table.black));
    clock.advance(hours(7 * 24));
    table.next_board("Nobody came back");
    table.black.command("/leaderboard").must_say("Nobody has a rating");
}

#[test]
fn a_late_move_and_a_claim_at_once_have_one_winner() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let mut tables = [(); 4].map(|()| Table::open(&discord, "days:1 thread:true"));
    clock.advance(hours(25));
    for (index, table) in tables.iter_mut().enumerate() {
        let overdue = table.next_board("deadline has passed");
        let send_claim = || table.black.send_press(&overdue, "Claim");
        let early_claim = (index % 2 == 0).then(send_claim);
        let moved = table.white.send_command("/move move:e3-e4");
        let claimed = early_claim.unwrap_or_else(send_claim);
        let moved = moved.answer().says("You played");
        assert_eq!(claimed.answer().says("moved on"), moved);
        table.next_board(if moved { "`e3-e4`" } else { "ran out of time" });
    }
}

#[test]
fn a_challenge_stays_for_days_and_then_expires() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name));
    let (taken, left) = (alice.command("/play opponent:@Bob"), bob.command("/play open:true"));
    clock.pass(hours(6 * 24));
    bob.accept(&taken).must_say("has begun");
    clock.advance(hours(25));
    let expired =
        bob.sees("the challenge to expire", |message| message.id == left.id && message.edits > 0);
    assert!(expired.labels().is_empty());
}

#[test]
fn a_servers_games_go_thirty_days_after_the_bot_has_left_it_unless_it_is_back() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let alice = discord.person("Alice");
    let servers = [(); 3].map(|()| discord.world().add_server());
    for server in servers {
        let channel = discord.world().add_channel(server, "games");
        alice.at(channel).command("/play");
    }
    let [left, rejoined, left_while_down] = servers;
    dama.stop();
    discord.world().kick_from(left_while_down);
    dama.resume();
    discord.world().kick_from(left);
    discord.world().kick_from(rejoined);
    clock.pass(hours(0));
    discord.world().invite_to(rejoined);
    clock.pass(hours(29 * 24));
    alice.command("/games").must_say("3 open");
    clock.advance(hours(48));
    poll("two servers' games to go", || alice.command("/games").says("1 open").then_some(()));
    alice.command("/games").must_say("#2");
}
