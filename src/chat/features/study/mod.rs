//! Looking at a game again.

pub mod analysis;
pub mod export;
pub mod openings;
pub mod review;
pub mod studies;
#[cfg(test)]
mod tests;
