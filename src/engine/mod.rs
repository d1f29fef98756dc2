//! Search, evaluation, endgame tables and levels.

#[doc(hidden)]
pub mod tables;
