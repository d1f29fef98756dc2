//! Lessons, quizzes, the rules' pages and puzzles.

pub mod course;
pub mod puzzles;
pub mod quiz;
pub mod rulebook;
#[cfg(test)]
mod tests;
