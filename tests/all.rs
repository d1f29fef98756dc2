//! The integration tests, as one binary so that what they share compiles once.
//!
//! Each folder is a module: `cargo test --test all rules::` runs those in `tests/rules`.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    reason = "a helper that fails should fail its test"
)]

mod discord;
mod engine;
mod layers;
mod learn;
mod notation;
mod platforms;
mod puzzles;
mod render;
mod rules;
mod store;
mod support;
mod tables;
mod telegram;
mod terminal;
mod tournament;
mod web;
