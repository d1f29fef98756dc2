use std::time::Duration;

use crate::chat::{
    Action, Options,
    tests::world::{World, assert_says, invocation, person},
};

const OPENING: &str = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6";

#[test]
fn a_running_rated_game_gets_no_engine_from_before_at_or_past_its_position() {
    let mut world = World::with_game("rated=true");
    world.play(OPENING);
    let export = world.run("Alice", "export format=fen");
    let further = format!("{OPENING} b2-b3 g7-g6 c2-c3 f7-f6");
    for options in
        [("position", export.lines().last().unwrap()), ("moves", &further), ("moves", OPENING)]
    {
        assert_says!(world.analyse(&[options]), "rated game #1");
        assert!(world.candidates() == 0 && world.scene().evaluation.is_none());
    }
    for taps in [
        &["Previous", "Previous", "Previous", "Engine"][..],
        &["More", "Play on", "Level 6"],
        &["More", "Review"],
    ] {
        assert_says!(world.taps(taps), "rated game #1");
    }
    world.analyse(&[]);
    assert_eq!(world.candidates(), 3);
}

#[test]
fn a_running_game_between_people_is_shown_without_the_engine_to_anyone() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    for who in ["Alice", "Carol"] {
        assert_says!(world.run(who, "analyse game=#1"), "until it is over");
        assert_says!(world.press_id(who, (0, "at-deep:#1..2.we".into())), "until it is over");
        assert_says!(world.press_id(who, (0, "at:#1..2.wv6w".into())), "until it is over");
        assert_eq!(world.candidates(), 0);
    }
}

#[test]
fn a_study_gives_no_engine_to_a_reader_whose_rated_game_it_comes_close_to() {
    let mut world = World::with_game("rated=true");
    world.play(OPENING);
    world.write("Carol", "analyse", "moves", &OPENING.replace("h7-h6", "g7-g6"));
    world.run("Carol", "study keep");
    world.press("Carol", "Post it here");
    world.taps(&["Open it", "End"]);
    for taps in [
        &["Engine"][..],
        &["More", "Play on", "Level 6"],
        &["More", "Keep as a study", "To the board", "Engine"],
    ] {
        assert_says!(world.taps(taps), "rated game #1");
        assert_eq!(world.candidates(), 0);
    }
    assert_says!(world.taps(&["More", "Review"]), "rated game #1");
}

#[test]
fn a_study_is_closed_to_a_reader_while_their_rated_game_is_in_one_of_its_lines() {
    let lesson = OPENING.replace("h7-h6", "g7-g6 (h7-h6 {Now b2-b3 is best.} b2-b3)");
    for (options, is_closed) in [("rated=true", true), ("", false)] {
        let mut world = World::with_game(options);
        world.write("Carol", "analyse", "moves", &lesson);
        world.run("Carol", "study keep");
        world.press("Carol", "Post it here");
        let open = world.find("Open it").unwrap();
        world.play(OPENING);
        let answer = world.press_id("Alice", open.clone());
        assert_eq!(answer.contains("position of your game #1"), is_closed, "{answer}");
        assert_says!(world.press_id("Dan", open.clone()), "by Carol");
        world.run("Alice", "move move=h3-h4 game=#1");
        assert_says!(world.press_id("Alice", open), "by Carol");
    }
}

#[test]
fn a_running_game_becomes_neither_a_study_nor_homework() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "analyse game=#1");
    for answer in [
        world.run("Alice", "study keep"),
        world.comment("Alice", "What now?"),
        world.press_id("Alice", (0, "homework:#1..0.w:1".into())),
    ] {
        assert_says!(answer, "once it is over");
    }
}

#[test]
fn without_engine_time_the_board_still_works() {
    let mut world = World::with(Options {
        requests_per_second: 0,
        engine_seconds_per_hour: 1,
        ..Options::default()
    });
    world.bot.charge_engine_time(person("Alice").id, Duration::from_mins(1));
    assert_says!(world.analyse(&[]), "your hints and analysis");
    assert_says!(world.run("Alice", "move move=e3-e4"), "▸e3-e4");
    assert_says!(world.taps(&["More", "Play on", "Level 1", "a6-a5"]), "your hints and analysis");
    world.wait(100);
    assert_says!(world.press("Alice", "Let the AI move"), "Black to move");
}

#[test]
fn no_more_than_four_searches_of_one_player_wait() {
    let world = World::new();
    let ask = || world.bot.handle(&world.request("Alice", Action::Command(invocation("analyse"))));
    let answers: Vec<_> = (0..6).map(|_| ask()).collect();
    assert_eq!(answers.iter().filter(|answer| answer.work.is_some()).count(), 4);
}
