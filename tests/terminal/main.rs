//! `dama play`, as the real binary at the end of a pipe.
#![cfg(test)]

mod against_ai;
mod input;
mod table;
mod two_players;
