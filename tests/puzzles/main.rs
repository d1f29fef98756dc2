//! The collection, the review, and both through the real binary.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[path = "../support/stand_in/mod.rs"]
mod stand_in;

mod collection;
mod restarts;
mod review;
