//! Lessons and quizzes in the terminal, where a game against the AI is always open.

use dama::{
    notation::squares_in,
    rules::{Position, RuleSet},
};

use super::{samples::tasks, table::Table};

#[track_caller]
fn assert_says(output: &str, words: &str) {
    assert!(output.contains(words), "{words:?} is not in:\n{output}");
}

#[test]
fn the_whole_course_is_typed_across_a_restart_and_leaves_the_game_alone() {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    session.enter("/learn");
    for current in tasks(RuleSet::Plyyard) {
        if (current.lesson.name, current.index) == ("sheet", 1) {
            drop(session);
            session = table.sit_down().0;
            assert_says(&session.enter("/learn"), "g4-g5");
        }
        let route = current.solution().unwrap();
        let answer = session.enter(&route.to_string());
        assert_says(&answer, &format!("✅ {route}"));
        if answer.contains("Next lesson") {
            session.enter("next lesson");
        }
    }
    assert_eq!(session.position(), Position::START);
    assert_says(&session.enter("play a game at level 1"), "level 1");
    session.enter("e3-e4");
    assert_ne!(session.position(), Position::START);
}

#[test]
fn a_typed_move_goes_to_the_board_that_was_shown_last() {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    session.enter("/learn");
    assert_says(&session.enter("e3-f4"), "diagonally");
    assert_says(&session.enter("a3-a4"), "not what this task asks for");
    assert_eq!(session.position(), Position::START);
    session.enter("/board");
    assert!(!session.enter("e3-e4").contains("Lesson"));
    assert_ne!(session.position(), Position::START);
}

#[test]
fn a_quiz_survives_a_restart_and_takes_typed_squares_but_no_move() {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    session.enter("/quiz topic:landings");
    session.enter("1 2");
    let second = session.enter("next question");
    drop(session);
    let (mut session, _) = table.sit_down();
    // A new run explains the marks again.
    let unexplained =
        |shown: &str| shown.replace("{ } the piece that is picked or asked about\n\n", "");
    assert_eq!(unexplained(&session.enter("/quiz")), second);
    let offered = |question: &str| squares_in(question.split("[1]").nth(1).unwrap());
    assert_says(&session.enter(&offered(&second)[0].to_string()), "The answer");
    for (command, joint) in [("/quiz directions", " and "), ("/quiz landings public:true", ", ")] {
        let offered = offered(&session.enter(command));
        assert_says(&session.enter(&format!("{}{joint}{}", offered[0], offered[1])), "The answer");
    }
    session.enter("/quiz topic:legal");
    assert_says(&session.enter("e3-e4"), "Answer with the choices");
    assert_eq!(session.position(), Position::START);
}
