//! The real binary and the real serenity client, against a stand-in for Discord.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../support/stand_in/mod.rs"]
mod stand_in;

mod running;
