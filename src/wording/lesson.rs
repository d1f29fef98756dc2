//! A lesson's heading and feedback, and a player's progress in the course.

use crate::{
    learn::course::{CourseStage, LESSONS, Lesson, LessonStep},
    model::Language,
    rules::Route,
    service::lessons::{CourseProgress, LessonMove},
    text::{Text, say},
};

pub fn heading(language: Language, lesson: &Lesson) -> Text {
    let (title, stage) = (lesson.title.say(language), lesson.stage.title().say(language));
    say!(language, course_heading, number = lesson.index() + 1, count = LESSONS.len(), title, stage)
}

/// What is said to a legal move in a task.
pub fn feedback(language: Language, task: &LessonStep, route: &Route, played: &LessonMove) -> Text {
    match played {
        LessonMove::Right(next) => {
            let reply = next.game.routes().last();
            reply.map(|reply| say!(language, course_reply, route, reply)).unwrap_or_default()
        }
        LessonMove::Passed => {
            let summary = task.lesson.summary(language, task.rules());
            say!(language, course_solved, route, summary)
        }
        LessonMove::Mistake(None) => say!(language, course_mistake, route),
        LessonMove::Mistake(Some(reply)) => {
            say!(language, course_punished, route, reply, count = reply.victims().len())
        }
    }
}

/// How many lessons of each stage have been passed.
pub fn contents(language: Language, progress: &CourseProgress) -> Text {
    let stages = CourseStage::ALL.map(|stage| {
        let (passed, count) = progress.of_stage(stage);
        say!(language, course_stage_progress, stage = stage.title().say(language), passed, count)
    });
    let farewell = progress.unpassed.is_empty().then(|| say!(language, course_finished));
    Text::lines([say!(language, course_contents)].into_iter().chain(stages).chain(farewell))
}
