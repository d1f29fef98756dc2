//! Starting, checking and stopping the bot, and the groups that it may be in.

use super::start;
use crate::{
    discord::running::{assert_fails, run},
    support::stand_in::{
        Dama,
        telegram::{Fault, GROUP, Telegram, USERNAME},
    },
};

#[test]
fn a_wrong_token_gets_one_sentence_that_does_not_repeat_it() {
    let telegram = Telegram::start();
    let dama = Dama::prepare_for(None, Some(&telegram), "");
    for subcommand in ["serve", "doctor"] {
        let with = |token, words| {
            assert_fails(dama.command(subcommand).env("TELEGRAM_TOKEN", token), 2, words);
        };
        with("", "TELEGRAM_TOKEN");
        with("1:secret-token_old", "rejected the token");
        with("1:secret-token/../x", "no token has");
    }
}

#[test]
fn a_token_that_is_revoked_ends_a_bot_that_serves_nothing_else() {
    let (telegram, mut dama) = start();
    telegram.world().set_outage(Some(Fault::Unauthorized));
    assert_eq!(dama.exit_status().code(), Some(2));
}

#[test]
fn an_outage_at_the_start_is_told_and_outlasted_and_what_was_written_meanwhile_is_answered() {
    let telegram = Telegram::start();
    telegram.world().set_outage(Some(Fault::Status(502)));
    let mut dama = Dama::prepare_for(None, Some(&telegram), "");
    dama.launch();
    assert!(dama.logs("Cannot connect to Telegram").contains("502"));
    let alice = telegram.user("Alice");
    alice.write("/play level:1");
    telegram.world().set_outage(None);
    alice.reads("your move");
    dama.stop();
}

#[test]
fn doctor_prints_the_links_and_fetches_no_update() {
    let telegram = Telegram::start();
    telegram.world().webhook = Some("https://example.org/hook".into());
    let ended = run(&mut Dama::prepare_for(None, Some(&telegram), "").command("doctor"));
    assert_eq!(ended.status, 0, "{}", ended.errors);
    assert!(
        ended.output.contains(&format!("https://t.me/{USERNAME}"))
            && ended.output.contains("WARNING")
    );
    assert_eq!(telegram.world().count("getUpdates"), 0);
}

#[test]
fn a_group_that_is_not_allowed_is_left_unanswered() {
    let telegram = Telegram::start();
    let dama = Dama::start_telegram(&telegram, &format!("telegram.allowed_groups = [{GROUP}]"));
    let alice = telegram.user("Alice");
    let outsider = alice.in_group(-5);
    outsider.admit_bot(true);
    outsider.write("/play level:1");
    telegram.wait_until("the bot to leave", |world| !world.chats[&-5].has_bot);
    assert!(dama.logs("allowed_groups").contains("-5") && outsider.screen().is_empty());
    alice.in_group(GROUP).admit_bot(true);
    alice.in_group(GROUP).reads("Hello");
}
