//! What the buttons of quizzes, pages and lessons mean. None is ever changed or removed.

use crate::{
    bot::field::controls,
    rules::{RuleSet, Square},
};

controls! {
    pub enum Control {
        /// Shows a page in a message of its own, and leaves the pressed one as it is.
        "rule" => OpenPage { page: String, rules: RuleSet },
        "rule_page" => TurnTo { page: String, rules: RuleSet },
        "rule_menu" => PageMenu { rules: RuleSet },

        "quiz" => Quiz { topic: String },
        /// A button names its option's place. A menu has the places as its values.
        "quiz_answer" => Answer { round: u32, question: usize, place: Option<usize> },
        "quiz_answer_public" => AnswerPublic { number: u64, place: Option<usize> },
        "quiz_next" => NextQuestion,

        "lesson_tap" => Tap { lesson: String, step: usize, path: Vec<Square> },
        /// Judges the squares as if they were typed.
        "lesson_try" => Try { lesson: String, step: usize, squares: Vec<Square> },
        "lesson_hint" => Hint { lesson: String, step: usize },
        "lesson" => OpenLesson { lesson: String },
        "lesson_menu" => LessonMenu,
        "lessons" => Lessons,
        "lesson_game" => FirstGame,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_that_were_sent_stay_readable() {
        for id in [
            "rule:king-captures:p",
            "rule_page:draws:f",
            "rule_menu:p",
            "quiz:mixed",
            "quiz_answer:4000000000:4:2",
            "quiz_answer:7:0:",
            "quiz_answer_public:12:0",
            "quiz_answer_public:12:",
            "quiz_next",
            "lesson_tap:steps:1:",
            "lesson_tap:steps:1:e4d4",
            "lesson_try:jump:0:d4f6",
            "lesson_hint:jump:0",
            "lesson:jump",
            "lesson_menu",
            "lessons",
            "lesson_game",
        ] {
            assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
        }
    }
}
