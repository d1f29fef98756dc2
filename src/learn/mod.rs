//! Quizzes, lessons, puzzles and game review.

pub mod puzzles;
pub mod review;
