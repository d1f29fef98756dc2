//! What is said to the answers in a quiz.

use crate::{
    learn::quiz::{QuizQuestion, Topic},
    model::Language,
    service::quizzes::{QUESTIONS_IN_ROUND, QuizRound},
    text::{Text, say},
};

/// Whether the options at these places are right, and which are.
pub fn verdict(language: Language, question: &QuizQuestion, picks: &[usize]) -> Text {
    let answer = solution(language, question);
    say!(language, quiz_verdict, is_right = question.is_solved_by(picks), answer)
}

/// The labels of the right options.
pub fn solution(language: Language, question: &QuizQuestion) -> Text {
    let labels = question.labels(language);
    let mut right: Vec<_> = question.solution().into_iter().map(|place| &labels[place]).collect();
    right.sort();
    Text::join(right.into_iter().map(Text::words), ", ")
}

/// How many answers were right, and which topics need practice.
pub fn score(language: Language, round: &QuizRound) -> Text {
    let right = round.results().filter(|&(_, is_right)| is_right).count();
    let missed =
        Topic::ALL.into_iter().filter(|&topic| round.results().any(|it| it == (topic, false)));
    let topics = Text::join(missed.map(|topic| topic.title().say(language)), ", ");
    let advice = if topics.is_empty() {
        say!(language, quiz_flawless)
    } else {
        say!(language, quiz_to_practise, topics)
    };
    Text::join([say!(language, quiz_score, right, count = QUESTIONS_IN_ROUND), advice], " ")
}
