//! `dama play`, as the real binary at the end of a pipe.

mod against_ai;
mod input;
mod study;
pub mod table;
mod tournament;
mod two_players;
