//! Lessons, mostly with a game beside them.

use crate::{
    chat::{
        Action, RepliedTo,
        tests::world::{World, assert_says, buttons},
    },
    model::{MessageId, Platform},
};

fn say(world: &mut World, text: &str, replied_to: Option<u64>) -> String {
    let replied_to = replied_to.map(|number| RepliedTo {
        message: MessageId::new(Platform::Discord, number),
        controls: buttons(&world.messages[&number].1).map(|button| button.id.clone()).collect(),
    });
    world.act("Alice", Action::Say { text: text.into(), is_text_withheld: false, replied_to })
}

fn newest(world: &World) -> u64 {
    *world.messages.keys().next_back().unwrap()
}

fn plies(world: &World) -> usize {
    world.game(1).played.0.len()
}

/// Alice is to move in a game, and has opened a lesson since.
fn beside_a_game(lesson: &str) -> World {
    let mut world = World::with_game("");
    world.press_id("Alice", (0, format!("lesson:{lesson}")));
    world
}

#[test]
fn a_move_that_fits_only_the_lesson_is_played_there() {
    let mut world = beside_a_game("jump");
    assert_says!(say(&mut world, "d4xf6", None), "Lesson 2");
    assert_says!(world.run("Alice", "move move=d4xb4"), "✅");
    assert_eq!(plies(&world), 0);
}

#[test]
fn a_move_or_a_slip_that_fits_only_the_game_goes_to_the_game() {
    let mut world = beside_a_game("jump");
    assert!(!say(&mut world, "e3-f4", None).contains("Lesson"));
    say(&mut world, "e3-e4", None);
    assert_eq!(plies(&world), 1);
}

#[test]
fn a_move_that_fits_both_is_played_where_the_player_says() {
    let mut world = beside_a_game("steps");
    assert_says!(say(&mut world, "e3-e4", None), "Where do you want to play it?");
    let in_the_game = world.find("#1").unwrap();
    assert_says!(world.press("Alice", "In the lesson"), "Black answers");
    assert_eq!(plies(&world), 0);
    world.press_id("Alice", in_the_game);
    assert_eq!(plies(&world), 1);
}

#[test]
fn a_reply_or_a_named_game_settles_where_a_move_belongs() {
    let mut world = World::with_game("");
    let board = newest(&world);
    world.run("Alice", "learn");
    let lesson = newest(&world);
    assert_says!(say(&mut world, "e3-e4", Some(lesson)), "Black answers");
    say(&mut world, "e3-e4", Some(board));
    world.play("a6-a5");
    world.run("Alice", "learn");
    world.play("e4-d4");
    assert_eq!(plies(&world), 3);
}

#[test]
fn a_mistake_in_a_lesson_is_not_played_in_the_game_unasked() {
    let mut world = beside_a_game("duty");
    assert_says!(world.run("Alice", "move move=b3-b4"), "Where do you want to play it?");
    assert_eq!(plies(&world), 0);
}

#[test]
fn looking_at_the_board_returns_to_the_game() {
    let mut world = beside_a_game("steps");
    world.run("Alice", "board");
    say(&mut world, "e3-e4", None);
    assert_eq!(plies(&world), 1);
}

#[test]
fn a_lesson_lets_go_once_the_player_has_moved_in_a_game_or_stayed_away() {
    let mut moved = beside_a_game("jump");
    moved.play("a3-a4");
    assert!(!say(&mut moved, "d4xb4", None).contains("Lesson"));
    let mut away = beside_a_game("steps");
    away.wait(25);
    say(&mut away, "e3-e4", None);
    assert_eq!(plies(&away), 1);
}

#[test]
fn a_lesson_takes_any_move_while_no_game_waits() {
    let mut world = World::with_game("");
    world.play("a3-a4");
    world.run("Alice", "learn");
    assert_says!(say(&mut world, "h8-h7", None), "Lesson 1");
}

#[test]
fn the_moves_that_are_suggested_are_those_of_whatever_would_take_them() {
    let mut world = beside_a_game("jump");
    let in_the_game = World::with_game("").suggestions("Alice", "move move=");
    assert_eq!(world.suggestions("Alice", "move move="), ["d4xb4"]);
    assert_eq!(world.suggestions("Alice", "move move=h3"), ["h3-h4"]);
    assert_eq!(world.suggestions("Alice", "move game=#1 move="), in_the_game);
    world.run("Alice", "board");
    assert_eq!(world.suggestions("Alice", "move move="), in_the_game);
}

#[test]
fn sitting_down_again_returns_to_the_game_that_is_shown() {
    let mut world = beside_a_game("jump");
    world.act("Alice", Action::Arrive);
    assert!(world.suggestions("Alice", "move move=").contains(&"e3-e4".into()));
}

#[test]
fn a_piece_and_then_its_target_can_be_typed() {
    let mut world = beside_a_game("steps");
    assert_says!(world.reply("Alice", "e3"), "Where does");
    assert_says!(world.reply("Alice", "e4"), "Black answers");
    assert_eq!(plies(&world), 0);
}

#[test]
fn a_piece_that_cannot_move_is_on_offer_and_says_why() {
    let mut world = beside_a_game("duty");
    assert_says!(world.press("Alice", "g2"), "cannot move now");
    assert_says!(world.press("Alice", "What about b3-b4?"), "Capturing is compulsory");
    assert_says!(world.press("Alice", "Rule: You must capture"), "even if it hurts you");
}

#[test]
fn a_move_that_loses_a_man_is_answered_with_the_capture() {
    let mut world = beside_a_game("safety");
    assert_says!(world.press("Alice", "d4-e4"), "Black takes a piece with f4xd4");
    assert_says!(world.press("Alice", "Hint"), "Play d4-c4");
}

#[test]
fn an_old_button_of_a_lesson_that_is_gone_goes_on_with_the_course() {
    let mut world = World::new();
    for id in ["lesson_tap:castling:0:e1", "lesson_try:steps:9:e3e4", "lesson_menu"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "Lesson 1 of");
    }
}
