//! Lessons and quizzes in the terminal, where a game against the AI is always open.

use dama::rules::{Position, RuleSet};

use super::{samples::tasks, table::Table};

#[track_caller]
fn assert_says(output: &str, words: &str) {
    assert!(output.contains(words), "{words:?} is not in:\n{output}");
}

#[test]
fn the_whole_course_is_typed_across_a_restart_and_leaves_the_game_alone() {
    let table = Table::new();
    let (mut sitting, _) = table.sit_down();
    sitting.enter("/learn");
    for spot in tasks(RuleSet::Plyyard) {
        if (spot.lesson.name, spot.step) == ("sheet", 1) {
            drop(sitting);
            sitting = table.sit_down().0;
            assert_says(&sitting.enter("/learn"), "g4-g5");
        }
        let route = spot.solution().unwrap();
        let answer = sitting.enter(&route.to_string());
        assert_says(&answer, &format!("✅ {route}"));
        if answer.contains("Next lesson") {
            sitting.enter("next lesson");
        }
    }
    assert_eq!(sitting.position(), Position::START);
    assert_says(&sitting.enter("play a game at level 1"), "level 1");
    sitting.enter("e3-e4");
    assert_ne!(sitting.position(), Position::START);
}

#[test]
fn a_typed_move_goes_to_the_board_that_was_shown_last() {
    let table = Table::new();
    let (mut sitting, _) = table.sit_down();
    sitting.enter("/learn");
    assert_says(&sitting.enter("e3-f4"), "diagonally");
    assert_says(&sitting.enter("a3-a4"), "not what this task asks for");
    assert_eq!(sitting.position(), Position::START);
    sitting.enter("/board");
    assert!(!sitting.enter("e3-e4").contains("Lesson"));
    assert_ne!(sitting.position(), Position::START);
}

#[test]
fn a_quiz_survives_a_restart_and_takes_typed_squares_but_no_move() {
    let table = Table::new();
    let (mut sitting, _) = table.sit_down();
    sitting.enter("/quiz topic:landings");
    sitting.enter("1 2");
    let second = sitting.enter("next question");
    drop(sitting);
    let (mut sitting, _) = table.sit_down();
    assert_eq!(sitting.enter("/quiz"), second);
    let offered = dama::notation::squares_in(second.split("[1]").nth(1).unwrap());
    assert_says(&sitting.enter(&format!("{} and {}", offered[0], offered[1])), "The answer");
    sitting.enter("/quiz topic:legal");
    assert_says(&sitting.enter("e3-e4"), "Answer with the choices");
    assert_eq!(sitting.position(), Position::START);
}
