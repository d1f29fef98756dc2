//! Invitations, whose players may be on different platforms.

use super::world::{World, assert_says};
use crate::{
    model::{ChannelId, Platform},
    store::records::Venues,
};

fn invite(world: &mut World, options: &str) -> String {
    let card = world.run("Alice", &format!("play invite=true colour=white {options}"));
    card.split_whitespace().find(|word| word.len() == 17).unwrap().to_owned()
}

#[test]
fn a_code_works_once_and_not_for_its_host() {
    let mut world = World::new();
    let code = invite(&mut world, "");
    assert!(world.channel().is_empty(), "the code is private");
    assert_says!(world.run("Alice", &format!("join code={code}")), "your own");
    assert_says!(world.run("Carol", &format!("join code={code}")), "Alice invites you");
    let late = world.find("Accept").unwrap();
    world.run("Bob", &format!("join code={}", code.to_lowercase()));
    assert_says!(world.press("Bob", "Accept"), "has begun");
    assert_says!(world.press_id("Carol", late), "does not work");
    assert!(matches!(world.game(1).venues, Venues::Shared(_)));
    world.play("e3-e4 a6-a5");
}

#[test]
fn a_code_lasts_seven_days() {
    let mut world = World::new();
    let join = format!("join code={}", invite(&mut world, ""));
    world.wait(7 * 24 - 1);
    assert_says!(world.run("Bob", &join), "invites you");
    world.wait(1);
    assert_says!(world.run("Bob", &join), "does not work");
    assert_says!(world.press("Bob", "Accept"), "does not work");
}

#[test]
fn nothing_but_the_code_gives_the_seat() {
    let mut world = World::new();
    let code = invite(&mut world, "");
    assert!(!world.run("Bob", "board").contains(&code));
    assert_says!(world.press_id("Bob", (0, "accept:#1".into())), "no longer");
    let wrong =
        format!("join code={}{}", if code.starts_with('Z') { 'Y' } else { 'Z' }, &code[1..]);
    assert_says!(world.run("Bob", &wrong), "does not work");
    world.run("Alice", "settings block=@Bob");
    assert_says!(world.run("Bob", &format!("join code={code}")), "does not work");
    world.press_id("Alice", (0, "withdraw:#1".into()));
    assert_says!(world.run("Carol", &format!("join code={code}")), "does not work");
}

#[test]
fn an_invitation_can_be_rated_and_is_for_nobody_in_particular() {
    let mut world = World::new();
    assert_says!(world.run("Alice", "play invite=true rated=true"), "bot-wide rating");
    for other in ["open=true", "opponent=@Bob"] {
        assert_says!(world.run("Alice", &format!("play invite=true {other}")), "Leave out");
    }
    invite(&mut world, "");
    assert_says!(world.run("Alice", "play open=true"), "Anyone can accept");
}

#[test]
fn only_the_clock_of_the_platform_that_is_down_stands_still() {
    let mut world = World::new();
    let (code, home) = (invite(&mut world, "days=1"), world.place);
    world.place.channel = ChannelId::new(Platform::Telegram, 1);
    world.be_down(0);
    let away = world.place;
    world.run("Bob", &format!("join code={code}"));
    world.press("Bob", "Accept");
    let is_overdue = |world: &World| {
        let deadline = world.game(1).deadline.unwrap();
        world.bot.transact(|txn| Ok(txn.has_come(deadline))).unwrap()
    };
    world.be_down(25);
    assert!(is_overdue(&world), "Alice could reach the bot all along");
    world.place = home;
    world.play("e3-e4");
    world.place = away;
    world.be_down(25);
    assert!(!is_overdue(&world), "Bob could not");
}

#[test]
fn a_pasted_code_or_link_is_taken_up() {
    let mut world = World::new();
    let code = invite(&mut world, "");
    for is_private in [false, true] {
        if is_private {
            world.go_private(9);
        }
        for text in [
            code.clone(),
            format!("Play me! https://t.me/DamaBot?start={code}"),
            format!("https://dama.example.org/join#code={code}"),
        ] {
            assert_says!(world.say("Bob", &text), "Alice invites you");
        }
    }
    assert_says!(world.press("Bob", "Accept"), "has begun");
    assert_says!(world.say("Carol", &code), "does not work");
}

#[test]
fn in_a_private_chat_the_card_loses_its_code_and_buttons_days_later_with_either_colour() {
    for colour in ["white", "black"] {
        let mut world = World::new();
        world.go_private(9);
        let card = world.run("Alice", &format!("play invite=true colour={colour}"));
        let code = card.split_whitespace().find(|word| word.len() == 17).unwrap();
        assert_says!(world.run("Alice", "board"), code);
        world.wait(72);
        world.go_private(8);
        world.say("Bob", code);
        world.press("Bob", "Accept");
        let (_, closed) = &world.messages[&1];
        assert_says!(closed.text.to_string(), "was accepted");
        assert!(closed.rows.is_empty());
    }
}
