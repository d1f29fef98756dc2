//! A maker of questions for each topic, and the positions that they search.

pub mod captures;
pub mod crowning;
pub mod endings;
pub mod legality;
pub mod positions;
pub mod squares;
