//! An invitation's links, and what becomes of its messages.

use super::stage::{Person, Platform, Seen, Stage};
use crate::support::stand_in::{Dama, StandIn, poll, telegram::USERNAME};

/// Returns the code.
fn invite(host: &Person) -> String {
    host.send("/play invite:true colour:black");
    // A group has seen the command, so its secret answer waits for a tap.
    if matches!(host, Person::Telegram(user) if user.chat < 0) {
        host.tap("Go on");
    }
    let card = host.reads("?start=").text;
    card.rsplit_once("start=").unwrap().1.trim_end_matches('>').to_owned()
}

#[track_caller]
fn assert_closed(reader: &Person, code: &str) {
    reader.reads("challenge was accepted");
    poll("the code and its buttons to go", || {
        let is_left = |seen: &Seen| {
            seen.text.contains(code) || seen.buttons.iter().any(|(label, _)| label == "Withdraw")
        };
        (!reader.screen().iter().any(is_left)).then_some(())
    });
}

#[test]
fn on_a_server_or_in_a_group_an_accepted_invitation_loses_its_code_and_its_buttons() {
    let stage = Stage::start();
    for [home, away] in
        [[Platform::Discord, Platform::Telegram], [Platform::Telegram, Platform::Discord]]
    {
        let (host, guest) = (stage.member(home, "Alice"), stage.loner(away, "Bob", "en"));
        let code = invite(&host);
        guest.send(&format!("/join code:{code}"));
        guest.accept("Alice invites you");
        guest.reads("your move");
        assert_closed(&host, &code);
    }
}

#[test]
fn in_a_private_chat_it_does_so_after_a_restart_and_for_a_pasted_link() {
    let mut stage = Stage::start();
    let hosts = [Platform::Discord, Platform::Telegram].map(|it| stage.loner(it, "Alice", "en"));
    let codes = hosts.each_ref().map(invite);
    // A card is on record only a moment after it is shown.
    stage.dama.stop();
    stage.dama.resume();

    let link = |code| format!("https://t.me/{USERNAME}?start={code}");
    let (bob, carol) = (stage.telegram.user("Bob"), stage.discord.person("Carol").in_private());
    bob.accept(bob.say(&link(&codes[0])).must_say("Alice invites you"));
    carol.accept(carol.say(&link(&codes[1])).must_say("Alice invites you"));
    for (host, code) in hosts.iter().zip(&codes) {
        assert_closed(host, code);
    }
}

#[test]
fn the_answer_to_a_code_that_was_pasted_in_public_loses_its_button_too() {
    let stage = Stage::start();
    let code = invite(&stage.loner(Platform::Telegram, "Alice", "en"));
    let bob = stage.discord.person("Bob");
    let card = bob.say(&code);
    assert!(!card.must_say("Alice invites you").is_private());
    bob.accept(&card).must_say("has begun");
    bob.sees("the card to close", |it| it.id == card.id && it.controls().is_empty());
}

#[test]
fn on_telegram_share_opens_the_apps_choice_of_a_chat() {
    let stage = Stage::start();
    let card = stage.telegram.user("Ayşe").say("/play invite:true clock:5+3");
    let url = card.keys().find(|key| key.label().contains("Share")).unwrap().url().unwrap();
    let query = url.strip_prefix("https://t.me/share/url?").unwrap();
    let values: Vec<_> = form_urlencoded::parse(query.as_bytes()).map(|(_, it)| it).collect();
    assert!(values[0].contains("?start=") && card.says(&values[0]), "{url}");
    assert!(values[1].contains("Ayşe invites you") && values[1].contains("5+3"), "{url}");
}

#[test]
fn on_discord_share_gives_a_message_to_pass_on_with_every_way_in() {
    let stage = Stage::start();
    let alice = stage.discord.person("Alice").in_private();
    let shared = alice.press(&alice.command("/play invite:true"), "Share");
    assert!(!shared.is_private());
    for words in
        ["Alice invites you", "/join code:", "oauth2/authorize?client_id=", "https://t.me/"]
    {
        shared.must_say(words);
    }
    let bob = stage.telegram.user("Bob");
    bob.accept(bob.say(&shared.content).must_say("Alice invites you"));
    assert_closed(&Person::Discord(alice), "start=");
}

#[test]
fn a_private_bot_does_not_tell_how_to_add_it() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "discord.allowed_servers = [1]");
    let card = discord.person("Alice").in_private().command("/play invite:true");
    assert!(!card.must_say("https://discord.com/users/").says("oauth2"));
}
