//! Commands as people type them, and messages that they correct.

use super::{begin, members, start};

#[test]
fn commands_have_turkish_and_german_names_beside_the_english_ones() {
    let (telegram, _dama) = start();
    let lists = telegram.world().commands.clone();
    let listed = |language: &str, name: &str| {
        let list = &lists[&("all_group_chats".to_owned(), language.to_owned())];
        list.iter().find(|it| it["command"] == name).map(|it| it["is_ephemeral"] == true)
    };
    assert_eq!(["oyna", "play"].map(|it| listed("tr", it)), [Some(false); 2]);
    assert_eq!(["ipucu", "hint", "ogren"].map(|it| listed("tr", it)), [Some(true); 3]);
    assert_eq!([listed("de", "zuege"), listed("en", "oyna")], [Some(true), None]);

    let alice = telegram.user("Alice");
    alice.say("/oyna beyaz seviye 1 5+3").must_say("5:00");
    alice.write("/ipucu");
    alice.reads("Try");
    alice.say("/bulmaca").must_say("Puzzle");
}

#[test]
fn an_unclear_command_gets_a_question_whose_answer_keeps_the_opponent() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let question = alice.reply(&bob.write("Anyone?"), "/play 5 white");
    assert!(
        question.must_say("done nothing yet").offers("clock: 5") && !question.offers("level: 5")
    );
    let other = question.key("clock: 5").unwrap();
    assert!(bob.toast(&question, other).contains("someone else's"));
    alice.press(&question, "days: 5");
    bob.reads("challenges you").must_say("5 days");
}

#[test]
fn move_and_join_alone_ask_for_what_they_need() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    let question = alice.say("/move");
    alice.write_reply(Some(question.must_say("Which move?")), "e3-e4");
    bob.reads("played e3-e4");

    let invitation = telegram.user("Carol").say("/play invite 3 days").text;
    let code = invitation.rsplit_once("start=").unwrap().1.split_whitespace().next().unwrap();
    let question = bob.say("/join");
    bob.write_reply(Some(question.must_say("code?")), "no idea");
    bob.reads("code does not work");
    bob.write_reply(Some(&question), code);
    bob.sees("the invitation", |it| it.says("Carol") && it.offers("Accept"));
}

#[test]
fn a_refused_message_is_read_again_when_it_is_edited() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let command = alice.write("/play level:9");
    alice.reads("from 1 to 6");
    alice.edit(&command, "/play level:1");
    alice.reads("your move");

    let typed = alice.write("e3-f4");
    alice.reads("same rank");
    alice.answer_after(alice.edit(&typed, "e3-e5")).must_say("too far");
    alice.edit(&typed, "e3-e4");
    alice.reads("Dama played");
    alice.say("/export fen").must_say("e4");
}

#[test]
fn a_refused_move_is_read_again_on_an_analysis_board_too() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    alice.write("/analyse e3-e4");
    alice.reads("e3-e4");
    let typed = alice.write("h6-h4");
    alice.reads("too far");
    alice.edit(&typed, "h6-g5");
    alice.reads("same rank");
}

#[test]
fn an_edit_never_carries_out_a_message_twice_or_late() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    alice.say("/play level:1");
    let refused = alice.write("h3-h5");
    alice.reads("too far");
    // A reaction must not bring the refusal again.
    alice.edit(&refused, "h3-h5");
    alice.say("/export fen").must_say("W:W");
    assert_eq!(alice.screen().iter().filter(|it| it.says("too far")).count(), 1);

    let played = alice.write("a3-a4");
    alice.reads("Dama played");
    let before = alice.say("/export fen").text;
    alice.edit(&played, "b3-b4");
    alice.edit(&refused, "h3-h4");
    assert_eq!(alice.say("/export fen").text, before);
}

#[test]
fn a_time_without_a_known_zone_is_asked_about_and_nothing_else_is_lost() {
    let (telegram, _dama) = start();
    let [alice, _] = members(&telegram);
    let question = alice.say("/tournament create Winter Cup swiss 5+3 tomorrow 19:00");
    let istanbul =
        question.must_say("Which time zone").keys().find(|it| it.label().starts_with("Istanbul"));
    alice.press_key(&question, istanbul.unwrap());
    alice
        .reads("19:00 in Europe/Istanbul (UTC+3)")
        .must_say("Winter Cup")
        .must_say("Swiss")
        .must_say("5+3");
    let zones = alice.press(&alice.say("/settings"), "Time zone");
    let kuwait = zones.keys().find(|it| it.label().starts_with("Kuwait"));
    alice.press_key(&zones, kuwait.unwrap()).must_say("Asia/Kuwait");
}
