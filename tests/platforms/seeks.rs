//! The pool through the real binary: across platforms, restarts and kills.

use std::{collections::HashSet, time::Duration};

use super::stage::{Person, Platform, Stage};
use crate::support::stand_in::{Dama, StandIn, TestClock, poll};

#[test]
fn a_seek_by_days_outlasts_a_kill_and_meets_one_from_the_other_platform() {
    let mut stage = Stage::start();
    let alice = stage.member(Platform::Discord, "Alice");
    let bernd = stage.loner(Platform::Telegram, "Bernd", "de");
    alice.send("/seek days:3 rated:true");
    alice.reads("is looking for an opponent");
    stage.dama.kill_and_restart();

    bernd.send("/seek");
    bernd.reads("#1 Alice");
    bernd.send("/play open:true colour:black rated:true");
    assert!(alice.reads("your move").notifies);
    alice.play("e3-e4", &bernd);
    bernd.play("a6-a5", &alice);

    alice.tap("Say…");
    alice.tap("Good luck!");
    bernd.reads("Alice: Viel Glück!");
    alice.send("/resign");
    alice.confirm("Play on");
    bernd.reads("1742");
    stage.dama.kill_and_restart();
    bernd.send("/leaderboard");
    bernd.reads("Du (ohne Namen) · ≈1742").press("Meinen Namen zeigen");
    bernd.reads("Bernd · ≈1742");
}

#[test]
fn a_live_seek_in_a_group_is_taken_from_the_list_or_runs_out() {
    let clock = TestClock::new();
    let stage = Stage::start_on(Some(&clock));
    let (alice, bob) =
        (stage.member(Platform::Telegram, "Alice"), stage.loner(Platform::Discord, "Bob", "en-GB"));
    alice.send("/seek clock:3+2");
    alice.reads("is looking for an opponent").press("Play the AI meanwhile");
    alice.reads("your move");
    clock.pass(Duration::from_mins(10));
    alice.reads("No opponent came");

    alice.send("/seek clock:10+5");
    alice.reads("10+5");
    bob.send("/seek");
    bob.accept("#3 Alice");
    for person in [&alice, &bob] {
        person.sees("the board", |seen| seen.text.contains("#3") && seen.picture.is_some());
    }
    assert!(alice.reads("challenge was accepted").buttons.is_empty());

    // A group takes too few edits for a live game, so starting the private chat moves the board there.
    let Person::Telegram(in_group) = alice else { unreachable!() };
    let alone = in_group.in_private();
    alone.write("/start");
    alone.reads("Game #3");
}

#[test]
fn no_kill_pairs_anyone_twice() {
    let (mut stage, mut chance) = (Stage::start(), fastrand::Rng::with_seed(3));
    let mut people = Vec::new();
    for round in 0..6 {
        // Telegram sends again what was not confirmed before the kill, and Discord does not.
        let platforms = [Platform::Discord, Platform::Telegram].repeat(3).into_iter().enumerate();
        let seekers: Vec<_> =
            platforms.map(|(it, on)| stage.loner(on, &format!("P{round}x{it}"), "en")).collect();
        for seeker in &seekers {
            seeker.send("/seek days:3");
        }
        let answers = chance.usize(1..=3);
        poll("some answers", || {
            (seekers.iter().filter(|it| !it.screen().is_empty()).count() >= answers).then_some(())
        });
        stage.dama.kill_and_restart();
        people.extend(seekers);
    }
    stage.telegram.await_confirmation();

    let lists: Vec<_> = people.iter().map(|it| (!it.screen().is_empty(), open_games(it))).collect();
    let (mut waiting, mut games) = (0, Vec::new());
    for (was_answered, list) in &lists {
        assert!(list.len() <= 1 && (list.len() == 1 || !was_answered), "{list:?}");
        waiting += list.iter().filter(|line| line.contains("against anyone")).count();
        let running = list.iter().filter(|line| !line.contains("against anyone"));
        games.extend(running.map(|line| line.split(" against").next().unwrap()));
    }
    assert!(waiting <= 1 && games.len() >= 17, "{lists:?}");
    assert_eq!(games.len(), 2 * HashSet::<&&str>::from_iter(&games).len(), "{lists:?}");
}

/// The lines of `/games`.
fn open_games(person: &Person) -> Vec<String> {
    person.send("/games");
    let list = person.sees("the list", |seen| {
        seen.text.contains("Your games") || seen.text.contains("no open games")
    });
    list.text.lines().filter(|line| line.contains(" against ")).map(str::to_owned).collect()
}

#[test]
fn the_configuration_keeps_seeks_to_each_server() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "games.seeks_across_servers = false");
    let alice = discord.person("Alice");
    alice.command("/seek days:3").must_say("among the members here");
    alice.in_private().command("/seek days:3").must_say("only the members of one server");
    discord.person("Bob").command("/seek days:3").must_say("has begun");
}
