//! A quiz night's messages, through each platform and a restart.

use std::time::Duration;

use super::{
    forgetting::traces,
    stage::{Person, Platform, Stage},
};
use crate::support::stand_in::{Dama, GENERAL, StandIn, TestClock};

#[test]
fn a_quiz_night_on_discord_outlasts_a_restart() {
    play_and_be_forgotten(Platform::Discord, "/quiz night:true topic:legal questions:3");
}

#[test]
fn a_quiz_night_on_telegram_outlasts_a_restart() {
    play_and_be_forgotten(Platform::Telegram, "/quiz night legal 3 questions");
}

#[test]
fn a_deleted_question_still_gets_its_solution_and_a_deleted_channel_s_table_goes_to_the_host() {
    let (discord, clock) = (StandIn::start(), TestClock::stopped());
    let (_dama, alice) = (Dama::start_on(&discord, &clock), discord.person("Alice"));
    alice.command("/quiz night:true");
    clock.pass(Duration::from_secs(15));
    let question = alice.reads("Question 1 of 10");
    discord.world().delete_message(question.id);
    // A question's time, and the break after it, begin once the post is on record.
    clock.pass(Duration::ZERO);
    clock.pass(Duration::from_secs(40));
    alice.reads("The answer");
    discord.world().delete_channel(GENERAL);
    clock.pass(Duration::ZERO);
    clock.pass(Duration::from_secs(10));
    alice.in_private().reads("could not post in its channel");
}

fn play_and_be_forgotten(on: Platform, command: &str) {
    let clock = TestClock::stopped();
    let mut stage = Stage::start_on(Some(&clock));
    let [zelda, bob] = ["Zelda", "Bob"].map(|name| stage.member(on, name));
    zelda.send(command);
    assert!(!bob.reads("Your host is Zelda").is_private);
    clock.pass(Duration::from_secs(15));
    assert!(bob.reads("Question 1 of 3").picture.is_some());
    assert!(answer(&zelda, "Yes").contains("Your answer is in: "));
    stage.dama.kill_and_restart();
    assert!(answer(&zelda, "No").contains("first answer stands"));
    answer(&bob, "No");
    clock.pass(Duration::from_secs(40));
    assert!(bob.reads("Right answers: 1 of 2").picture.is_some());

    let manager = match stage.member(on, "Mod") {
        Person::Discord(player) => Person::Discord(player.managing_the_server()),
        Person::Telegram(user) => Person::Telegram(user.promoted()),
    };
    manager.tap("Stop…");
    manager.confirm("Go on");
    bob.reads("Players: 2");
    // The opening, the question that became its solution, and the table.
    assert_eq!(bob.screen().iter().filter(|seen| !seen.is_private).count(), 3);

    let id = match &zelda {
        Person::Discord(player) => player.id,
        Person::Telegram(user) => user.id as u64,
    };
    assert!(traces(&stage.dama, "before", id).contains(&"name"));
    zelda.send("/forget");
    zelda.confirm("Cancel");
    zelda.reads("has forgotten you");
    assert_eq!(traces(&stage.dama, "after", id), [""; 0]);
}

/// Returns the receipt, which only they see.
fn answer(person: &Person, label: &str) -> String {
    match person {
        Person::Discord(player) => {
            let receipt = player.press(&player.reads("Is that legal?"), label);
            assert!(receipt.is_private());
            receipt.content
        }
        Person::Telegram(user) => {
            let question = user.reads("Is that legal?");
            user.toast(&question, question.key(label).unwrap())
        }
    }
}
