//! What a group gets to see of games that are played elsewhere.

use super::{begin, members, start};

#[test]
fn a_game_of_a_private_chat_is_not_opened_before_a_group() {
    let (telegram, _dama) = start();
    let [mut alice, bob] = members(&telegram);
    alice.in_private().say("/play level:1 colour:white");
    alice.has_old_commands = true;
    for command in ["/board game:1", "/export format:fen game:1", "/history game:1"] {
        alice.say(command).must_say("everyone here would see");
    }
    bob.say("/board game:1").must_say("no such game");
}

#[test]
fn a_game_of_one_topic_can_be_watched_from_another() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice.in_topic(7), &bob.in_topic(7), "");
    let carol = telegram.user("Carol").in_group(super::GROUP).in_topic(8);
    carol.press(&carol.say("/watch"), "#1").must_say("Alice");
}

#[test]
fn anyone_can_analyse_what_was_pasted_into_a_group() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let offer = alice.reply(&begin(&alice, &bob, ""), "1. e3-e4 a6-a5");
    bob.send_press(&offer, offer.key("Analyse").unwrap());
    bob.sees("his own board", |it| it.only_for == Some(bob.id) && it.key("More").is_some());
}
