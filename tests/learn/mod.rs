//! Quizzes, the rules' pages and the course.

mod answers;
mod discord;
mod endgames;
mod fairness;
mod lessons;
mod pages;
mod samples;
mod terminal;

use crate::{
    support::{slow, stand_in},
    terminal::table,
};
