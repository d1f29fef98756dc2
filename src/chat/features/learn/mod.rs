//! Lessons, endgames, quizzes, the rules' pages and puzzles.

pub mod course;
pub mod endgames;
pub mod puzzles;
pub mod quiz;
pub mod rulebook;
#[cfg(test)]
mod tests;
