//! The way from Telegram to the board in a browser, which is a Mini App where it can be.

use super::{begin, members};
use crate::{
    discord::{
        running::run,
        web::{BUTTON, SITE, config, destination},
    },
    support::stand_in::{
        Dama,
        telegram::{Key, Message, Telegram, USERNAME},
    },
};

fn start(site: &str, has_main_app: bool) -> (Telegram, Dama) {
    let telegram = Telegram::start();
    telegram.world().has_main_web_app = has_main_app;
    let dama = Dama::start_telegram(&telegram, &config(site));
    (telegram, dama)
}

#[track_caller]
fn button(message: &Message) -> &Key {
    let keys: Vec<_> = message.keys().filter(|key| key.label().contains(BUTTON)).collect();
    assert_eq!(keys.len(), 1, "{message:?}");
    keys[0]
}

fn sign_in_link(message: &Message) -> Option<&str> {
    let mut links = message.keys().filter_map(Key::url).chain(message.text.split_whitespace());
    links.find(|link| link.contains("#link="))
}

#[test]
fn in_the_private_chat_a_board_and_web_open_the_mini_app() {
    let (telegram, dama) = start(SITE, false);
    let alice = telegram.user("Alice");
    assert_eq!(button(&alice.say("/web")).app(), Some(&*format!("{SITE}/")));
    let board = alice.say("/play level:1 colour:white");
    let game = button(&board).app().unwrap();
    assert!(game.starts_with(&format!("{SITE}/game/")) && !game.contains('#'));
    let answer = alice.say("/web");
    assert_eq!(button(&answer).app(), Some(game));
    assert_eq!(destination(&dama, sign_in_link(&answer).unwrap()), game);

    alice.say("/settings board:keyboard");
    alice.write("/board");
    let keys = alice.sees("the keyboard board", |it| it.keys().count() > 64);
    assert_eq!(button(&keys).app(), Some(game));
}

#[test]
fn in_a_group_a_board_opens_the_main_app_at_its_game() {
    let (telegram, _dama) = start(SITE, true);
    let [alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, "");
    let link = button(&board).url().unwrap();
    let token = link.strip_prefix(&format!("https://t.me/{USERNAME}?startapp=")).unwrap();
    let answer = alice.say("/web");
    answer.must_say(&format!("{SITE}/game/{token}"));
    assert_eq!((answer.only_for, button(&answer).url()), (Some(alice.id), Some(link)));
}

#[test]
fn without_a_main_app_a_press_in_a_group_gives_a_link_that_nobody_else_sees() {
    let (telegram, dama) = start(SITE, false);
    let [mut alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, "");
    alice.send_press(&board, button(&board));
    let answer = alice.sees("her link", |it| sign_in_link(it).is_some());
    let game = destination(&dama, sign_in_link(&answer).unwrap());
    assert!(game.starts_with(&format!("{SITE}/game/")));

    // The group sees this command and its answer.
    alice.has_old_commands = true;
    let overheard = alice.say("/web");
    assert_eq!(overheard.only_for, None);
    alice.send_press(&overheard, button(&overheard));
    let second =
        alice.sees("a link", |it| it.number > overheard.number && sign_in_link(it).is_some());
    assert_eq!(destination(&dama, sign_in_link(&second).unwrap()), game);
    assert!(bob.screen().iter().all(|message| sign_in_link(message).is_none()));
}

#[test]
fn a_server_that_cannot_hide_a_link_sends_it_to_the_private_chat() {
    let (telegram, _dama) = start(SITE, false);
    telegram.world().is_outdated = true;
    let [alice, bob] = members(&telegram);
    alice.in_private().say("/start");
    let board = begin(&alice, &bob, "");
    alice.send_press(&board, button(&board));
    let answer = alice.in_private().sees("her link", |it| sign_in_link(it).is_some());
    assert!(button(&answer).app().is_some());
    let world = telegram.world();
    assert!(world.messages.iter().all(|it| it.chat == alice.id || sign_in_link(it).is_none()));
}

#[test]
fn a_page_without_https_is_opened_by_a_link_even_on_localhost() {
    for site in ["http://127.0.0.1:8088", "http://localhost:8088"] {
        let (telegram, dama) = start(site, false);
        let alice = telegram.user("Alice");
        let answer = alice.press(&alice.say("/play level:1 colour:white"), BUTTON);
        let game = destination(&dama, sign_in_link(&answer).unwrap());
        assert!(game.starts_with(&format!("{site}/game/")));
    }
}

#[test]
fn an_invitation_and_a_tournament_link_to_the_page() {
    let (telegram, _dama) = start(SITE, true);
    let [alice, bob] = members(&telegram);
    let card = alice.in_private().say("/play invite:true");
    let link = card.text.split_whitespace().find(|it| it.starts_with(SITE)).unwrap();
    let in_telegram = card.text.split_whitespace().find(|it| it.contains("?start=")).unwrap();
    for pasted in [link, in_telegram, &format!("code:{link}")] {
        bob.in_private().say(&format!("/join {pasted}")).must_say("Alice invites you");
    }
    let card = alice.say("/tournament create name:Winter Cup");
    assert!(
        card.keys().filter_map(Key::url).any(|it| it.starts_with(&format!("{SITE}/tournament/")))
    );
}

#[test]
fn doctor_tells_what_the_mini_app_lacks() {
    let telegram = Telegram::start();
    let finding = |site| {
        let dama = Dama::prepare_for(None, Some(&telegram), &config(site));
        let output = run(&mut dama.command("doctor")).output;
        output.lines().find_map(|it| it.strip_prefix("Mini App:")).unwrap().trim().to_owned()
    };
    assert!(finding(SITE).starts_with("WARNING") && finding(SITE).contains("main Mini App"));
    telegram.world().has_main_web_app = true;
    assert!(finding(SITE).starts_with("ok"));
    assert!(finding("http://127.0.0.1:8088").contains("without HTTPS"));
}
