//! What the tests of several areas share.

pub mod property;
pub mod slow;
pub mod stand_in;
