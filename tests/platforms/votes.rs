//! Channels that vote, and what that costs them.

use std::time::Duration;

use super::stage::{Platform, Stage};
use crate::support::stand_in::{
    Dama, GENERAL, StandIn, TestClock,
    telegram::{GROUP, USERNAME},
};

const WINDOW: Duration = Duration::from_secs(10);

#[test]
fn a_kill_loses_no_vote() {
    let mut stage = Stage::start();
    let mut hosts = Vec::new();
    for platform in [Platform::Discord, Platform::Telegram] {
        let host = stage.member(platform, "Alice");
        host.send("/vote level:1 window:10s");
        host.reads("Vote for White's move");
        for (name, route) in [("Bob", "a3-a4"), ("Carol", "h3-h4"), ("Dave", "h3-h4")] {
            let voter = stage.member(platform, name);
            voter.send(&format!("/move move:{route}"));
            assert!(voter.reads("Your vote").is_private);
        }
        hosts.push(host);
    }
    stage.dama.kill_and_restart();
    for host in hosts {
        assert!(host.reads("h3-h4 (2) · a3-a4 (1)").text.contains("Dama played"));
    }
}

#[test]
fn a_channel_on_discord_plays_a_group_on_telegram_for_three_calls_a_turn() {
    let clock = TestClock::stopped();
    let stage = Stage::start_on(Some(&clock));
    let alice = stage.discord.person("Alice");
    let card = alice.command("/vote invite:true colour:black window:10s");
    let code = card.content.rsplit_once("?startgroup=").unwrap().1.trim_end_matches('>');
    let zoe = stage.telegram.user("Zoe").in_group(GROUP);
    zoe.write(&format!("/start@{USERNAME} {code}"));
    zoe.press(&zoe.sees("a way on", |it| it.key("Go on").is_some()), "Go on");
    zoe.accept(&zoe.reads("Alice invites another channel"));
    let board = zoe.reads("Vote for White's move");
    alice.reads("Team White is voting");
    clock.await_empty_outbox();

    // More vote than the group takes messages in a minute.
    let before = stage.telegram.world().messages.len();
    for number in 0..30 {
        let voter = stage.telegram.user(&format!("Voter{number}")).in_group(GROUP);
        let route = if number < 10 { "a3-a4" } else { "e3-e4" };
        assert!(voter.toast(&board, board.key(route).unwrap()).contains("Your vote"));
    }
    zoe.reads("stay secret");
    alice.reads("stay secret");
    clock.pass(WINDOW);
    assert_eq!(zoe.reads("e3-e4 (20) · a3-a4 (10)").number, board.number);
    assert_eq!(stage.telegram.world().messages.len(), before);
    let board = alice.reads("Vote for Black's move");
    assert!(board.notified.is_empty() && !board.says("(20)"));
    stage.discord.wait_until("the old board to go", |world| {
        world.shown_to(alice.id, GENERAL).filter(|it| !it.is_private()).count() == 1
    });

    let calls = || stage.discord.world().traffic.channel_and_interaction_calls().0;
    let before = calls();
    for name in ["Bob", "Carol", "Dave"] {
        assert!(stage.discord.person(name).press(&board, "h6-h5").is_private());
    }
    alice.reads("stay secret");
    clock.pass(WINDOW);
    alice.reads("(3)");
    let next = zoe.reads("Team Black played h6-h5");
    assert!(next.is_silent);
    clock.await_empty_outbox();
    assert_eq!(calls() - before, 2);

    // A piece with several moves is picked where only the voter sees it.
    let picker = zoe.press(&next, "e4");
    zoe.send_press(&picker, picker.keys().find(|key| key.label().ends_with("e5")).unwrap());
    assert!(picker.only_for.is_some() && zoe.reads("Your vote: e4-e5").only_for.is_some());
    assert_eq!(stage.telegram.world().times_limited, 0);
}

#[test]
fn a_game_in_a_thread_takes_votes_from_its_channel_too_and_tells_its_result_there() {
    let (discord, clock) = (StandIn::start(), TestClock::stopped());
    let _dama = Dama::start_on(&discord, &clock);
    let alice = discord.person("Alice");
    alice.command("/vote level:1 colour:black window:10s thread:true");
    let thread = discord.wait_for("a thread", |world| world.threads().pop());
    let bob = discord.person("Bob").at(thread);
    bob.press(&bob.reads("Vote for Black's move"), "Ping me");
    alice.command("/move move:a6-a5").must_say("Your vote");
    clock.pass(WINDOW);
    assert!(bob.reads("Team Black played").notifies(&bob));
    bob.confirm(&bob.command("/resign")).must_say("Your vote");
    clock.pass(WINDOW);
    assert!(alice.reads("Team Black resigned").offers("Review"));
    assert!(alice.notifications().is_empty());
}
