//! Quizzes, lessons, puzzles and game review.
