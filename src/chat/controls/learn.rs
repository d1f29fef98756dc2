//! The buttons of the rules' pages, quizzes and lessons.

use super::field::controls;
use crate::rules::{RuleSet, Square};

controls! {
    pub enum RulebookControl {
        /// Shows a page in a message of its own, and leaves the pressed one as it is.
        "rule" => OpenPage { page: String, rules: RuleSet },
        "rule_page" => TurnTo { page: String, rules: RuleSet },
        /// Opens the first page of another group of titles.
        "rule_titles" => TurnToTitles { page: String, rules: RuleSet },
        "rule_menu" => PageMenu { rules: RuleSet },
    }
}

controls! {
    pub enum QuizControl {
        "quiz" => Start { topic: String },
        /// A button names its option's place. A menu has the places as its values.
        "quiz_answer" => Answer { round: u32, question: usize, place: Option<usize> },
        "quiz_answer_public" => AnswerPublic { number: u64, place: Option<usize> },
        "quiz_next" => NextQuestion,
        "night" => StartNight { topic: String, questions: u8, seconds: u8 },
        "night_answer" => AnswerInNight { night: u64, question: usize, place: usize },
        /// Under a solution, it also tells how that question went.
        "night_score" => NightScore { night: u64, question: Option<usize> },
        "night_stop" => StopNight { night: u64, is_confirmed: bool },
    }
}

controls! {
    pub enum LessonControl {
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

impl QuizControl {
    /// Stands for all topics where one can be named.
    pub const MIXED: &str = "mixed";

    /// Whether it stands under a question. A quiz night's question stays one once it shows its
    /// solution, since a late answer may be on its way.
    pub const fn is_under_question(&self) -> bool {
        matches!(
            self,
            Self::Answer { .. }
                | Self::AnswerPublic { .. }
                | Self::AnswerInNight { .. }
                | Self::NightScore { question: Some(_), .. }
        )
    }

    /// Whether it belongs to a quiz night that has begun.
    pub const fn is_in_night(&self) -> bool {
        matches!(
            self,
            Self::AnswerInNight { .. } | Self::NightScore { .. } | Self::StopNight { .. }
        )
    }
}
