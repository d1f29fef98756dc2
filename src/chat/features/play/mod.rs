//! Starting a game, and playing it to its end.

pub mod board;
pub mod challenge;
pub mod ending;
mod guide;
pub mod hint;
pub mod inline;
pub mod invite;
pub mod legal_moves;
pub mod moves;
pub mod offers;
pub mod plan;
pub mod rematch;
pub mod seek;
pub mod start;
pub mod talk;
mod terms;
pub mod vote;
pub mod web;
