//! Live games through Discord.

use std::time::Duration;

use dama::model::{Clock, SystemClock};

use super::{
    stand_in::{BOT, Call, Dama, Fault, Message, Outage, Player, SERVER, StandIn, TestClock},
    table::Table,
};

/// Taps a piece, and its target unless it has only the one.
fn step(player: &Player, board: &Message, from: &str, to: &str) -> Message {
    let answer = player.press(board, from);
    if answer.says("Where does") { player.press(&answer, to) } else { answer }
}

/// The second that the board counts down to.
fn flag_falls_at(board: &Message) -> u64 {
    board.content.split_once("<t:").unwrap().1.split_once(":R>").unwrap().0.parse().unwrap()
}

fn now() -> u64 {
    SystemClock.now().seconds()
}

#[test]
fn a_step_is_tapped_on_the_one_board_with_no_ping_and_no_call_to_the_channel() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let Table { white, black, board, .. } = Table::open(&discord, "clock:5+3");
    clock.await_empty_outbox();
    assert!(board.notifies(&white) && board.notifies(&black));
    let calls = || discord.world().traffic.channel_and_interaction_calls().0;
    let (before, screen) = (calls(), white.screen().len());

    let after = step(&black, &step(&white, &board, "e3", "e4"), "e6", "e5");
    let pressed_at = now();
    let last = white.press(&after, "e4xe6xe8");
    assert_eq!((last.must_say("Alice played").id, last.files.len()), (board.id, 1));
    assert!((pressed_at..=now()).contains(&(flag_falls_at(&last) - 300)), "{last:?}");
    assert_eq!((calls(), white.screen().len()), (before, screen));
    assert_eq!([&white, &black].map(|it| it.notifications().last().unwrap().id), [board.id; 2]);
}

#[test]
fn a_board_that_talk_has_pushed_out_of_sight_comes_down_with_the_next_move() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let Table { white, black, board, .. } = Table::open(&discord, "clock:5+3");
    let talk = |count| {
        for _ in 1..count {
            black.write("Nice weather", None);
        }
        // Once this is answered, the bot has heard them all.
        black.say("help");
    };
    talk(4);
    assert_eq!(step(&white, &board, "e3", "e4").id, board.id);
    talk(1);
    let moved = step(&black, &white.reads("Alice played"), "a6", "a5");
    assert!(moved.id > board.id && moved.has_board() && !moved.is_private(), "{moved:?}");
    discord.wait_until("the old board to go", |world| world.messages[&board.id].deleted);
    assert_eq!(step(&white, &moved, "h3", "h4").id, moved.id);
}

#[test]
fn the_flag_falls_on_the_board_with_nobody_acting() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let Table { white, black, board, .. } = Table::open(&discord, "clock:1+0");
    step(&black, &step(&white, &board, "e3", "e4"), "a6", "a5");
    clock.settle();
    clock.pass(Duration::from_secs(61));
    assert_eq!(black.reads("Alice ran out of time").id, board.id);
}

#[test]
fn after_a_kill_the_lost_board_is_written_and_the_clock_waits() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let Table { white, black, board, .. } = Table::open(&discord, "clock:2+0");
    let after = step(&white, &board, "e3", "e4");
    discord.world().inject(Call::Respond, [Fault::Hang]);
    black.send_press(&after, "a6-a5");
    discord.wait_until("the reply to hang", |world| !world.traffic.has_faults_left());
    let killed_at = now();
    dama.kill_and_restart();

    let held = white.reads("waits ten seconds");
    assert!(held.id == board.id && held.says("`a6-a5`"), "{held:?}");
    assert!(flag_falls_at(&held) >= killed_at + 130, "{held:?}");
    step(&white, &held, "h3", "h4").must_say("Bob, **your move**");
}

#[test]
fn a_gateway_that_dies_in_silence_drops_no_flag_and_costs_the_move_sent_meanwhile_nothing() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    discord.world().gateway.shards = 2;
    let _dama = Dama::start_on(&discord, &clock);
    let Table { white, black, board, .. } = Table::open(&discord, "clock:10+0 rated:true");
    step(&black, &step(&white, &board, "e3", "e4"), "a6", "a5");
    clock.settle();
    clock.pass(Duration::from_secs(61));

    // The other shard goes on answering, which proves nothing for this game.
    discord.world().gateway.outage = Some(Outage::Refusing);
    discord.world().gateway.fall_silent(SERVER);
    clock.advance(Duration::from_mins(3));
    white.write(&format!("<@{BOT}> h3-h4"), None);
    clock.pass(Duration::from_mins(10));
    discord.world().gateway.outage = None;

    let shown = black.sees("an end to the wait", |it| it.says("`h3-h4`") || it.says("out of time"));
    shown.must_say("⚪ 8:");
    let gateway = &discord.world().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (2, 1));
}

#[test]
fn a_deadline_of_days_does_not_pass_while_the_gateway_is_silent() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let mut table = Table::open(&discord, "days:1");
    table.play("e3-e4 a6-a5");
    discord.world().gateway.fall_silent(SERVER);
    clock.pass(Duration::from_hours(25));
    discord.wait_until("the resume", |world| world.gateway.resumes == 1);
    clock.pass(Duration::ZERO);
    assert!(!table.black.command("/board").offers("Claim"));
    clock.pass(Duration::from_hours(25));
    assert!(table.black.command("/board").offers("Claim"));
}
