//! The endgame trainer: a course of endings, and positions of each to play against the tables.
//! The learner always has White.

mod course;
mod deal;
mod drill;
#[cfg(test)]
mod tests;

pub use course::{ENDGAMES, Endgame, EndgameGoal, Example};
pub use drill::{Drill, DrillMistake, DrillMove, DrillState, Spoiled};
