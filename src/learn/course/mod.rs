//! A course of lessons that are played on the board.

mod lesson;
mod lessons;

pub use lesson::{Lesson, LessonStep, Stage, Verdict};
pub use lessons::LESSONS;
