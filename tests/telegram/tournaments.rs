//! A group's tournament, whose games are played in private chats.

use super::{members, start};
use crate::support::stand_in::telegram::{Fault, GROUP};

#[test]
fn a_tournament_is_made_by_buttons_and_played_in_private_and_the_group_gets_the_results() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    let carol = telegram.user("Carol").in_group(alice.chat).promoted();
    let draft = alice.press(&alice.say("/tournament"), "New tournament");
    assert_eq!(draft.only_for, Some(alice.id));
    alice.accept(&draft);
    let card = bob.sees("the card", |message| message.offers("Join"));
    for user in [&alice, &bob] {
        user.in_private().say("/start");
        user.toast(&card, card.key("Join").unwrap());
    }
    bob.say("/tournament start");
    bob.reads("Only the organiser");
    carol.write("/tournament start");
    for user in [&alice, &bob] {
        assert!(user.in_private().reads("a missed deadline loses").notifies(user.id));
    }
    dama.kill_and_restart();
    let bob = bob.in_private();
    bob.write("/resign");
    bob.confirm(&bob.sees("the question", |message| message.offers("Play on")));
    let last = alice.in_private().reads("Bob resigned");
    alice.in_private().press(&last, "Standings").must_say("Alice");
    carol.reads("Bob resigned");
    carol.sees("the winner", |message| message.says("wins the tournament") && message.has("photo"));
    assert!(carol.screen().iter().all(|message| !message.says("your move")));
}

#[test]
fn two_who_have_not_started_the_bot_share_one_board_in_the_group() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let card = alice.say("/tournament create name:Winter Cup clock:5+3");
    for user in [&alice, &bob] {
        user.toast(&card, card.key("Join").unwrap());
    }
    alice.write("/tournament start");
    let board = alice.reads("your move");
    assert!(board.notifies(alice.id) && board.notifies(bob.id));
    let white = if board.says("Alice, your move") { &alice } else { &bob };
    assert_eq!(white.press(&board, "e3-e4").id, board.id);
    let world = telegram.world();
    assert_eq!(world.messages.iter().filter(|message| message.says("Game #1")).count(), 1);
}

#[test]
fn a_bare_create_opens_the_draft_and_a_private_chat_is_told_that_it_takes_a_group() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    alice.accept(alice.say("/tournament create").must_say("/tournament create name:…"));
    bob.sees("the card", |message| message.offers("Join"));
    for command in ["/tournament", "/tournament create"] {
        bob.in_private().say(command).must_say("needs a group");
    }
}

#[test]
fn forty_joins_are_each_answered_and_leave_the_card_up_to_date() {
    let (telegram, _dama) = start();
    let [alice, _] = members(&telegram);
    let card = alice.say("/tournament create name:Open format:swiss");
    for number in 0..40 {
        let user = telegram.user(&format!("P{number}")).in_group(GROUP);
        user.toast(&card, card.key("Join").unwrap());
        assert_eq!(user.reads("?start=").only_for, Some(user.id));
    }
    assert_eq!(alice.reads("P39").id, card.id);
    alice.write("/tournament start");
    alice.sees("the running card", |it| it.id == card.id && !it.offers("Start"));
}

#[test]
fn a_press_after_a_migration_posts_one_card() {
    let (telegram, _dama) = start();
    telegram.world().add_group(-77);
    let [alice, bob] = members(&telegram).map(|user| user.in_group(-77));
    let card = alice.say("/tournament create name:Cup");
    alice.toast(&card, card.key("Join").unwrap());
    alice.sees("her entry", |it| it.id == card.id && it.text != card.text && it.offers("Join"));
    telegram.world().migrate(-77, GROUP - 1, true);
    // Long enough for a second sender to overtake the first.
    telegram.world().inject("sendMessage", [Fault::Slow(2)]);
    bob.toast(&card, card.key("Join").unwrap());
    let bob = bob.in_group(GROUP - 1);
    bob.reads("?start=");
    bob.sees("the new card", |it| it.offers("Join") && it.says("Bob"));
    assert_eq!(bob.screen().iter().filter(|it| it.offers("Join")).count(), 1);
}

#[test]
fn a_league_takes_a_substitute_and_begins_a_game_once_both_are_ready_even_across_a_kill() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    let carol = telegram.user("Carol").in_group(alice.chat).promoted();
    carol.say("/admin role:Arbiters").must_say("Only Discord has roles");
    // A name stands only for someone who has played in the group.
    carol.say("/play level:1 colour:white");
    let card = alice.say("/tournament create Cup 10+5 every 7d");
    for user in [&alice, &bob] {
        user.toast(&card, card.key("Join").unwrap());
    }
    alice.write("/tournament start");
    assert!(bob.reads("have both tapped").notifies(bob.id));

    alice.write("/tournament substitute player:Bob by:Carol");
    let invitation = carol.reads("in place of Bob");
    assert!(invitation.notifies(carol.id));
    carol.accept(&invitation);
    carol.reads("Carol has accepted");
    alice.reads("Carol has taken the place of Bob");
    alice.write("/tournament ready");
    let call = carol.reads("Alice is ready");
    assert!(call.notifies(carol.id));
    dama.kill_and_restart();
    carol.accept(&call);
    assert!(carol.reads("Carol, tap I am here").has("photo"));
}
