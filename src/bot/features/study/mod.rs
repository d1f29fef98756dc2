//! Looking at a game again.

pub mod analysis;
mod board;
pub mod export;
mod findings;
pub mod history;
pub mod review;
#[cfg(test)]
mod tests;
