//! A course of lessons that are played on the board.

mod lesson;
mod lessons;

pub use lesson::{CourseStage, Lesson, LessonStep, LessonVerdict};
pub use lessons::LESSONS;
