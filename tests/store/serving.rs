//! Backups while the bot is running.

use std::time::Duration;

use super::{
    stand_in::{Dama, Player, StandIn, TestClock, poll},
    *,
};

const HOUR: Duration = Duration::from_hours(1);

/// White and Black, who have a day for each move and have made one each.
pub fn two_at_a_game(discord: &StandIn) -> [Player; 2] {
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    bob.accept(&alice.command("/play opponent:@Bob colour:white thread:false days:1"));
    alice.command("/move move:e3-e4").must_say("You played");
    bob.command("/move move:a6-a5").must_say("You played");
    alice.reads("a6-a5");
    [alice, bob]
}

fn scheduled(bot: &Dama) -> Vec<PathBuf> {
    let entries = fs::read_dir(bot.data_folder().join("backups")).into_iter().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "backup"));
    files.sort();
    files
}

#[test]
fn a_running_bot_gives_a_backup_and_is_not_restored_over() {
    let discord = StandIn::start();
    let mut bot = Dama::start(&discord);
    let [alice, _] = two_at_a_game(&discord);
    let (data, file) = (bot.data_folder(), bot.path("live.backup"));
    succeeds(dama("backup", &data, &file));
    assert!(contents(&data).keys().all(|file| !file.to_string_lossy().contains("request")));

    alice.command("/move move:h3-h4").must_say("You played");
    fails_saying(&dama("restore --force", &data, &file), "Another dama is using");
    bot.stop();
    succeeds(dama("restore --force", &data, &file));
    bot.resume();
    alice.command("/move move:h3-h4").must_say("You played");
}

#[test]
fn the_schedule_outlasts_a_restart_and_keeps_the_last_few() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let mut bot = Dama::start_on(&discord, &clock);
    let first = poll("the first backup", || scheduled(&bot).pop());
    bot.stop();
    bot.configure("backup.keep = 2");
    clock.advance(HOUR * 20);
    bot.resume();
    // This takes the bot some turns of its timers, in which it would have made an early backup.
    succeeds(dama("backup", &bot.data_folder(), &bot.path("asked")));
    assert_eq!(scheduled(&bot), std::slice::from_ref(&first));

    clock.advance(HOUR * 5);
    let second = poll("the second", || scheduled(&bot).pop().filter(|last| *last != first));
    clock.advance(HOUR * 25);
    poll("the first to go", || (scheduled(&bot)[0] == second).then_some(()));
    assert_eq!(scheduled(&bot).len(), 2);
    succeeds(dama("restore", &bot.path("restored"), &second));
}

#[test]
fn the_time_since_a_backup_counts_against_no_player() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let mut bot = Dama::start_on(&discord, &clock);
    let [_, bob] = two_at_a_game(&discord);
    let (data, file) = (bot.data_folder(), bot.path("old.backup"));
    succeeds(dama("backup", &data, &file));
    clock.advance(HOUR * 48);
    bob.sees("that he may claim the game", |message| message.offers("Claim"));

    bot.stop();
    succeeds(dama("restore --force", &data, &file));
    bot.resume();
    assert!(!bob.command("/board").offers("Claim"));
    clock.pass(HOUR * 25);
    assert!(bob.command("/board").offers("Claim"));
}
