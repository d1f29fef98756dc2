//! Quizzes, the rules' pages and the course.

#![allow(clippy::unwrap_used, reason = "this is test code")]

mod answers;
mod discord;
mod fairness;
mod lessons;
mod pages;
mod samples;
#[path = "../support/slow.rs"]
mod slow;
#[path = "../support/stand_in/mod.rs"]
mod stand_in;
#[allow(dead_code, reason = "the terminal's own tests use the rest")]
#[path = "../terminal/table.rs"]
mod table;
mod terminal;
