//! Starting, checking and stopping the bot, and the groups that it may be in.

use super::{OPEN_POSITION, begin, members, start};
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

#[test]
fn a_server_older_than_10_3_is_never_sent_a_private_answer_for_the_group() {
    let telegram = Telegram::start();
    telegram.world().is_outdated = true;
    let dama = Dama::start_telegram(&telegram, "");
    let [alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, OPEN_POSITION);
    assert!(alice.toast(&board, board.key("e3").unwrap()).contains("private chat"));
    dama.logs("older than Bot API 10.3");
    alice.in_private().say("/start");
    alice.toast(&board, board.key("e3").unwrap());
    alice.in_private().reads("Where does");
    alice.write("/hint");
    alice.in_private().reads("Try");
    // The steps of a bare /play are no secret, and mean something only in the group.
    let time = bob.press(&bob.say("/play"), "Anyone here");
    bob.press(&bob.press(&time, "Rated"), "3 days").must_say("Anyone can accept");
    // Such a server refuses a whole message for one disabled button.
    alice.in_private().write("/analyse h3-h4 h6-h5");
    alice.in_private().reads("h6-h5");
    let world = telegram.world();
    let mut in_group = world.messages.iter().filter(|message| message.chat == GROUP);
    assert!(!in_group.any(|message| message.says("Where does") || message.says("Try")));
}

#[test]
fn a_server_that_is_swapped_for_an_older_one_is_found_out_before_a_secret_is_sent() {
    let (telegram, dama) = start();
    let [alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, OPEN_POSITION);
    assert_eq!(alice.press(&board, "e3").only_for, Some(alice.id));
    telegram.world().set_outage(Some(Fault::Status(502)));
    dama.logs("Cannot connect to Telegram");
    telegram.world().is_outdated = true;
    telegram.world().set_outage(None);
    assert!(alice.toast(&board, board.key("a3").unwrap()).contains("private chat"));
    assert!(!telegram.world().messages.iter().any(|message| message.says("piece on a3")));
}

#[test]
fn a_local_servers_files_are_read_from_its_folder() {
    let (telegram, dama) = start();
    telegram.world().local_folder = Some(dama.path("server"));
    let alice = telegram.user("Alice");
    alice.send_document("game.pdn", b"[White \"Ada\"]\n\n1. e3-e4 *", "");
    alice.reads("Ada");
}

#[test]
fn doctor_warns_of_an_old_server_and_of_lifted_flood_limits_and_posts_nothing() {
    let telegram = Telegram::start();
    let doctor = |config| {
        run(&mut Dama::prepare_for(None, Some(&telegram), config).command("doctor")).output
    };
    let warnings = ["older than Bot API 10.3", "flood_limits"];
    let healthy = doctor("");
    assert!(!warnings.iter().any(|words| healthy.contains(words)), "{healthy}");
    telegram.world().is_outdated = true;
    let ailing = doctor("telegram.flood_limits = false");
    assert!(warnings.iter().all(|words| ailing.contains(words)), "{ailing}");
    assert!(telegram.world().messages.is_empty());
}

#[test]
fn the_bot_describes_itself_where_its_operator_has_not() {
    let telegram = Telegram::start();
    telegram.world().descriptions.insert(("description", String::new()), "Our club's bot".into());
    let _dama = Dama::start_telegram(&telegram, "");
    let key = |field, language: &str| (field, language.to_owned());
    telegram.wait_until("the description", |it| {
        it.descriptions.contains_key(&key("short_description", ""))
    });
    let descriptions = telegram.world().descriptions.clone();
    assert!(descriptions[&key("short_description", "tr")].starts_with("Türk daması"));
    assert_eq!(descriptions[&key("description", "")], "Our club's bot");
    assert!(!descriptions.contains_key(&key("description", "tr")));
}
