//! Games between Discord and Telegram, and one of the two failing while the other plays.

use std::time::Duration;

use super::stage::{Person, Platform, Stage};
use crate::{
    discord::running::page,
    support::stand_in::{
        TestClock, poll,
        telegram::{Fault, USERNAME},
    },
};

/// The host has White. The guest reads German.
fn begin(stage: &Stage, [home, away]: [Platform; 2], options: &str) -> [Person; 2] {
    let (host, guest) = (stage.member(home, "Alice"), stage.loner(away, "Bernd", "de"));
    host.send(format!("/play invite:true colour:white {options}").trim());
    let card = host.reads(&format!("https://t.me/{USERNAME}?start="));
    assert!(card.is_private || matches!(home, Platform::Telegram));
    let code = card.text.rsplit_once("start=").unwrap().1.trim_end_matches('>');
    guest.send(&match away {
        Platform::Discord => format!("/join code:{code}"),
        Platform::Telegram => format!("/start {code}"),
    });
    guest.accept("Alice lädt dich");
    assert!(host.reads("your move").notifies);
    [host, guest]
}

#[test]
fn each_plays_from_their_own_place_language_and_side_to_a_rematch() {
    let mut stage = Stage::start();
    let [alice, bernd] = begin(&stage, [Platform::Discord, Platform::Telegram], "");
    let theirs = alice.play("e3-e4", &bernd);
    assert!(theirs.notifies && theirs.text.contains("Partie"));
    let hers = alice.sees("her board", |seen| seen.text.contains("Alice played"));
    assert!(!hers.notifies && hers.picture != theirs.picture);
    stage.dama.kill_and_restart();
    bernd.tap("a6-a5");
    bernd.accept("a6-a5");
    assert!(alice.reads("Bernd played a6-a5").notifies);
    alice.send("/draw");
    bernd.accept("Remis");
    alice.reads("by agreement").press("Rematch");
    alice.reads("Your challenge to Bernd");
    bernd.accept("fordert dich");
    bernd.sees("the new board", |seen| seen.text.contains("#2") && seen.picture.is_some());
    bernd.play("h3-h4", &alice);
    alice.send("/review game:1");
    alice.sees("the review", |seen| {
        seen.is_private && seen.picture.is_some() && seen.text.contains("#1")
    });

    let (Person::Discord(on_discord), Person::Telegram(on_telegram)) = (&alice, &bernd) else {
        unreachable!()
    };
    let (discord, telegram) =
        (stage.discord.world().transcript(), format!("{:?}", stage.telegram.world().messages));
    assert!(!discord.contains(&on_telegram.id.to_string()) && !discord.contains("Bernd_tg"));
    assert!(
        ![on_discord.id, on_discord.channel].iter().any(|id| telegram.contains(&id.to_string()))
    );
}

#[test]
fn a_live_game_goes_from_telegram_to_discord() {
    let stage = Stage::start();
    let (host, guest) =
        (stage.loner(Platform::Telegram, "Alice", "en"), stage.member(Platform::Discord, "Bob"));
    host.send("/play");
    host.tap("Invite a friend");
    host.tap("5+3");
    let card = host.reads("start=").text;
    guest.send(&format!("/join code:{}", card.rsplit(' ').next().unwrap()));
    guest.accept("Alice invites you");
    let [white, black] =
        if card.contains("White: Alice") { [&host, &guest] } else { [&guest, &host] };
    white.reads("your move");
    white.tap("e3-e4");
    black.reads("played e3-e4");
    assert!(black.play("a6-a5", white).text.contains("5:00"));
}

#[test]
fn while_telegram_refuses_the_token_discord_plays_on_and_what_is_owed_waits() {
    let stage = Stage::start();
    let [alice, bernd] = begin(&stage, [Platform::Discord, Platform::Telegram], "");
    stage.telegram.world().set_outage(Some(Fault::Unauthorized));
    stage.dama.logs("Telegram rejected the token");
    alice.play("e3-e4", &alice);
    assert!(page(&stage.dama, "/healthz").ends_with("\r\n\r\nnot connected to Telegram\n"));
    let gauges =
        ["dama_connected{platform=\"discord\"} 1", "dama_connected{platform=\"telegram\"} 0"];
    poll("the gauges", || {
        gauges.iter().all(|it| page(&stage.dama, "/metrics").contains(it)).then_some(())
    });
    stage.telegram.world().set_outage(None);
    assert!(bernd.sees("the move", |seen| seen.text.contains("e3-e4")).notifies);
    poll("health", || page(&stage.dama, "/healthz").ends_with("ok\n").then_some(()));
}

#[test]
fn when_discord_refuses_the_token_telegram_plays_on() {
    let stage = Stage::start();
    stage.discord.world().gateway.close(4_004);
    stage.dama.logs("Discord is no longer served");
    let alice = stage.loner(Platform::Telegram, "Alice", "en");
    alice.send("/play level:1 colour:black");
    alice.reads("Dama played");
}

#[test]
fn a_poll_that_hangs_in_silence_drops_no_flag_and_costs_the_move_sent_meanwhile_nothing() {
    let clock = TestClock::new();
    let stage = Stage::start_on(Some(&clock));
    let [alice, bob] = ["Alice", "Bob"].map(|name| stage.member(Platform::Telegram, name));
    alice.challenge(&bob, "colour:white clock:10+0 rated:true");
    bob.accept("challenges you");
    alice.reads("your move");
    alice.play("e3-e4", &bob);
    bob.play("a6-a5", &alice);
    clock.settle();
    clock.pass(Duration::from_secs(70));

    let polls = {
        let mut world = stage.telegram.world();
        world.inject("getUpdates", [Fault::Slow(3_600)]);
        world.calls["getUpdates"]
    };
    stage.telegram.wait_until("a poll to hang", |world| world.calls["getUpdates"] > polls);
    alice.send("/move move:h3-h4");
    clock.pass(Duration::from_mins(10));
    let shown = bob.sees("an end to the wait", |it| {
        it.text.contains("played h3-h4") || it.text.contains("out of time")
    });
    assert!(shown.text.contains("⚪ 8:"), "{}", shown.text);
}
