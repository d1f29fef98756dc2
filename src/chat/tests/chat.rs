//! Talk is not a move.

use serde_json::Value;

use super::world::{World, assert_says, buttons};
use crate::chat::Style;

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
