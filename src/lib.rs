//! Turkish draughts: the rules, their notation and an engine, with a bot built on them.
//!
//! [`rules`], [`notation`] and [`engine`] are the stable API. Whatever these pages do not show
//! serves the `dama` binary, its benchmarks and its examples, and may change in any release.

pub mod engine;
pub mod notation;
pub mod rules;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod synthetic;

mod bot;
mod discord;
mod jobs;
mod store;
mod terminal;
mod text;
