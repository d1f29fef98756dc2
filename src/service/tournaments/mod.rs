//! Tournaments that run by themselves.

mod refusal;

pub use refusal::TournamentRefusal;
