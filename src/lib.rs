//! Turkish draughts: the rules, their notation and an engine, with a bot built on them.
//!
//! [`rules`], [`notation`] and [`engine`] are the stable API. Whatever these pages do not show
//! serves the `dama` binary, its benchmarks and its examples, and may change in any release.
//!
//! With `default-features = false` the crate is those three modules alone, without the bot and its
//! dependencies.

pub mod engine;
pub mod notation;
pub mod rules;

mod cpu;

#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod learn;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod service;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod synthetic;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod tournament;

#[cfg(feature = "bot")]
mod chat;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod front_end;
#[cfg(feature = "bot")]
mod jobs;
#[cfg(feature = "bot")]
#[doc(hidden)]
mod store;
#[cfg(feature = "bot")]
mod telegram;
#[cfg(feature = "bot")]
mod terminal;
#[cfg(feature = "bot")]
mod text;
#[cfg(feature = "bot")]
mod web;
#[cfg(feature = "bot")]
mod wording;

/// All that the engine and its measurements need of the bot's model.
#[cfg(not(feature = "bot"))]
#[doc(hidden)]
pub mod model {
    mod adaptive_strength;
    mod level;

    pub use adaptive_strength::AdaptiveStrength;
    pub use level::{Level, Strength};
}

/// The review is measured at length, which is quicker to build without the bot.
#[cfg(not(feature = "bot"))]
#[doc(hidden)]
pub mod learn {
    pub mod review;
    pub mod shot;
}
