//! Talk is not a move.

use serde_json::Value;

use super::world::{World, assert_says, buttons};
use crate::chat::{Action, Request, Style};

#[test]
fn every_case_of_a_plain_message_holds() {
    for line in include_str!("../../../tests/data/chat.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let mut world = World::with_game("");
        if case["where"] == "dm" {
            (world.place.server, world.place.channel.number) = (None, 9);
        }
        let reply = world.say("Alice", case["text"].as_str().unwrap());
        let played = world.game(1).replay().unwrap().routes().first().map(ToString::to_string);
        let (_, (_, newest)) = world.messages.last_key_value().unwrap();
        let outcome = match played {
            Some(route) => format!("plays {route}"),
            None if reply.is_empty() => "silent".into(),
            None if buttons(newest).any(|button| button.style == Style::Accept) => "asks".into(),
            None => "answers".into(),
        };
        assert_eq!(outcome, case["expect"], "{line}");
    }
}

#[test]
fn of_the_moves_in_a_question_only_the_one_that_is_pressed_is_played() {
    let mut world = World::with_game("rated=true");
    assert_says!(world.say("Alice", "is a3-a4 better than b3-b4?"), "Nothing has been played");
    assert_eq!(world.say("Bob", "I would answer a6-a5"), "");
    assert!(world.find("Play a3-a4").is_some());
    assert_says!(world.press("Bob", "Play b3-b4"), "not your turn");
    world.press("Alice", "Play b3-b4");
    assert_says!(world.board(), "Alice played b3-b4");
    assert_eq!(world.find("Play a3-a4"), None);
}

#[test]
fn a_question_about_a_lesson_s_move_is_not_played_until_it_is_pressed() {
    let mut world = World::new();
    world.run("Alice", "learn");
    let route = world.suggestions("Alice", "move move=").remove(0);
    assert_says!(world.say("Alice", &format!("maybe {route} then")), "Nothing has been played");
    assert_says!(world.press("Alice", &format!("Play {route}")), "Lesson 1");
}

#[test]
fn a_button_of_an_earlier_release_leads_to_the_players_games() {
    let mut world = World::with_game("");
    for id in ["history:#1:1", "review-at:#1:0:1i0", "anew:#1:6:b:f:", "ladder:1", "live-ladder:1"]
    {
        assert_says!(world.press_id("Alice", (0, id.into())), "button no longer works");
        assert_says!(world.press("Alice", "My games"), "against Bob");
    }
}

/// The texts in this file's tests are model-labelled.
fn each(texts: &str) -> impl Iterator<Item = &str> {
    texts.trim().split(['|', '\n']).map(str::trim)
}

#[test]
fn a_call_for_help_or_a_question_on_how_to_play_gets_help() {
    let mut world = World::with_game("");
    let questions = "
        help | /help | Help me, please! | Hilfe? | YARDIM | yardım et | ? | <@1>, | مساعدة
        how do I play? | How to play | hey, how does this work?? | how can i play with a friend
        how do i move | what can you do? | wie spielt man das? | Wie geht das | nasıl oynanır
        NASIL OYNANIR? | bu oyun nasil oynaniyor | كيف ألعب؟ | شلون العب";
    for text in each(questions) {
        assert_says!(world.say("Alice", text), "/learn");
    }
    let talk = "
        how was your day | I like to play | look how he plays | that hint was bad | nasılsın
        wie gestern | I will resign tomorrow | thanks | gg | play 5+3 later, anyone?";
    for text in each(talk) {
        assert_eq!(world.say("Alice", text), "", "{text}");
    }
    assert_says!(world.say("Alice", "how do I play e3-e4?"), "Nothing has been played");
}

#[test]
fn where_the_platform_tells_no_language_help_comes_in_that_of_the_question() {
    let mut world = World::new();
    for (text, words) in
        [("nasıl oynanır", "Türk daması"), ("Hilfe", "Türkische"), ("help", "Turkish")]
    {
        let action = Action::Say { text: text.into(), is_text_withheld: false, replied_to: None };
        let request = Request { language: None, ..world.request("Alice", action) };
        assert_says!(world.serve(&request, 0).to_lowercase(), &words.to_lowercase());
    }
}

#[test]
fn a_commands_name_alone_is_that_command() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    for (text, line) in [
        ("pes", "resign"),
        ("Aufgeben!", "resign"),
        ("board please", "board"),
        ("kurallar", "rules"),
        ("تلميح", "hint"),
    ] {
        world.place.server = (line != "hint").then_some(super::world::SERVER);
        assert_eq!(world.say("Alice", text), world.run("Alice", line), "{text}");
    }
    assert!(world.game(1).is_playing());
}

#[test]
fn a_hint_that_is_asked_for_in_public_is_kept_from_a_human_opponent() {
    let mut world = World::with_game("");
    assert_says!(world.say("Alice", "hint"), "for you alone");
    assert_says!(world.press("Alice", "Show me"), "Try");
    assert_says!(world.say("Carol", "ipucu"), "no game here");
    world.run("Carol", "play level=1");
    assert_says!(world.say("Carol", "a hint, please"), "Try");
}

#[test]
fn in_the_command_an_empty_square_is_the_one_move_that_ends_there() {
    let mut world = World::with_game("");
    world.say("Alice", "e4");
    assert_eq!(world.game(1).replay().unwrap().routes().len(), 0);
    assert_eq!(world.suggestions("Alice", "move move=e4"), ["e3-e4"]);
    assert_says!(world.run("Alice", "move move=e4"), "You played e3-e4");
    world.play("a6-a5");
    assert_says!(world.run("Alice", "move move=d4"), "fits 2 different moves");
    assert!(world.find("d3-d4").is_some() && world.find("e4-d4").is_some());
    world.run("Alice", "move move=h5");
    assert_says!(world.run("Alice", "move move=e4"), "Where does the piece on e4 go?");
    assert_eq!(world.game(1).replay().unwrap().routes().len(), 2);

    let mut world = World::with_game("position=W:Wa2,d3:Bd4,d6,h7");
    assert_says!(world.run("Alice", "move move=d7"), "You played d3xd5xd7");
}

#[test]
fn a_lesson_takes_a_square_for_its_move_too() {
    let [mut one, mut other] = [World::new(), World::new()];
    one.run("Alice", "learn");
    other.run("Alice", "learn");
    let route = one.suggestions("Alice", "move move=").remove(0);
    let by_square = one.run("Alice", &format!("move move={}", &route[route.len() - 2..]));
    assert_eq!(by_square, other.run("Alice", &format!("move move={route}")));
}

#[test]
fn move_alone_asks_for_the_move_with_the_pieces_to_pick_from() {
    let mut world = World::with_game("");
    assert_says!(world.run("Bob", "move"), "not your turn");
    assert_says!(world.run("Alice", "move"), "Which move?");
    assert!(
        world.find("e3").is_some_and(|(number, _)| Some(&number) == world.messages.keys().last())
    );
    world.run("Carol", "learn");
    assert_says!(world.run("Carol", "move"), "Which move?");
}
