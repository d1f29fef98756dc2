//! What needs a moved clock, a look into the store, or a game beside a lesson.

use crate::{
    bot::{
        Action, RepliedTo,
        tests::world::{SERVER, World, assert_says, buttons, person},
    },
    model::{MessageId, Platform, PlayerId},
    store::{self, Txn},
};

fn say(world: &mut World, text: &str, replied_to: Option<u64>) -> String {
    let replied_to = replied_to.map(|number| RepliedTo {
        message: MessageId::new(Platform::Discord, number),
        controls: buttons(&world.messages[&number].1).map(|button| button.id.clone()).collect(),
    });
    world.act("Alice", Action::Say { text: text.into(), replied_to })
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

fn read<T>(world: &World, read: impl Fn(&Txn) -> store::Result<T>) -> T {
    world.bot.transact(|txn| read(txn)).unwrap()
}

fn alice(world: &World) -> PlayerId {
    read(world, |txn| txn.player_of(person("Alice").id)).unwrap().id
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
    assert_says!(world.press("Alice", "Rule: You must capture"), "even where it does you harm");
}

#[test]
fn a_move_that_loses_a_man_is_answered_with_the_capture() {
    let mut world = beside_a_game("safety");
    assert_says!(world.press("Alice", "d4-e4"), "Black takes a piece with f4xd4");
    assert_says!(world.press("Alice", "Show me"), "Play d4-c4");
}

#[test]
fn an_old_button_of_a_quiz_counts_no_second_answer() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal");
    let (yes, no) = (world.find("Yes").unwrap(), world.find("No").unwrap());
    world.press_id("Alice", yes);
    assert_says!(world.press_id("Alice", no.clone()), "no longer open");
    world.run("Alice", "quiz topic=basics");
    assert_says!(world.press_id("Alice", no.clone()), "Question 1 of 5");
    assert!(read(&world, |txn| txn.round(alice(&world))).unwrap().answers.is_empty());
    assert_says!(world.press_id("Bob", no), "That round is over");
}

#[test]
fn an_old_button_of_a_lesson_that_is_gone_goes_on_with_the_course() {
    let mut world = World::new();
    for id in ["lesson_tap:castling:0:e1", "lesson_try:steps:9:e3e4", "lesson_menu"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "Lesson 1 of");
    }
}

#[test]
fn an_option_that_is_not_on_offer_is_no_answer() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal public=true");
    for id in ["quiz_answer_public:1:2", "quiz_answer_public:1:"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "Answer with the choices");
    }
    assert_says!(world.press("Alice", "Yes"), "of 1");
}

#[test]
fn a_wrong_answer_is_remembered_against_its_topic() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal public=true");
    for (who, label) in [("Alice", "Yes"), ("Bob", "No")] {
        let was_wrong = world.press(who, label).contains('❌');
        let player = read(&world, |txn| txn.player_of(person(who).id)).unwrap().id;
        let mut weak = read(&world, |txn| txn.weaknesses(player));
        weak.retain(|&(_, weakness)| weakness > 0);
        assert_eq!(weak, Vec::from_iter(was_wrong.then(|| ("legal".to_owned(), 2))));
    }
}

#[test]
fn a_barred_player_cannot_post_a_question_but_can_learn_in_private() {
    let mut world = World::new();
    world.run("Mod", "admin bar=@Alice");
    world.run("Alice", "quiz public=true");
    assert_eq!(world.channel(), Vec::<String>::new());
    assert_says!(world.run("Alice", "quiz"), "Question 1 of 5");
}

/// Alice has answered public question 1.
fn with_public_answer() -> (World, PlayerId) {
    let mut world = World::new();
    world.run("Bob", "quiz topic=legal public=true");
    world.press("Alice", "Yes");
    let player = alice(&world);
    assert!(read(&world, |txn| txn.public_answer(player, 1)).is_some());
    (world, player)
}

#[test]
fn a_public_question_closes_after_a_week_and_its_answers_go() {
    let (mut world, player) = with_public_answer();
    world.wait(7 * 24 - 1);
    world.bot.prune().unwrap();
    assert_says!(world.press("Alice", "Yes"), "first answer stands");
    world.wait(1);
    assert_says!(world.press("Bob", "Yes"), "has closed");
    world.bot.prune().unwrap();
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
}

#[test]
fn a_public_question_goes_with_its_server() {
    let (world, player) = with_public_answer();
    world.bot.transact(|txn| txn.purge_server(SERVER)).unwrap();
    assert_eq!(read(&world, |txn| txn.public_question(1)), None);
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
}

#[test]
fn a_forgotten_player_leaves_no_answers_and_no_progress() {
    let (mut world, player) = with_public_answer();
    for command in ["quiz", "learn", "forget"] {
        world.run("Alice", command);
    }
    world.press("Alice", "Delete my data");
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
    assert_eq!(read(&world, |txn| txn.round(player)), None);
    assert_eq!(read(&world, |txn| txn.weaknesses(player)), []);
    assert_eq!(read(&world, |txn| txn.course(player)).open, None);
}
