//! Quizzes, rule pages, lessons, endgames, puzzles and game review.

pub mod course;
pub mod diagram;
pub mod endgames;
mod in_force;
pub mod puzzles;
pub mod quiz;
pub mod review;
pub mod rulebook;
pub mod shot;
mod topic;

pub use in_force::RulesInForce;
