//! Looking at a game again.

pub mod export;
pub mod history;
pub mod review;
