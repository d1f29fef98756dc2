//! The collection, the review, and both through the real binary.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../support/stand_in/mod.rs"]
mod stand_in;
#[allow(dead_code, reason = "the terminal's own tests use the rest")]
#[path = "../terminal/table.rs"]
mod table;

mod channels;
mod collection;
mod damage;
mod restarts;
mod review;
mod terminal;
