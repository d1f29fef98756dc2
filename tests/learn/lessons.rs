//! The lessons are sound under both rule sets.

use dama::{
    learn::course::{CourseStage, LESSONS, Lesson, LessonStep, LessonVerdict},
    model::Language,
    notation::{MoveError, squares_in},
    rules::{Position, RuleSet},
};

use super::{samples::tasks, slow};

fn first_task(lesson: &str, rules: RuleSet) -> LessonStep {
    LessonStep::new(Lesson::named(lesson).unwrap(), 0, rules).unwrap()
}

fn all_tasks() -> impl Iterator<Item = LessonStep> {
    RuleSet::ALL.into_iter().flat_map(tasks)
}

#[test]
fn every_task_is_reached_and_has_a_legal_solution() {
    for rules in RuleSet::ALL {
        assert_eq!(tasks(rules).count(), 24);
    }
    for current in all_tasks() {
        let (name, solution) = (current.lesson.name, current.solution().unwrap());
        let routes = slow::routes(current.position(), current.rules());
        assert!(routes.iter().any(|route| route.squares == solution.squares()), "{name}");
        assert_eq!(*current.game.start() == Position::START, ["steps", "opening"].contains(&name));
    }
}

#[test]
fn a_task_that_has_a_sequel_has_one_solution() {
    for current in all_tasks().filter(|current| current.next().is_some()) {
        let routes = current.position().legal_routes(current.rules());
        let solves = |route: &&dama::rules::Route| {
            matches!(current.judge(route.squares()), LessonVerdict::Solved(_))
        };
        assert_eq!(routes.iter().filter(solves).count(), 1, "{}", current.lesson.name);
    }
}

#[test]
fn one_candidate_of_a_comparison_is_right_and_the_others_are_shown_to_be_wrong() {
    for current in all_tasks().filter(|current| current.lesson.stage == CourseStage::Compare) {
        let verdicts: Vec<_> =
            current.offered().iter().map(|squares| current.judge(squares)).collect();
        let right = verdicts.iter().filter(|it| matches!(it, LessonVerdict::Solved(_))).count();
        let is_explained = |it: &&LessonVerdict| {
            matches!(
                it,
                LessonVerdict::Unplayable(MoveError::Refused(_))
                    | LessonVerdict::Mistake { punishment: Some(_), .. }
            )
        };
        assert_eq!(
            (right, verdicts.iter().filter(is_explained).count()),
            (1, verdicts.len() - 1),
            "{verdicts:?}"
        );
    }
}

#[test]
fn the_mistakes_on_offer_break_the_rule_of_their_lesson() {
    for (lesson, expected) in [
        ("steps", "diagonal"),
        ("jump", "diagonal backward"),
        ("duty", "capture-required"),
        ("chain", "must-continue"),
        ("flight", "diagonal"),
        ("corner", "reversal"),
    ] {
        let current = first_task(lesson, RuleSet::Plyyard);
        let code = |squares: &Vec<_>| match current.judge(squares) {
            LessonVerdict::Unplayable(MoveError::Refused(refusal)) => refusal.code(),
            verdict => panic!("{verdict:?}"),
        };
        assert_eq!(current.offered().iter().map(code).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn the_lesson_on_crowning_follows_the_rules_in_force() {
    for (rules, right, wrong) in
        [(RuleSet::Plyyard, "c6xc8xg8", "c6xc8"), (RuleSet::Federation, "c6xc8", "c6xc8xg8")]
    {
        let current = first_task("arrival", rules);
        assert!(matches!(current.judge(&squares_in(right)), LessonVerdict::Solved(_)));
        assert_eq!(current.offered(), [squares_in(wrong)]);
    }
}

#[test]
fn the_lessons_take_as_many_pieces_as_their_words_promise() {
    for (lesson, count) in
        [("chain", 3), ("corner", 2), ("worth", 2), ("opening", 2), ("sacrifice", 3)]
    {
        let last =
            tasks(RuleSet::Plyyard).filter(|current| current.lesson.name == lesson).last().unwrap();
        assert_eq!(last.solution().unwrap().victims().len(), count, "{lesson}");
    }
}

#[test]
fn the_course_fits_one_menu_and_its_words_fit_a_message() {
    assert!(LESSONS.len() <= 25 && LESSONS.is_sorted_by_key(|lesson| lesson.stage as u8));
    for (current, language) in
        all_tasks().flat_map(|current| Language::ALL.map(|it| (current.clone(), it)))
    {
        for text in
            [current.instructions(language), current.lesson.summary(language, current.rules())]
        {
            assert!(text.to_string().chars().count() < 300, "{text}");
        }
    }
}
